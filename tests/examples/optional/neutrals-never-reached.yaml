title: A neutral is not bought by troops whose transport a battery sinks
base: classic
rules: [tmi.coastal-battery, tmi.neutrals-economic]
turn: uk
phase: combat-move
units: {north-sea-sz: {}, eastern-canada-sz: {uk: {transport: 1, infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: eastern-canada-sz > north-sea-sz > eire}
  - dice: 1
  - end: phase
  - expect: {owners: {eire: neutral}, money: {uk: 30}, units: {eire: {}}}
---
title: Spain does not rise against a landing that is sunk at sea
base: classic
rules: [tmi.coastal-battery, tmi.neutrals-military]
turn: uk
phase: combat-move
units: {west-spain-sz: {}}
play:
  - move: {units: {armor: 1}, path: eastern-canada > eastern-canada-sz > west-spain-sz > spain}
  - dice: 1
  - end: phase
  - expect: {owners: {spain: neutral, angola: neutral}, money: {uk: 30}, units: {spain: {}}}
---
title: Turkey stays neutral when the tank bound for it dies on the way, as printed
base: classic
rules: [tmi.anti-tank]
turn: germany
phase: combat-move
units: {caucasus: {ussr: {aa_gun: 1}}}
play:
  - move: {units: {armor: 1}, path: ukraine > caucasus > turkey}
  - dice: 1
  - end: phase
  - expect: {owners: {turkey: neutral, caucasus: ussr}, money: {germany: 32}, units: {turkey: {}}}
---
title: Turkey stays neutral when the tank bound for it dies on the way, at a price
base: classic
rules: [tmi.anti-tank, tmi.neutrals-economic]
turn: germany
phase: combat-move
units: {caucasus: {ussr: {aa_gun: 1}}}
play:
  - move: {units: {armor: 1}, path: ukraine > caucasus > turkey}
  - dice: 1
  - end: phase
  - expect: {owners: {turkey: neutral, caucasus: ussr}, money: {germany: 32}, units: {turkey: {}}}
---
title: Turkey stays neutral when the tank bound for it dies on the way, with a garrison
base: classic
rules: [tmi.anti-tank, tmi.neutrals-military]
turn: germany
phase: combat-move
units: {caucasus: {ussr: {aa_gun: 1}}}
play:
  - move: {units: {armor: 1}, path: ukraine > caucasus > turkey}
  - dice: 1
  - end: phase
  - expect: {owners: {turkey: neutral, caucasus: ussr}, money: {germany: 32}, units: {turkey: {}}}
