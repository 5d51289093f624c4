title: The fleet off Canada loses a ship of its owner's choice, with its aircraft
base: classic
rules: [tmi.advanced-rockets]
turn: germany
phase: combat
technologies: {germany: [rockets]}
units: {eastern-canada-sz: {uk: {transport: 1, carrier: 1, fighter: 2}}}
play:
  - dice: [1]
  - rocket: eastern-canada-sz
  - casualties: {carrier: 1}
    power: uk
  - expect: {units: {eastern-canada-sz: {uk: {transport: 1}}}}
---
title: A 2 misses, and there is no second rocket of either kind
base: classic
rules: [tmi.advanced-rockets]
turn: germany
phase: combat
technologies: {germany: [rockets]}
play:
  - dice: [2]
  - rocket: eastern-canada-sz
  - expect: {units: {eastern-canada-sz: {uk: {transport: 1}}}}
  - refused: {rocket: united-kingdom}
    rule: C10.3
  - refused: {rocket: {target: north-sea-sz, aim: units}}
    rule: C10.3
---
title: Where there is a factory too, the step says which it aims at
base: classic
rules: [tmi.advanced-rockets]
turn: germany
phase: combat
technologies: {germany: [rockets]}
units: {united-kingdom: {uk: {factory: 1, aa_gun: 1, bomber: 1}}}
play:
  - dice: [1]
  - rocket: {target: united-kingdom, aim: units, from: western-europe}
  - expect: {money: {uk: 30}, units: {united-kingdom: {uk: {factory: 1, aa_gun: 1}}}}
---
title: It takes rocket technology
base: classic
rules: [tmi.advanced-rockets]
# Same without: nobody has rockets.
turn: germany
phase: combat
play:
  - refused: {rocket: {target: north-sea-sz, aim: units}}
    rule: C10.3
---
title: A gun moves in order to fire at units
base: classic
rules: [tmi.advanced-rockets]
turn: japan
phase: combat-move
technologies: {japan: [rockets]}
units: {kwangtung: {japan: {aa_gun: 1}}}
play:
  - move: {units: {aa_gun: 1}, path: kwangtung > french-indo-china-burma}
  - end: phase
  - dice: [1]
  - rocket: india
  - expect: {units: {india: {uk: {infantry: 1, fighter: 1}}}}
---
title: The last defender falls, and the attackers take the land
base: classic
rules: [tmi.advanced-rockets]
turn: germany
phase: combat-move
technologies: {germany: [rockets]}
units: {caucasus: {ussr: {infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: ukraine > caucasus}
  - end: phase
  - dice: [1]
  - rocket: caucasus
  - expect: {owners: {caucasus: germany}}
  - end: phase
---
title: The last ship sinks, and the troops land
base: classic
rules: [tmi.advanced-rockets]
turn: germany
phase: combat-move
technologies: {germany: [rockets]}
units: {north-sea-sz: {uk: {transport: 1}}, united-kingdom: {}}
play:
  - move: {units: {infantry: 2}, path: germany > baltic-sz > north-sea-sz > united-kingdom}
  - end: phase
  - dice: [1]
  - rocket: north-sea-sz
  - expect: {owners: {united-kingdom: germany}}
---
title: The number that hits and the reach are options
base: classic
rules: [{tmi.advanced-rockets: {rocket_hits_on: 2, rocket_reach: 1}}]
turn: germany
phase: combat
technologies: {germany: [rockets]}
units: {north-sea-sz: {uk: {transport: 1}}}
play:
  - refused: {rocket: eastern-canada-sz}
    rule: tmi.advanced-rockets
  - dice: [2]
  - rocket: north-sea-sz
  - expect: {units: {north-sea-sz: {}}}
---
title: A submersible submarine is no target
base: classic
rules: [tmi.advanced-rockets, thompson.submersible-subs]
turn: germany
phase: combat
technologies: {germany: [rockets]}
units: {eastern-canada-sz: {uk: {submarine: 1}}}
play:
  - refused: {rocket: eastern-canada-sz}
    rule: tmi.advanced-rockets
---
title: The technology lets its holder fire at units
base: classic
rules: [tmi.technology-c]
turn: germany
phase: combat
technologies: {germany: [rockets, advanced-rocketry]}
play:
  - dice: [1]
  - rocket: eastern-canada-sz
  - expect: {units: {eastern-canada-sz: {}}}
---
title: Long-range rockets reach a factory six spaces away, but no such units
base: classic
rules: [tmi.technology-b, tmi.advanced-rockets]
turn: japan
phase: combat
technologies: {japan: [rockets, long-range-rockets]}
play:
  - refused: {rocket: {target: russia, aim: units}}
  - refused: {rocket: united-kingdom}
  - dice: [5]
  - rocket: karelia
  - expect: {money: {ussr: 19}}
---
title: The long range is an option
base: classic
rules: [{tmi.technology-b: {long_rocket_range: 5}}]
turn: japan
phase: combat
technologies: {japan: [rockets, long-range-rockets]}
play:
  - refused: {rocket: karelia}
  - dice: [5]
  - rocket: russia
  - expect: {money: {ussr: 19}}
