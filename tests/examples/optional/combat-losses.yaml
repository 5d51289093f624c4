title: A fighter's 1 picks its victim
base: classic
rules: [realism.combat-losses]
turn: ussr
phase: combat-move
units:
  karelia: {ussr: {fighter: 1}}
  ukraine: {germany: {infantry: 1, armor: 1, bomber: 1}}
play:
  - move: {units: {fighter: 1}, path: karelia > ukraine}
  - end: phase
  - dice: 6
  - dice: [1]
  - fight: ukraine
  - casualties: {power: ussr, units: {armor: 1}}
  - retreat: yes
  - expect: {units: {ukraine: {ussr: {fighter: 1}, germany: {infantry: 1, bomber: 1}}}}
---
title: Armor's 1 picks only among land units
base: classic
rules: [realism.combat-losses]
turn: ussr
phase: combat-move
units:
  karelia: {ussr: {armor: 1}}
  ukraine: {germany: {infantry: 1, armor: 1, fighter: 1}}
play:
  - move: {units: {armor: 1}, path: karelia > ukraine}
  - end: phase
  - dice: 6
  - dice: [1]
  - fight: ukraine
  - refused: {casualties: {power: ussr, units: {fighter: 1}}}
  - retreat: yes
  - expect: {units: {ukraine: {germany: {infantry: 1, fighter: 1}}}}
---
title: Infantry hits fall on infantry, then armor
base: classic
rules: [realism.combat-losses]
turn: ussr
phase: combat-move
units:
  karelia: {ussr: {infantry: 2}}
  ukraine: {germany: {infantry: 1, armor: 1, fighter: 1}}
play:
  - move: {units: {infantry: 2}, path: karelia > ukraine}
  - end: phase
  - dice: 6
  - dice: [1, 1]
  - fight: ukraine
  - refused: {casualties: {infantry: 1, fighter: 1}}
  - retreat: yes
  - expect: {units: {ukraine: {germany: {fighter: 1}}}}
---
title: Infantry hits reach aircraft last
base: classic
rules: [realism.combat-losses]
turn: ussr
phase: combat-move
units:
  karelia: {ussr: {infantry: 2}}
  ukraine: {germany: {armor: 1, fighter: 1, bomber: 1}}
play:
  - move: {units: {infantry: 2}, path: karelia > ukraine}
  - end: phase
  - dice: 6
  - dice: [1, 1]
  - fight: ukraine
  - refused: {casualties: {fighter: 1, bomber: 1}}
  - casualties: {armor: 1, bomber: 1}
  - retreat: yes
  - expect: {units: {ukraine: {germany: {fighter: 1}}}}
---
title: Other armor hits fall on any land unit before aircraft
base: classic
rules: [realism.combat-losses]
turn: ussr
phase: combat-move
units:
  karelia: {ussr: {armor: 1}}
  ukraine: {germany: {infantry: 1, armor: 1, fighter: 1}}
play:
  - move: {units: {armor: 1}, path: karelia > ukraine}
  - end: phase
  - dice: 6
  - dice: [2]
  - fight: ukraine
  - refused: {casualties: {fighter: 1}}
  - casualties: {armor: 1}
  - retreat: yes
  - expect: {units: {ukraine: {germany: {infantry: 1, fighter: 1}}}}
---
title: A pick with no land unit left is a plain hit
base: classic
rules: [realism.combat-losses]
turn: ussr
phase: combat-move
units:
  karelia: {ussr: {armor: 2}}
  ukraine: {germany: {armor: 1, fighter: 1, bomber: 1}}
play:
  - move: {units: {armor: 2}, path: karelia > ukraine}
  - end: phase
  - dice: 6
  - dice: [1, 1]
  - fight: ukraine
  - casualties: {power: germany, units: {bomber: 1}}
  - retreat: yes
  - expect: {units: {ukraine: {germany: {fighter: 1}}}}
---
title: Limited and free hits share a volley
base: classic
rules: [realism.combat-losses]
turn: ussr
phase: combat-move
units:
  karelia: {ussr: {infantry: 1, fighter: 1}}
  ukraine: {germany: {infantry: 1, armor: 1, fighter: 1}}
play:
  - move: {units: {infantry: 1, fighter: 1}, path: karelia > ukraine}
  - end: phase
  - dice: 6
  - dice: [1, 2]
  - fight: ukraine
  - refused: {casualties: {armor: 1, fighter: 1}}
  - casualties: {infantry: 1, fighter: 1}
  - retreat: yes
  - expect: {units: {ukraine: {ussr: {fighter: 1}, germany: {armor: 1}}}}
---
title: Artillery picks too
base: classic
rules: [realism.combat-losses, realism.artillery]
turn: ussr
phase: combat-move
units:
  karelia: {ussr: {artillery: 1}}
  ukraine: {germany: {infantry: 1, fighter: 1}}
play:
  - move: {units: {artillery: 1}, path: karelia > ukraine}
  - end: phase
  - dice: 6
  - dice: [1]
  - fight: ukraine
  - retreat: yes
  - expect: {units: {ukraine: {germany: {infantry: 1}}}}
---
title: The roll that picks is an option
base: classic
rules: [{realism.combat-losses: {picks_on: 2}}]
turn: ussr
phase: combat-move
units:
  karelia: {ussr: {bomber: 1}}
  ukraine: {germany: {infantry: 1, fighter: 1}}
play:
  - move: {units: {bomber: 1}, path: karelia > ukraine}
  - end: phase
  - dice: 6
  - dice: [2]
  - fight: ukraine
  - retreat: yes
  - expect: {units: {ukraine: {ussr: {bomber: 1}, germany: {infantry: 1}}}}
---
title: Under Low Luck armor rolls real dice
base: classic
rules: [realism.combat-losses, club.low-luck]
turn: ussr
phase: combat-move
units:
  karelia: {ussr: {armor: 2}}
  ukraine: {germany: {infantry: 1, armor: 1}}
play:
  - move: {units: {armor: 2}, path: karelia > ukraine}
  - end: phase
  - dice: 6
  - dice: [1, 6]
  - fight: ukraine
  - retreat: yes
  - expect: {units: {ukraine: {germany: {infantry: 1}}}}
---
title: A battleship's 1 picks a ship
base: classic
rules: [realism.combat-losses]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {battleship: 1}, germany: {transport: 1, carrier: 1}}
play:
  - dice: 6
  - dice: [1, 1]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {germany: {transport: 1}}}}
