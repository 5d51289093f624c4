title: The British cannot follow a submarine into the Baltic
base: classic
rules: [tmi.baltic-straits]
turn: uk
phase: combat-move
play:
  - refused: {move: {units: {battleship: 1}, path: north-sea-sz > baltic-sz}}
    rule: tmi.baltic-straits
  - move: {units: {fighter: 1}, path: united-kingdom > north-sea-sz > baltic-sz}
---
title: With both shores, ships pass at full range
# Same without: the straits are open.
base: classic
rules: [tmi.baltic-straits]
round: 2
turn: germany
phase: combat-move
units:
  north-sea-sz: {}
play:
  - move: {units: {submarine: 1}, path: baltic-sz > north-sea-sz > karelia-sz}
  - expect: {units: {baltic-sz: {germany: {transport: 1}}}}
---
title: Without Norway, German ships are shut in
base: classic
rules: [tmi.baltic-straits]
round: 2
turn: germany
phase: combat-move
owners: {finland-norway: uk}
units:
  finland-norway: {}
play:
  - refused: {move: {units: {submarine: 1}, path: baltic-sz > north-sea-sz}}
    rule: tmi.baltic-straits
---
title: The Kiel Canal serves German ships, and no others
base: classic
rules: [{tmi.baltic-straits: {kiel: true}}]
round: 2
turn: germany
phase: combat-move
owners: {finland-norway: uk}
units:
  finland-norway: {}
  north-sea-sz: {}
  baltic-sz: {germany: {submarine: 1}, japan: {submarine: 1}}
play:
  - end: phase
  - end: phase
  - move: {units: {submarine: 1}, path: baltic-sz > north-sea-sz}
  - end: turn
  - end: turn
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - refused: {move: {units: {submarine: 1}, path: baltic-sz > north-sea-sz}}
    rule: tmi.baltic-straits
---
title: A shore taken this turn does not count
base: classic
rules: [tmi.baltic-straits]
round: 2
turn: germany
phase: combat-move
owners: {finland-norway: uk, karelia: germany}
units:
  finland-norway: {}
  karelia: {germany: {infantry: 1}}
  north-sea-sz: {}
play:
  - move: {units: {infantry: 1}, path: karelia > finland-norway}
  - end: phase
  - end: phase
  - refused: {move: {units: {submarine: 1}, path: baltic-sz > north-sea-sz}}
    rule: tmi.baltic-straits
---
title: A submarine cannot withdraw through closed straits
base: classic
rules: [tmi.baltic-straits]
turn: uk
phase: combat-move
owners: {finland-norway: uk}
units:
  finland-norway: {}
  north-sea-sz: {}
  baltic-sz: {germany: {submarine: 1}}
play:
  - move: {units: {fighter: 1}, path: united-kingdom > north-sea-sz > baltic-sz}
  - end: phase
  - dice: 1
  - dice: [6]
  - fight: baltic-sz
  - refused: {withdraw: north-sea-sz}
---
title: One toll takes a battleship and a transport to the Caucasus
base: classic
rules: [tmi.turkish-straits]
round: 2
turn: germany
phase: combat-move
play:
  - move: {units: {battleship: 1}, path: central-mediterranean-sz > black-sea-sz}
  - move:
      {units: {infantry: 2}, path: southern-europe > central-mediterranean-sz > black-sea-sz > caucasus}
  - expect:
      money: {germany: 29}
      owners: {turkey: neutral}
---
title: The toll is paid again on a later turn
base: classic
rules: [tmi.turkish-straits]
round: 2
turn: germany
phase: noncombat-move
money: {germany: 10}
play:
  - move: {units: {battleship: 1}, path: central-mediterranean-sz > black-sea-sz}
  - expect:
      money: {germany: 7}
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - move: {units: {battleship: 1}, path: black-sea-sz > central-mediterranean-sz}
  - expect:
      money: {germany: 36}
---
title: The toll must be in hand
base: classic
rules: [tmi.turkish-straits]
round: 2
turn: germany
phase: noncombat-move
money: {germany: 2}
play:
  - refused: {move: {units: {battleship: 1}, path: central-mediterranean-sz > black-sea-sz}}
    rule: tmi.turkish-straits
---
title: The toll is no use without Eastern Europe
base: classic
rules: [tmi.turkish-straits]
turn: uk
phase: noncombat-move
play:
  - refused: {move: {units: {submarine: 1}, path: eastern-mediterranean-sz > black-sea-sz}}
    rule: tmi.turkish-straits
---
title: A Turkey in enemy hands takes no toll
base: classic
rules: [tmi.turkish-straits]
round: 2
turn: germany
phase: noncombat-move
owners: {turkey: uk}
play:
  - refused: {move: {units: {battleship: 1}, path: central-mediterranean-sz > black-sea-sz}}
    rule: tmi.turkish-straits
