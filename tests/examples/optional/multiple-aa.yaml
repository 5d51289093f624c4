title: A second gun moves in, and a third is placed
base: classic
rules: [tmi.multiple-aa]
turn: germany
phase: noncombat-move
bought: {germany: {aa_gun: 1}}
play:
  - move: {units: {aa_gun: 1}, path: western-europe > germany}
  - end: phase
  - place: {space: germany, units: {aa_gun: 1}}
  - expect: {units: {germany: {germany: {infantry: 4, armor: 2, fighter: 1, bomber: 1, aa_gun: 3, factory: 1}}}}
---
title: The limit is an option
base: classic
rules: [{tmi.multiple-aa: {most: 2}}]
turn: germany
phase: noncombat-move
play:
  - move: {units: {aa_gun: 1}, path: western-europe > germany}
  - refused: {move: {units: {aa_gun: 1}, path: southern-europe > germany}}
---
title: Only one of them fires at aircraft
base: classic
rules: [tmi.multiple-aa]
turn: germany
phase: combat-move
units:
  karelia: {ussr: {infantry: 1, aa_gun: 3}}
  eastern-europe: {germany: {armor: 1, fighter: 1}}
play:
  - move: {units: {armor: 1, fighter: 1}, path: eastern-europe > karelia}
  - end: phase
  - dice: [6, 1, 1, 6]
  - fight: karelia
  - expect: {units: {karelia: {germany: {armor: 1, fighter: 1, aa_gun: 3}}}}
---
title: Two guns do two jobs, with no question
base: classic
rules: [tmi.multiple-aa, tmi.anti-tank]
turn: germany
phase: combat-move
units:
  karelia: {ussr: {infantry: 1, aa_gun: 2}}
  eastern-europe: {germany: {armor: 2, fighter: 1}}
play:
  - move: {units: {armor: 2, fighter: 1}, path: eastern-europe > karelia}
  - end: phase
  - dice: [1, 1, 6, 1, 6]
  - fight: karelia
  - refused: {choose: armor}
  - expect: {units: {karelia: {germany: {armor: 1, aa_gun: 2}}}}
---
title: Two guns do two jobs of three
base: classic
rules: [tmi.multiple-aa, tmi.anti-tank, tmi.coastal-battery]
turn: uk
phase: combat-move
units: {western-europe: {germany: {infantry: 1, aa_gun: 2}}, north-sea-sz: {uk: {transport: 1}}}
play:
  - move: {units: {armor: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - move: {units: {fighter: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - dice: [6, 1, 1, 6]  # at the transport, at the armor, and then the battle
  - end: phase
  - choose: ships
  - fight: western-europe
  - choose: armor
  - expect: {units: {western-europe: {germany: {aa_gun: 2}, uk: {fighter: 1}}}}
