title: With only armor to shoot at, the gun fires at each, and the hit never fire
base: classic
rules: [tmi.anti-tank]
turn: germany
phase: combat-move
units:
  karelia: {ussr: {infantry: 1, aa_gun: 1}}
  eastern-europe: {germany: {armor: 3}}
play:
  - move: {units: {armor: 3}, path: eastern-europe > karelia}
  - end: phase
  - dice: [1, 6, 1, 3, 6]
  - fight: karelia
  - expect: {units: {karelia: {germany: {armor: 1, aa_gun: 1}}}}
---
title: The owner picks armor, and the aircraft are left alone
base: classic
rules: [tmi.anti-tank]
turn: germany
phase: combat-move
units:
  karelia: {ussr: {infantry: 1, aa_gun: 1}}
  eastern-europe: {germany: {armor: 2, fighter: 1}}
play:
  - move: {units: {armor: 2, fighter: 1}, path: eastern-europe > karelia}
  - end: phase
  - dice: [1, 1, 1, 6]
  - fight: karelia
  - choose: armor
    power: ussr
  - expect: {units: {karelia: {germany: {fighter: 1}, ussr: {aa_gun: 1}}}}
---
title: Left to itself, the gun fires at the aircraft and not at the armor
base: classic
rules: [tmi.anti-tank]
# Same without: aircraft come first.
turn: germany
phase: combat-move
units:
  karelia: {ussr: {infantry: 1, aa_gun: 1}}
  eastern-europe: {germany: {armor: 2, fighter: 1}}
play:
  - move: {units: {armor: 2, fighter: 1}, path: eastern-europe > karelia}
  - end: phase
  - dice: [1, 1, 1, 6]
  - fight: karelia
  - expect: {units: {karelia: {germany: {armor: 2, aa_gun: 1}}}}
---
title: The gun holds its fire in a raid, for the armor in the battle
base: classic
rules: [tmi.anti-tank]
turn: germany
phase: combat-move
units:
  karelia: {ussr: {infantry: 1, aa_gun: 1, factory: 1}}
  eastern-europe: {germany: {armor: 1}}
play:
  - move: {units: {armor: 1}, path: eastern-europe > karelia}
  - raid: {units: {bomber: 1}, path: germany > eastern-europe > karelia}
  - end: phase
  - dice: 1
  - fight: karelia
  - choose: armor
  - expect:
      money: {ussr: 23}
      units: {karelia: {ussr: {infantry: 1, aa_gun: 1, factory: 1}, germany: {bomber: 1}}}
---
title: Armor that passes through is shot at by the gun that it captures
base: classic
rules: [tmi.anti-tank]
turn: germany
phase: combat-move
units:
  karelia: {ussr: {aa_gun: 1, factory: 1}}
  caucasus: {}
  eastern-europe: {germany: {armor: 2}}
play:
  - move: {units: {armor: 2}, path: eastern-europe > karelia > caucasus}
  - dice: [1, 6]
  - end: phase
  - expect:
      owners: {karelia: germany, caucasus: germany}
      units: {caucasus: {germany: {armor: 1}}}
---
title: Armor that is stopped takes neither the gun's land nor what lay beyond
base: classic
rules: [tmi.anti-tank]
turn: germany
phase: combat-move
units:
  karelia: {ussr: {aa_gun: 1, factory: 1}}
  caucasus: {}
  eastern-europe: {germany: {armor: 1}}
play:
  - move: {units: {armor: 1}, path: eastern-europe > karelia > caucasus}
  - dice: [1]
  - end: phase
  - expect:
      owners: {karelia: ussr, caucasus: ussr}
      units: {caucasus: {}, karelia: {ussr: {aa_gun: 1, factory: 1}}}
---
title: Armor that lands on an empty coast after a sea battle is shot at
base: classic
rules: [tmi.anti-tank]
turn: uk
phase: combat-move
units:
  eastern-canada-sz: {uk: {transport: 1, armor: 1, battleship: 1}}
  north-sea-sz: {germany: {transport: 1}}
  western-europe: {germany: {aa_gun: 1}}
