title: Germany pays 23 for Switzerland, which then pays 2 a turn
base: classic
rules: [tmi.neutrals-economic]
turn: germany
phase: combat-move
money: {germany: 23}
play:
  - move: {units: {infantry: 1}, path: germany > switzerland}
  - move: {units: {infantry: 1}, path: germany > switzerland}
  - expect: {money: {germany: 0}, owners: {switzerland: germany}}
  - end: turn
  - expect: {money: {germany: 34}}
---
title: The whole price must be in hand, and taking the move back returns it
base: classic
rules: [tmi.neutrals-economic]
turn: germany
phase: combat-move
money: {germany: 22}
play:
  - refused: {move: {units: {infantry: 1}, path: germany > switzerland}}
    rule: tmi.neutrals-economic
  - move: {units: {infantry: 1}, path: western-europe > spain}
  - expect: {money: {germany: 3}}
  - take-back: last
  - expect: {money: {germany: 22}, owners: {spain: neutral}}
---
title: An overflight costs 3 a turn, leaves the neutral alone, and opens the way home
base: classic
rules: [tmi.neutrals-economic]
turn: japan
phase: combat-move
money: {japan: 10}
units:
  manchuria: {japan: {bomber: 2}}
  novosibirsk: {ussr: {infantry: 1}}
play:
  - move: {units: {bomber: 1}, path: manchuria > mongolia > novosibirsk}
  - move: {units: {bomber: 1}, path: manchuria > mongolia > novosibirsk}
  - end: phase
  - dice: [1, 1, 6]
  - end: phase
  - move: {units: {bomber: 2}, path: novosibirsk > mongolia > manchuria}
  - expect: {money: {japan: 7}, owners: {mongolia: neutral}}
  - end: turn
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - refused: {move: {units: {fighter: 1}, path: china > mongolia > yakut}}
    rule: C4.1
---
title: The fee paid for an overflight counts towards the invasion
base: classic
rules: [tmi.neutrals-economic]
turn: germany
phase: combat-move
money: {germany: 19}
units: {gibraltar: {uk: {infantry: 1}}}
play:
  - move: {units: {fighter: 1}, path: western-europe > spain > gibraltar}
  - move: {units: {infantry: 1}, path: western-europe > spain}
  - expect: {money: {germany: 0}, owners: {spain: germany}}
---
title: The price of a landing is kept back until its sea battle is won
base: classic
rules: [tmi.neutrals-economic]
turn: uk
phase: combat-move
money: {uk: 21}
units:
  west-spain-sz: {germany: {transport: 1}}
  north-sea-sz: {uk: {transport: 1, battleship: 1, infantry: 1}}
play:
  - move: {units: {infantry: 1}, path: north-sea-sz > west-spain-sz > spain}
  - move: {units: {battleship: 1}, path: north-sea-sz > west-spain-sz}
  - refused: {move: {units: {infantry: 1}, path: india > afghanistan}}
  - end: phase
  - expect: {money: {uk: 21}}
  - dice: [1, 6]
  - end: phase
  - expect: {money: {uk: 2}, owners: {spain: uk}}
---
title: A conquered neutral is attacked with no fee, and its worth limits a factory
base: classic
rules: [tmi.neutrals-economic]
turn: uk
phase: combat-move
money: {uk: 0}
owners: {spain: germany, turkey: uk}
bought: {uk: {infantry: 4}}
units: {gibraltar: {uk: {infantry: 1}}, turkey: {uk: {factory: 1}}}
play:
  - move: {units: {infantry: 1}, path: gibraltar > spain}
  - end: phase
  - end: phase
  - end: phase
  - refused: {place: {space: turkey, units: {infantry: 4}}}
  - place: {space: turkey, units: {infantry: 3}}
  - place: {space: united-kingdom, units: {infantry: 1}}
  - end: turn
  - expect: {money: {uk: 37}}
---
title: Fee, cost and worth are options
base: classic
rules: [{tmi.neutrals-economic: {fee: 1, spain_cost: 5, spain_worth: 9}}]
turn: germany
phase: combat-move
money: {germany: 6}
play:
  - move: {units: {infantry: 1}, path: western-europe > spain}
  - end: turn
  - expect: {money: {germany: 41}}
---
title: A neutral's worth counts for economic victory
base: classic
rules: [tmi.neutrals-economic, {third.allied-economic-victory: {production: 94}}]
turn: usa
phase: place
owners: {spain: uk}
play:
  - end: turn
  - expect: {winner: allies}
