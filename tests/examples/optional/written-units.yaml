title: Germany buys one panzer a turn, for 6
base: classic
rules: [elf.panzers]
turn: germany
phase: purchase
play:
  - {refused: {buy: {panzer: 2}}, rule: elf.panzers}
  - buy: {panzer: 1, armor: 2}
  - {refused: {buy: {panzer: 1}}, rule: elf.panzers}
  - expect: {money: {germany: 16}}
  - put-back: {panzer: 1}
  - buy: {panzer: 1}
---
title: Nobody else buys panzers or shock troops
base: classic
rules: [elf.panzers, elf.shock-troops]
phase: purchase
play:
  - {refused: {buy: {panzer: 1}}, rule: elf.panzers}
  - {refused: {buy: {shock troops: 1}}, rule: elf.shock-troops}
---
title: A panzer blitzes and attacks at 4
base: classic
rules: [elf.panzers]
turn: germany
phase: combat-move
units: {ukraine: {germany: {panzer: 1}}, caucasus: {}, persia: {uk: {infantry: 1}}}
play:
  - move: {units: {panzer: 1}, path: [ukraine, caucasus, persia]}
  - dice: [4, 6]
  - end: phase
  - fight: persia
  - expect: {owners: {caucasus: germany, persia: germany}}
---
title: A panzer defends at 5
base: classic
rules: [elf.panzers]
phase: combat-move
units: {ukraine: {germany: {panzer: 1}}}
play:
  - move: {units: {infantry: 1}, path: [caucasus, ukraine]}
  - dice: 5
  - end: phase
  - fight: ukraine
  - expect: {units: {ukraine: {germany: {panzer: 1}}}}
---
title: A panzer fills a transport
base: classic
rules: [elf.panzers]
turn: germany
phase: noncombat-move
units: {germany: {germany: {panzer: 1, infantry: 1}}}
play:
  - move: {units: {panzer: 1}, path: [germany, baltic-sz]}
  - refused: {move: {units: {infantry: 1}, path: [germany, baltic-sz]}}
  - expect: {units: {baltic-sz: {germany: {transport: 1, submarine: 1, panzer: 1}}}}
---
title: The panzer's price and limit are options, and industrial technology takes 1 off
base: classic
rules: [{elf.panzers: {price: 8, limit: 2}}]
turn: germany
phase: purchase
technologies: {germany: [industrial-technology]}
play:
  - buy: {panzer: 2}
  - expect: {money: {germany: 18}}
---
title: Germany buys two units of shock troops a turn, for 4 each
base: classic
rules: [elf.shock-troops]
turn: germany
phase: purchase
play:
  - buy: {shock_troops: 2}
  - {refused: {buy: {shock_troops: 1}}, rule: elf.shock-troops}
  - expect: {money: {germany: 24}}
---
title: Shock troops move 2 and attack at 2, but don't blitz
base: classic
rules: [elf.shock-troops]
turn: germany
phase: combat-move
units:
  ukraine: {germany: {shock_troops: 1}}
  germany: {germany: {shock_troops: 1}}
  caucasus: {}
  karelia: {ussr: {infantry: 1}}
play:
  - refused: {move: {units: {shock_troops: 1}, path: [ukraine, caucasus, persia]}}
  - move: {units: {shock_troops: 1}, path: [germany, eastern-europe, karelia]}
  - dice: [2, 6]
  - end: phase
  - fight: karelia
  - expect: {owners: {karelia: germany}}
---
title: Two shock troops share a transport
base: classic
rules: [elf.shock-troops]
turn: germany
phase: noncombat-move
units: {germany: {germany: {shock_troops: 2}}}
play:
  - move: {units: {shock_troops: 2}, path: [germany, baltic-sz]}
  - expect: {units: {baltic-sz: {germany: {transport: 1, submarine: 1, shock_troops: 2}}}}
---
title: Artillery costs 4
base: classic
rules: [max.artillery]
phase: purchase
play:
  - buy: {artillery: 5}
  - expect: {money: {ussr: 4}}
---
title: Artillery moves 1 and attacks at 2
base: classic
rules: [max.artillery]
phase: combat-move
units:
  caucasus: {ussr: {artillery: 1}}
  russia: {ussr: {artillery: 1}}
  ukraine: {germany: {infantry: 1}}
play:
  - refused: {move: {units: {artillery: 1}, path: [russia, caucasus, ukraine]}}
  - move: {units: {artillery: 1}, path: [caucasus, ukraine]}
  - dice: [3, 6, 2, 6]
  - end: phase
  - fight: ukraine
  - expect: {owners: {ukraine: ussr}}
---
title: Artillery takes an armor's room on a transport
base: classic
rules: [max.artillery]
turn: germany
phase: noncombat-move
units: {germany: {germany: {artillery: 2, infantry: 1}}}
play:
  - move: {units: {artillery: 1}, path: [germany, baltic-sz]}
  - refused: {move: {units: {artillery: 1}, path: [germany, baltic-sz]}}
  - refused: {move: {units: {infantry: 1}, path: [germany, baltic-sz]}}
  - expect: {units: {baltic-sz: {germany: {transport: 1, submarine: 1, artillery: 1}}}}
---
title: An improved transport costs 10
base: classic
rules: [max.improved-merchant-marine]
phase: purchase
play:
  - buy: {improved_transport: 2}
  - expect: {money: {ussr: 4}}
---
title: An improved transport holds 3 infantry
base: classic
rules: [max.improved-merchant-marine]
turn: germany
phase: noncombat-move
units: {baltic-sz: {germany: {improved_transport: 1}}}
play:
  - refused: {move: {units: {infantry: 4}, path: [germany, baltic-sz]}}
  - move: {units: {infantry: 3}, path: [germany, baltic-sz]}
  - expect: {units: {baltic-sz: {germany: {improved_transport: 1, infantry: 3}}}}
---
title: An improved transport holds 1 infantry beside an armor or an artillery
base: classic
rules: [max.improved-merchant-marine, max.artillery]
turn: germany
phase: noncombat-move
units:
  baltic-sz: {germany: {improved_transport: 2}}
  germany: {germany: {infantry: 3, armor: 1, artillery: 1}}
play:
  - move: {units: {infantry: 2, armor: 1, artillery: 1}, path: [germany, baltic-sz]}
  - refused: {move: {units: {infantry: 1}, path: [germany, baltic-sz]}}
  - expect: {units: {germany: {germany: {infantry: 1}}}}