play:
  - move: {units: {armor: 1}, path: eastern-canada-sz > north-sea-sz > western-europe}
  - move: {units: {battleship: 1}, path: eastern-canada-sz > north-sea-sz}
  - end: phase
  - dice: [1, 6, 1]
  - fight: north-sea-sz
  - expect: {owners: {western-europe: germany}, units: {western-europe: {germany: {aa_gun: 1}}}}
---
title: A gun that holds its fire for armor lets paratroops through
base: classic
rules: [tmi.anti-tank, third.paratroopers]
turn: germany
phase: combat-move
units:
  karelia: {ussr: {infantry: 1, aa_gun: 1}}
  eastern-europe: {germany: {armor: 1}}
play:
  - move: {units: {armor: 1}, path: eastern-europe > karelia}
  - move: {units: {bomber: 1, infantry: 1}, mission: airlift, path: germany > eastern-europe > karelia}
  - dice: [1, 1, 6]
  - end: phase
  - choose: armor
  - fight: karelia
  - expect: {units: {karelia: {germany: {infantry: 1, bomber: 1, aa_gun: 1}}}}
---
title: The number that hits is an option
base: classic
rules: [{tmi.anti-tank: {anti_tank_hits_on: 2}}]
turn: germany
phase: combat-move
units:
  karelia: {ussr: {infantry: 1, aa_gun: 1}}
  eastern-europe: {germany: {armor: 1}}
play:
  - move: {units: {armor: 1}, path: eastern-europe > karelia}
  - end: phase
  - dice: [2, 6]
  - fight: karelia
  - expect: {units: {karelia: {ussr: {infantry: 1, aa_gun: 1}}}}
---
title: Low Luck adds six shots up to one hit
base: classic
rules: [tmi.anti-tank, club.low-luck]
turn: germany
phase: combat-move
units:
  karelia: {ussr: {aa_gun: 1, factory: 1}}
  caucasus: {}
  eastern-europe: {germany: {armor: 6}}
play:
  - move: {units: {armor: 6}, path: eastern-europe > karelia > caucasus}
  - dice: 6
  - end: phase
  - expect: {units: {caucasus: {germany: {armor: 5}}}}
---
title: One gun is a battery, an anti-tank gun, an AA gun and a rocket in four players' turns
base: classic
rules: [tmi.anti-tank, tmi.coastal-battery]
turn: uk
phase: combat-move
technologies: {germany: [rockets]}
owners: {spain: usa}
units:
  western-europe: {germany: {infantry: 1, aa_gun: 1}}
  spain: {usa: {armor: 1}}
  germany: {}
  karelia: {ussr: {fighter: 1}}
play:
  - dice: 1
  - move: {units: {infantry: 2}, path: united-kingdom > north-sea-sz > western-europe}
  - end: turn
  - end: turn
  - end: phase
  - end: phase
  - move: {units: {armor: 1}, path: spain > western-europe}
  - end: turn
  - end: phase
  - end: phase
  - move: {units: {fighter: 1}, path: karelia > baltic-sz > western-europe}
  - end: turn
  - expect: {units: {western-europe: {germany: {infantry: 1, aa_gun: 1}}, spain: {}, karelia: {}}}
  - end: phase
  - end: phase
  - end: phase
  - rocket: {target: united-kingdom, from: western-europe}
  - expect: {money: {uk: 59}}
---
title: The technology gives anti-tank guns to its holder
base: classic
rules: [tmi.technology-c]
turn: germany
phase: combat-move
units:
  karelia: {ussr: {infantry: 1, aa_gun: 1}}
  eastern-europe: {germany: {armor: 1}}
technologies: {ussr: [anti-tank]}
play:
  - move: {units: {armor: 1}, path: eastern-europe > karelia}
  - end: phase
  - dice: [1, 6]
  - fight: karelia
  - expect: {units: {karelia: {ussr: {infantry: 1, aa_gun: 1}}}}
