title: A bomber is shot at again on its way home, when the move ends
base: classic
rules: [third.always-active-aa]
turn: uk
phase: combat-move
play:
  - raid: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > western-europe > germany}
  - dice: [6, 6, 2]
  - end: phase
  - end: phase
  - dice: [1]
  - move: {units: {bomber: 1}, path: germany > western-europe > north-sea-sz > united-kingdom}
  - expect: {units: {united-kingdom: {uk: {infantry: 2, armor: 1, fighter: 2, bomber: 1, aa_gun: 1, factory: 1}}}}
  - end: phase
  - expect: {phase: place, units: {united-kingdom: {uk: {infantry: 2, armor: 1, fighter: 2, aa_gun: 1, factory: 1}}}}
---
title: A move that is taken back, or only leaves a gun's land, draws no fire
base: classic
rules: [third.always-active-aa]
# Same without: no gun is flown over.
turn: uk
phase: combat-move
play:
  - raid: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > western-europe > germany}
  - dice: [6, 6, 2]
  - end: phase
  - end: phase
  - dice: 1
  - move: {units: {bomber: 1}, path: germany > western-europe > north-sea-sz > united-kingdom}
  - take-back: last
  - move: {units: {bomber: 1}, path: germany > baltic-sz > north-sea-sz > united-kingdom}
  - end: phase
  - expect: {units: {united-kingdom: {uk: {infantry: 2, armor: 1, fighter: 2, bomber: 1, aa_gun: 1, factory: 1}}}}
---
title: An airlift that is shot down loses its infantry
base: classic
rules: [third.always-active-aa, tmi.paratroopers]
round: 3
turn: uk
phase: noncombat-move
play:
  - move: {units: {bomber: 1, infantry: 1}, mission: airlift, path: united-kingdom > north-sea-sz > western-europe > western-mediterranean-sz > gibraltar}
  - dice: [1]
  - end: phase
  - choose: go-on
  - expect: {units: {gibraltar: {}}}
---
title: A captured gun does not fire
base: classic
rules: [third.always-active-aa]
# Same without: the gun has changed sides.
turn: germany
phase: combat-move
units: {karelia: {ussr: {aa_gun: 1}}, finland-norway: {}}
play:
  - move: {units: {infantry: 1}, path: eastern-europe > karelia}
  - end: phase
  - end: phase
  - dice: 1
  - move: {units: {fighter: 1}, path: eastern-europe > karelia > finland-norway}
  - end: phase
  - expect: {units: {finland-norway: {germany: {fighter: 1}}}}
---
title: A gun holds its fire for the non-combat move
base: classic
rules: [third.always-active-aa, tmi.anti-tank]
turn: germany
phase: combat-move
units: {finland-norway: {}, karelia: {ussr: {infantry: 1, aa_gun: 1}}}
play:
  - move: {units: {armor: 1}, path: eastern-europe > karelia}
  - end: phase
  - dice: [6, 1]
  - fight: karelia
  - choose: aircraft
  - end: phase
  - dice: 1
  - move: {units: {fighter: 1}, path: eastern-europe > karelia > finland-norway}
  - end: phase
  - expect: {units: {finland-norway: {}}}
---
title: A gun that has fired at armor lets later flights pass
base: classic
rules: [third.always-active-aa, tmi.anti-tank]
# Same without: the gun has done its job.
turn: germany
phase: combat-move
units: {finland-norway: {}, karelia: {ussr: {infantry: 1, aa_gun: 1}}}
play:
  - move: {units: {armor: 1}, path: eastern-europe > karelia}
  - end: phase
  - dice: [1]
  - fight: karelia
  - end: phase
  - dice: 1
  - move: {units: {fighter: 1}, path: eastern-europe > karelia > finland-norway}
  - end: phase
  - expect: {units: {finland-norway: {germany: {fighter: 1}}}}
