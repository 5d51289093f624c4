title: A bomb costs 15, and takes the technology and the cash
base: classic
rules: [tmi.technology-b]
turn: uk
phase: purchase
money: {uk: 29}
technologies: {uk: [atomic]}
play:
  - use: atomic-bomb
  - expect: {money: {uk: 14}}
  - refused: {use: atomic-bomb}
    rule: atomic
  - end: turn
  - refused: {use: atomic-bomb}
    rule: atomic
---
title: An advanced bomb costs 5
base: classic
rules: [tmi.technology-b]
turn: uk
phase: purchase
money: {uk: 30}
technologies: {uk: [atomic, advanced-atomic]}
play:
  - use: atomic-bomb
  - expect: {money: {uk: 25}}
---
title: Six dice at a factory, even from a heavy bomber, which drops nothing else
base: classic
rules: [tmi.technology-b]
turn: uk
phase: purchase
money: {uk: 30}
technologies: {uk: [atomic, heavy-bombers]}
play:
  - use: atomic-bomb
  - end: phase
  - raid: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > baltic-sz > germany}
  - end: phase
  - dice: [6, 1, 2, 3, 4, 5, 6]
  - raid: germany
  - choose: factory
  - expect: {money: {germany: 11}}
---
title: Six dice at units hit on 4, the defender picks, and nothing fires back
base: classic
rules: [tmi.technology-b]
turn: uk
phase: purchase
money: {uk: 30}
technologies: {uk: [atomic]}
units: {western-europe: {germany: {infantry: 3, armor: 2, aa_gun: 1}}}
play:
  - use: atomic-bomb
  - end: phase
  - move: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - dice: 1
  - dice: [6, 1, 4, 4, 5, 5, 6]
  - fight: western-europe
  - choose: units
  - casualties: {infantry: 1, armor: 2}
    power: germany
  - expect: {units: {western-europe: {germany: {infantry: 2, aa_gun: 1}, uk: {bomber: 1}}}}
---
title: AA fire comes first
base: classic
rules: [tmi.technology-b]
turn: uk
phase: purchase
money: {uk: 30}
technologies: {uk: [atomic]}
units: {western-europe: {germany: {infantry: 3, armor: 2, aa_gun: 1}}}
play:
  - use: atomic-bomb
  - end: phase
  - move: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - dice: 1
  - fight: western-europe
  - expect: {units: {western-europe: {germany: {infantry: 3, armor: 2, aa_gun: 1}}}}
---
title: A raider's bomb clears the way for the troops
base: classic
rules: [tmi.technology-b]
turn: uk
phase: purchase
money: {uk: 30}
technologies: {uk: [atomic]}
units: {western-europe: {germany: {infantry: 3, factory: 1}}}
play:
  - use: atomic-bomb
  - end: phase
  - raid: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - move: {units: {infantry: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - dice: 4
  - raid: western-europe
  - choose: units
  - expect: {owners: {western-europe: uk}, money: {germany: 32}}
---
title: One bomb falls in a turn, and the other is kept for the next
base: classic
rules: [tmi.technology-b]
turn: uk
phase: purchase
money: {uk: 30}
technologies: {uk: [atomic]}
units:
  united-kingdom: {uk: {bomber: 2}}
  western-europe: {germany: {factory: 1}}
play:
  - use: atomic-bomb
  - use: atomic-bomb
  - end: phase
  - raid: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > baltic-sz > germany}
  - raid: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - dice: 2
  - end: phase
  - raid: germany
  - choose: factory
  - end: phase
  - move: {units: {bomber: 1}, path: western-europe > north-sea-sz > united-kingdom}
  - expect: {money: {germany: 18}}
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - expect: {turn: [uk], money: {germany: 50}}
  - end: phase
  - end: phase
  - raid: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - raid: western-europe
  - choose: factory
  - expect: {money: {germany: 38}}
---
title: A bomb is kept unless the player drops it, and the bomber raids as usual
base: classic
rules: [tmi.technology-b]
turn: uk
phase: purchase
money: {uk: 30}
technologies: {uk: [atomic]}
play:
  - use: atomic-bomb
  - end: phase
  - raid: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > baltic-sz > germany}
  - end: phase
  - dice: 2
  - raid: germany
  - expect: {money: {germany: 30}}
---
title: Its price, dice and number are options, and Low Luck leaves it real dice
base: classic
rules: [{tmi.technology-b: {bomb_price: 10, bomb_dice: 3, bomb_hits_on: 5}}, club.low-luck]
turn: uk
phase: purchase
money: {uk: 30}
technologies: {uk: [atomic]}
units: {western-europe: {germany: {infantry: 3, armor: 2}}}
play:
  - use: atomic-bomb
  - expect: {money: {uk: 20}}
  - end: phase
  - move: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - dice: [5, 6, 6]
  - fight: western-europe
  - choose: units
  - expect: {units: {western-europe: {germany: {infantry: 2, armor: 2}, uk: {bomber: 1}}}}
---
title: The advanced price is an option
base: classic
rules: [{tmi.technology-b: {advanced_bomb_price: 8}}]
turn: uk
phase: purchase
money: {uk: 30}
technologies: {uk: [atomic, advanced-atomic]}
play:
  - use: atomic-bomb
  - expect: {money: {uk: 22}}
