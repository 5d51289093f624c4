title: A total of 6 hits without a roll
base: classic
rules: [club.low-luck]
phase: combat-move
units: {caucasus: {ussr: {armor: 2}}, ukraine: {germany: {infantry: 1}}}
play:
  - move: {units: {armor: 2}, path: caucasus > ukraine}
  - end: phase
  - dice: 6
  - fight: ukraine
  - expect: {units: {ukraine: {ussr: {armor: 2}}}}
---
title: A total of 10 is one hit and one die at 4, and the defence has one die at 4
base: classic
rules: [club.low-luck]
phase: combat-move
units: {caucasus: {ussr: {infantry: 1, armor: 3}}, ukraine: {germany: {infantry: 2}}}
play:
  - move: {units: {infantry: 1, armor: 3}, path: caucasus > ukraine}
  - end: phase
  - dice: 6
  - dice: [4, 4]
  - fight: ukraine
  - expect: {units: {ukraine: {ussr: {armor: 3}}}}
---
title: A die above the remainder misses
base: classic
rules: [club.low-luck]
phase: combat-move
units: {caucasus: {ussr: {infantry: 1, armor: 3}}, ukraine: {germany: {infantry: 2}}}
play:
  - move: {units: {infantry: 1, armor: 3}, path: caucasus > ukraine}
  - end: phase
  - dice: 5
  - fight: ukraine
  - retreat: {round: 1}
  - expect: {units: {ukraine: {germany: {infantry: 1}}, caucasus: {ussr: {infantry: 1, armor: 3}}}}
---
title: AA fire counts 1 a plane, so three planes face one die at 3
base: classic
rules: [club.low-luck]
turn: germany
phase: combat-move
units: {ukraine: {germany: {fighter: 3}}, karelia: {ussr: {infantry: 1, aa_gun: 1}}}
play:
  - move: {units: {fighter: 3}, path: ukraine > karelia}
  - end: phase
  - dice: 3
  - fight: karelia
  - expect: {units: {karelia: {germany: {fighter: 2}, ussr: {aa_gun: 1}}}}
---
title: A heavy bomber adds 12
base: classic
rules: [club.low-luck]
turn: germany
phase: combat-move
technologies: {germany: [heavy-bombers]}
units: {ukraine: {germany: {bomber: 1}}, caucasus: {ussr: {infantry: 2}}}
play:
  - move: {units: {bomber: 1}, path: ukraine > caucasus}
  - end: phase
  - dice: 6
  - fight: caucasus
  - expect: {units: {caucasus: {germany: {bomber: 1}}}}
---
title: Attacking submarines have their own total
# Same without: one die each is also what a lone submarine and a lone battleship roll.
base: classic
rules: [club.low-luck]
turn: germany
phase: combat
units: {north-sea-sz: {germany: {submarine: 1, battleship: 1}, uk: {transport: 1}}}
play:
  - dice: 6
  - dice: [3, 5, 1, 1]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {germany: {battleship: 1}}}}
---
title: Bombardment has its own total
base: classic
rules: [club.low-luck]
turn: usa
phase: combat-move
units:
  hawaii-sz: {usa: {battleship: 2, transport: 1, infantry: 1}}
  wake-island: {japan: {infantry: 2}}
play:
  - move: {units: {battleship: 2}, path: hawaii-sz > wake-island-sz}
  - move: {units: {infantry: 1}, path: hawaii-sz > wake-island-sz > wake-island}
  - end: phase
  - dice: [3, 2, 4]  # the ships' 8 is one hit and a die at 2; the infantry misses; the defence hits
  - fight: wake-island
  - expect: {units: {wake-island: {japan: {infantry: 1}}}}
---
title: Defending submarines are totalled apart when aircraft attack
base: classic
rules: [club.low-luck]
turn: uk
phase: combat
units:
  baltic-sz: {uk: {fighter: 1, transport: 2}, germany: {submarine: 2, transport: 2}}
  north-sea-sz: {uk: {battleship: 1}}
play:
  - dice: 6
  - dice: [6, 2, 4]
  # The submarines' 4 and the transports' 2 each get a die: together they would be one sure hit.
  - fight: baltic-sz
  - retreat: {round: 1}
  - expect: {units: {baltic-sz: {uk: {fighter: 1}, germany: {submarine: 2, transport: 2}}}}
---
title: Defending submarines join the total when only ships attack
base: classic
rules: [club.low-luck]
turn: uk
phase: combat
units: {baltic-sz: {uk: {transport: 1}, germany: {submarine: 1, battleship: 1}}}
play:
  - dice: 6
  - fight: baltic-sz
  - expect: {units: {baltic-sz: {germany: {submarine: 1, battleship: 1}}}}
---
title: A raid rolls ordinary dice, after one die of AA fire
base: classic
rules: [club.low-luck]
turn: uk
phase: combat-move
money: {germany: 30}
units: {united-kingdom: {uk: {bomber: 2}}}
play:
  - raid: {units: {bomber: 2}, path: united-kingdom > north-sea-sz > baltic-sz > germany}
  - end: phase
  - dice: [3, 5, 2, 6]
  - raid: germany
  - expect: {money: {germany: 23}}
---
title: Nasty submarines roll real dice, while the rest are added up
base: classic
rules: [club.low-luck, thompson.nasty-subs]
turn: germany
phase: combat
units: {north-sea-sz: {germany: {submarine: 3, fighter: 2}, uk: {transport: 1, battleship: 1}}}
play:
  - dice: 6
  - dice: [6, 6, 1]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {germany: {submarine: 3, fighter: 2}}}}
