title: A raid with no factory does at most the territory's value
base: classic
rules: [max.alternate-targets]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {infantry: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - raid: {units: {bomber: 2}, path: [united-kingdom, north-sea-sz, western-europe]}
  - end: phase
  - dice: [5, 4]
  - raid: western-europe
  - expect: {money: {germany: 26}}
---
title: The limit is an option
base: classic
rules: [{max.alternate-targets: {limit: 2}}]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {infantry: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - raid: {units: {bomber: 2}, path: [united-kingdom, north-sea-sz, western-europe]}
  - end: phase
  - dice: [5, 4]
  - raid: western-europe
  - expect: {money: {germany: 23}}
---
title: A factory has no limit
base: classic
rules: [max.alternate-targets]
# Same without: factories are raided as printed
turn: uk
phase: combat-move
units:
  western-europe: {germany: {factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - raid: {units: {bomber: 2}, path: [united-kingdom, north-sea-sz, western-europe]}
  - end: phase
  - dice: [5, 4]
  - raid: western-europe
  - expect: {money: {germany: 23}}
---
title: Day and night share the limit, and the next turn has its own
base: classic
rules: [max.alternate-targets, max.night-bombers]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {infantry: 1}}
  united-kingdom: {uk: {bomber: 2}, usa: {bomber: 1}}
play:
  - raid: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe]}
  - move: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe], mission: night-raid}
  - end: phase
  - dice: 4
  - raid: western-europe
  - dice: 6
  - raid: western-europe
  - expect: {money: {germany: 26}}
  - end: turn
  - end: turn
  - end: phase
  - end: phase
  - raid: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe]}
  - end: phase
  - raid: western-europe
  - expect: {money: {germany: 20}}
---
title: Land that is worth nothing is no target, nor any for a rocket
base: classic
rules: [max.alternate-targets]
turn: germany
phase: combat-move
technologies: {germany: [rockets]}
play:
  - refused: {raid: {units: {bomber: 1}, path: [germany, western-europe, western-mediterranean-sz, gibraltar]}}
    rule: C10.1
  - raid: {units: {bomber: 1}, path: [germany, eastern-europe, ukraine, caucasus]}
  - end: phase
  - refused: {rocket: caucasus}
