title: A lone submarine can't be attacked, and blocks nobody
base: classic
rules: [thompson.submersible-subs]
turn: uk
phase: combat-move
units: {north-sea-sz: {uk: {battleship: 1}}, eastern-canada-sz: {}}
play:
  - refused: {move: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > west-spain-sz}}
  - end: phase
  - end: phase
  - move: {units: {battleship: 1}, path: north-sea-sz > west-spain-sz > western-mediterranean-sz}
---
title: It takes no part when the ships beside it are attacked
base: classic
rules: [thompson.submersible-subs]
turn: uk
phase: combat-move
play:
  - move: {units: {battleship: 1}, path: north-sea-sz > baltic-sz}
  - end: phase
  - dice: 2
  - end: turn
  - expect: {units: {baltic-sz: {uk: {battleship: 1}, germany: {submarine: 1}}}}
---
title: It passes through one enemy fleet to attack another, and can then be sunk
base: classic
rules: [thompson.submersible-subs]
turn: germany
phase: combat-move
play:
  - move: {units: {submarine: 1}, path: baltic-sz > north-sea-sz > karelia-sz}
  - end: phase
  - dice: [6, 1]
  - fight: karelia-sz
  - expect: {units: {karelia-sz: {ussr: {transport: 1, submarine: 1}}}}
---
title: One submarine lurks while another attacks
base: classic
rules: [thompson.submersible-subs]
turn: germany
phase: combat-move
play:
  - move: {units: {submarine: 1}, path: baltic-sz > north-sea-sz, mission: submerged}
  - move: {units: {submarine: 1}, path: west-spain-sz > north-sea-sz}
  - end: phase
  - dice: [6, 1, 1]
  - end: turn
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}, uk: {battleship: 1, transport: 1}}}}
---
title: It stops among enemies in the non-combat move, and their turn brings no battle
base: classic
rules: [thompson.submersible-subs]
turn: germany
phase: noncombat-move
play:
  - move: {units: {submarine: 1}, path: baltic-sz > north-sea-sz}
  - dice: 1
  - end: turn
  - end: turn
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}, uk: {battleship: 1, transport: 1}}}}
---
title: Among enemies when its turn begins, it stays down by default
base: classic
rules: [thompson.submersible-subs]
turn: germany
phase: combat-move
units: {north-sea-sz: {germany: {submarine: 1}, uk: {transport: 1}}}
play:
  - dice: 1
  - end: turn
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}, uk: {transport: 1}}}}
---
title: Or it attacks where it lies
base: classic
rules: [thompson.submersible-subs]
turn: germany
phase: combat-move
units: {north-sea-sz: {germany: {submarine: 1}, uk: {transport: 1}}}
play:
  - dice: 1
  - end: phase
  - choose: attack
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}}}}
---
title: A coastal battery can't hit it on its way to an attack
base: classic
rules: [thompson.submersible-subs, tmi.coastal-battery]
turn: germany
phase: combat-move
units: {north-sea-sz: {uk: {transport: 1}}}
play:
  - move: {units: {submarine: 1}, path: west-spain-sz > north-sea-sz}
  - dice: 1
  - end: turn
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}}}}
---
title: It stays down by default even when other units attack its zone
base: classic
rules: [thompson.submersible-subs]
turn: germany
phase: combat-move
units: {north-sea-sz: {uk: {battleship: 1}, germany: {submarine: 1}}}
play:
  - move: {units: {fighter: 1}, path: western-europe > north-sea-sz}
  - dice: 1
  - end: phase
  - end: phase
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}}}}