---
title: The holder of both shores passes free
# Same without: the straits are open.
base: classic
rules: [tmi.turkish-straits]
round: 2
turn: germany
phase: noncombat-move
owners: {turkey: germany}
play:
  - move: {units: {battleship: 1}, path: central-mediterranean-sz > black-sea-sz}
  - expect:
      money: {germany: 32}
---
title: Taking back the first ship leaves the toll to the second
base: classic
rules: [{tmi.turkish-straits: {toll: 5}}]
round: 2
turn: germany
phase: noncombat-move
play:
  - move: {units: {battleship: 1}, path: central-mediterranean-sz > black-sea-sz}
  - move: {units: {transport: 1}, path: central-mediterranean-sz > black-sea-sz}
  - take-back: 1
  - expect:
      money: {germany: 27}
  - take-back: 2
  - expect:
      money: {germany: 32}
---
title: The toll and a landing in Turkey must both be paid
base: classic
rules: [tmi.turkish-straits]
round: 2
turn: germany
phase: combat-move
money: {germany: 5}
play:
  - refused:
      {move: {units: {infantry: 2}, path: southern-europe > central-mediterranean-sz > black-sea-sz > turkey}}
    rule: C4.2
---
title: Ships that have paid may retreat
base: classic
rules: [tmi.turkish-straits]
round: 2
turn: germany
phase: combat-move
money: {germany: 3}
units:
  black-sea-sz: {uk: {battleship: 1}}
play:
  - move: {units: {battleship: 1}, path: central-mediterranean-sz > black-sea-sz}
  - end: phase
  - dice: 6
  - fight: black-sea-sz
  - retreat: central-mediterranean-sz
  - expect:
      money: {germany: 0}
---
title: A British transport bound for Kwangtung stops in the strait
base: classic
rules: [tmi.malacca-strait]
turn: uk
phase: combat-move
play:
  - refused:
      {move: {units: {infantry: 2}, path: india > india-sz > indo-china-sz > kwangtung-sz > kwangtung}}
    rule: tmi.malacca-strait
  - move:
      {units: {infantry: 2}, path: india > india-sz > indo-china-sz > french-indo-china-burma}
---
title: A ship stays stopped, but leaves freely on its next turn
base: classic
rules: [tmi.malacca-strait]
turn: uk
phase: noncombat-move
play:
  - move: {units: {transport: 1}, path: india-sz > indo-china-sz}
  - refused: {move: {units: {transport: 1}, path: indo-china-sz > kwangtung-sz}}
    rule: tmi.malacca-strait
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - move: {units: {transport: 1}, path: indo-china-sz > india-sz > red-sea-sz}
---
title: Japan passes while it holds both shores
# Same without: the strait is open.
base: classic
rules: [tmi.malacca-strait]
turn: japan
phase: noncombat-move
play:
  - move: {units: {transport: 1}, path: philippines-sz > indo-china-sz > east-indies-sz}
  - expect: {units: {east-indies-sz: {japan: {transport: 1}}}}
---
title: With a shore each, both sides stop
base: classic
rules: [tmi.malacca-strait]
turn: japan
phase: noncombat-move
owners: {east-indies: uk}
units:
  east-indies: {}
play:
  - refused: {move: {units: {transport: 1}, path: philippines-sz > indo-china-sz > east-indies-sz}}
    rule: tmi.malacca-strait
---
title: Spain does not open the Strait of Gibraltar
base: classic
rules: [tmi.gibraltar-strait]
round: 2
turn: germany
phase: noncombat-move
owners: {spain: germany}
units:
  western-mediterranean-sz: {}
play:
  - refused:
      {move: {units: {battleship: 1}, path: central-mediterranean-sz > western-mediterranean-sz > west-spain-sz}}
    rule: tmi.gibraltar-strait
---
title: Gibraltar and Algeria do
# Same without: the strait is open.
base: classic
rules: [tmi.gibraltar-strait]
round: 2
turn: germany
phase: noncombat-move
owners: {gibraltar: germany}
units:
  western-mediterranean-sz: {}
play:
  - move:
      {units: {battleship: 1}, path: central-mediterranean-sz > western-mediterranean-sz > west-spain-sz}
  - expect: {units: {west-spain-sz: {germany: {submarine: 1, battleship: 1}}}}
---
title: A carrier that must stop is no landing place beyond the strait
base: classic
rules: [tmi.gibraltar-strait]
round: 2
turn: germany
phase: combat-move
units:
  western-mediterranean-sz: {}
  central-mediterranean-sz: {germany: {carrier: 1}}
  eastern-usa-sz: {}
  north-atlantic-sz: {uk: {transport: 1}}
play:
  - refused:
      {move: {units: {fighter: 1}, path: germany > western-europe > west-spain-sz > north-atlantic-sz}}
    rule: C5.3
