title: A destroyer costs 8 and moves 2
base: classic
rules: [elf.destroyers]
turn: uk
phase: purchase
units:
  north-sea-sz: {uk: {destroyer: 1}}
  west-spain-sz: {}
  western-mediterranean-sz: {}
play:
  - buy: {destroyer: 2}
  - expect: {money: {uk: 14}}
  - end: phase
  - end: phase
  - end: phase
  - move: {units: {destroyer: 1}, path: north-sea-sz > west-spain-sz > western-mediterranean-sz}
  - refused: {move: {units: {destroyer: 1}, path: western-mediterranean-sz > west-spain-sz}}
---
title: The opening shot hits on 3, and its victim never fires
base: classic
rules: [elf.destroyers]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {destroyer: 1}, germany: {submarine: 1}}
play:
  - dice: 1
  - dice: [3]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {destroyer: 1}}}}
---
title: After a miss it still hits on 3, but the submarine fires back
base: classic
rules: [elf.destroyers]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {destroyer: 1}, germany: {submarine: 1}}
play:
  - dice: 6
  - dice: [4, 3, 2]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {}}}
---
title: It must fire at submarines, and surplus hits lapse
base: classic
rules: [elf.destroyers]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {destroyer: 2}, germany: {submarine: 1, transport: 1}}
play:
  - dice: 1
  - dice: [6, 6, 3, 3, 6, 6, 3, 3, 1, 6, 1]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {germany: {transport: 1}}}}
---
title: A defending destroyer has no opening shot, and hits on 2
base: classic
rules: [elf.destroyers]
turn: germany
phase: combat
units:
  north-sea-sz: {germany: {submarine: 1}, uk: {destroyer: 1}}
play:
  - dice: 1
  - dice: [6, 3]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}}}}
---
title: The number against submarines is an option
base: classic
rules: [{elf.destroyers: {against_submarines: 5}}]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {destroyer: 1}, germany: {submarine: 1}}
play:
  - dice: 1
  - dice: [5]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {destroyer: 1}}}}
---
title: Submersible submarines are safe
base: classic
rules: [elf.destroyers, thompson.submersible-subs]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {destroyer: 1}, germany: {submarine: 1, transport: 1}}
play:
  - dice: 6
  - dice: [2]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {destroyer: 1}, germany: {submarine: 1}}}}
---
title: Under Low Luck two destroyers sink a submarine before the battle
base: classic
rules: [elf.destroyers, club.low-luck]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {destroyer: 2}, germany: {submarine: 1}}
play:
  - dice: 1
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {destroyer: 2}}}}
---
title: Under Low Luck their shots are totalled apart from a fighter's
base: classic
rules: [elf.destroyers, club.low-luck]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {destroyer: 1, fighter: 1}, germany: {submarine: 1, transport: 1}}
play:
  - dice: 1
  - dice: [6, 3, 3, 6, 6]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {destroyer: 1, fighter: 1}}}}
