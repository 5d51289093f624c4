title: A pen costs 10, is placed like a ship and never moves
base: classic
rules: [elf.sub-pens]
turn: germany
phase: purchase
units:
  baltic-sz: {germany: {sub_pen: 1}}
play:
  - buy: {sub_pen: 1}
  - expect: {money: {germany: 22}}
  - end: phase
  - end: phase
  - end: phase
  - refused: {move: {units: {sub_pen: 1}, path: baltic-sz > north-sea-sz}}
  - end: phase
  - refused: {place: {space: germany, units: {sub_pen: 1}}}
  - place: {space: baltic-sz, units: {sub_pen: 1}}
---
title: It fires once at each plane that flies in to attack it
base: classic
rules: [elf.sub-pens]
turn: uk
phase: combat-move
units:
  north-sea-sz: {germany: {sub_pen: 1, submarine: 1}}
play:
  - move: {units: {fighter: 2}, path: united-kingdom > north-sea-sz}
  - end: phase
  - dice: 6
  - dice: [1, 1]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {germany: {sub_pen: 1, submarine: 1}}}}
---
title: Two air hits destroy it, and its submarine fights from the next round
base: classic
rules: [elf.sub-pens]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {fighter: 3}, germany: {sub_pen: 1, submarine: 1}}
play:
  - dice: 6
  - dice: [6, 6, 6, 1, 1, 1]
  - fight: north-sea-sz
  - retreat: yes
  - expect: {units: {north-sea-sz: {uk: {fighter: 3}, germany: {submarine: 1}}}}
---
title: Once it has fallen the submarine can be sunk
base: classic
rules: [elf.sub-pens]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {fighter: 2}, germany: {sub_pen: 1, submarine: 1}}
play:
  - dice: 1
  - dice: [6, 6]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {fighter: 2}}}}
---
title: It takes every air hit, and only those left over reach a ship
base: classic
rules: [elf.sub-pens]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {fighter: 2}, germany: {sub_pen: 1, transport: 1}}
play:
  - dice: 6
  - dice: [6, 6, 1, 1]
  - fight: north-sea-sz
  - retreat: yes
  - expect: {units: {north-sea-sz: {uk: {fighter: 2}, germany: {transport: 1}}}}
---
title: A third air hit in the volley sinks a ship
base: classic
rules: [elf.sub-pens]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {fighter: 3}, germany: {sub_pen: 1, transport: 1}}
play:
  - dice: 6
  - dice: [6, 6, 6, 1, 1, 1]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {fighter: 3}}}}
---
title: Ships harm only the other ships, and sheltered submarines don't fire
base: classic
rules: [elf.sub-pens]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {battleship: 2}, germany: {sub_pen: 1, submarine: 1, transport: 1}}
play:
  - dice: 1
  - dice: [1, 1, 6]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {battleship: 2}, germany: {sub_pen: 1, submarine: 1}}}}
---
title: With its planes gone, a fleet has nothing left to fight
base: classic
rules: [elf.sub-pens]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {battleship: 1, fighter: 1}, germany: {sub_pen: 1, submarine: 1}}
play:
  - dice: 1
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {battleship: 1}, germany: {sub_pen: 1, submarine: 1}}}}
---
title: One hit is mended when the turn ends
base: classic
rules: [elf.sub-pens]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {fighter: 1}, germany: {sub_pen: 1, submarine: 1}}
play:
  - dice: 6
  - dice: [6, 1]
  - fight: north-sea-sz
  - retreat: yes
  - expect: {damage: {north-sea-sz: {germany: {sub_pen: 1}}}}
  - end: turn
  - expect: {damage: {north-sea-sz: {}}}
---
title: A pen and its submarines block nobody
base: classic
rules: [elf.sub-pens]
turn: uk
phase: noncombat-move
units:
  north-sea-sz: {germany: {sub_pen: 1, submarine: 1}}
  west-spain-sz: {uk: {transport: 1}}
  karelia-sz: {}
play:
  - move: {units: {transport: 1}, path: west-spain-sz > north-sea-sz > karelia-sz}
---
title: Submarines may sail out
base: classic
rules: [elf.sub-pens]
turn: germany
phase: combat-move
units:
  baltic-sz: {germany: {sub_pen: 1, submarine: 1}}
  north-sea-sz: {uk: {transport: 1}}
play:
  - move: {units: {submarine: 1}, path: baltic-sz > north-sea-sz}
  - end: phase
  - dice: 1
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}}}}
---
title: Planes on a carrier need not attack it
base: classic
rules: [elf.sub-pens]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {carrier: 1, fighter: 1}, germany: {sub_pen: 1, submarine: 1}}
play:
  - refused: {fight: north-sea-sz}
---
title: Destroyers can't reach sheltered submarines
base: classic
rules: [elf.sub-pens, elf.destroyers]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {destroyer: 1, fighter: 1}, germany: {sub_pen: 1, submarine: 1}}
play:
  - dice: 1
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {destroyer: 1}, germany: {sub_pen: 1, submarine: 1}}}}
---
title: Its figures are options
base: classic
rules: [{elf.sub-pens: {hits: 1, hits_on: 3}}]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {fighter: 2}, germany: {sub_pen: 1}}
play:
  - dice: 6
  - dice: [3, 4, 1]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {fighter: 1}}}}
---
title: With the German pens, this one takes its hits first
base: classic
rules: [elf.sub-pens, tmi.sub-pens]
turn: uk
phase: combat
units:
  baltic-sz: {uk: {fighter: 1}, germany: {sub_pen: 1, submarine: 1}}
play:
  - dice: 1
  - dice: [6]
  - fight: baltic-sz
  - refused: {withdraw: {to: germany, round: 1}}
  - withdraw: {to: germany, round: 2}
  - expect: {units: {baltic-sz: {uk: {fighter: 1}, germany: {submarine: 1}}}}
---
title: Troops land past a pen that planes attack
base: classic
rules: [elf.sub-pens]
turn: uk
phase: combat-move
units: {baltic-sz: {germany: {sub_pen: 1, submarine: 1}}, eastern-europe: {}}
play:
  - move: {units: {fighter: 2}, path: united-kingdom > north-sea-sz > baltic-sz}
  - move: {units: {infantry: 2}, path: united-kingdom > north-sea-sz > baltic-sz > eastern-europe}
  - expect: {owners: {eastern-europe: uk}}
