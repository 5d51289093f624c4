title: A 1 sinks the ship of the submarine's choice, by default the dearest
base: classic
rules: [thompson.nasty-subs]
turn: germany
phase: combat
units: {north-sea-sz: {germany: {submarine: 1}, uk: {battleship: 1, transport: 1}}}
play:
  - dice: 1
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {transport: 1}}}}
---
title: The picked hit comes first, and the owner takes a 2 as usual
base: classic
rules: [thompson.nasty-subs]
turn: germany
phase: combat
units: {north-sea-sz: {germany: {submarine: 2}, uk: {battleship: 1, carrier: 1, transport: 2}}}
play:
  - dice: 1
  - dice: [2, 1]
  - fight: north-sea-sz
  - casualties: {power: germany, units: {carrier: 1}}
  - casualties: {power: uk, units: {transport: 1}}
  - expect: {units: {north-sea-sz: {uk: {battleship: 1, transport: 1}}}}
---
title: A defending submarine picks too, but only among ships
base: classic
rules: [thompson.nasty-subs]
turn: uk
phase: combat
units: {baltic-sz: {uk: {bomber: 1, carrier: 1, transport: 1}, germany: {submarine: 1}}}
play:
  - dice: 1
  - fight: baltic-sz
  - refused: {casualties: {power: germany, units: {bomber: 1}}}
  - expect: {units: {baltic-sz: {uk: {bomber: 1, transport: 1}}}}
---
title: Two picked hits sink a two-hit battleship
base: classic
rules: [thompson.nasty-subs, third.two-hit-battleships]
turn: germany
phase: combat
units: {north-sea-sz: {germany: {submarine: 2}, uk: {battleship: 1, transport: 2}}}
play:
  - dice: 1
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {transport: 2}}}}
---
title: The roll that picks is an option
base: classic
rules: [{thompson.nasty-subs: {picks_on: 2}}]
turn: germany
phase: combat
units: {north-sea-sz: {germany: {submarine: 1}, uk: {battleship: 1, transport: 1}}}
play:
  - dice: [2, 1]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {transport: 1}}}}
