title: Anyone buys them for 4
base: classic
rules: [elf.paratroopers]
phase: purchase
play:
  - buy: {paratrooper: 6}
  - expect: {money: {ussr: 0}}
---
title: Two are dropped, hit on 2 in every round and can't retreat, and the bomber holds its fire
base: classic
rules: [elf.paratroopers]
round: 2
turn: germany
phase: combat-move
units:
  western-europe: {germany: {paratrooper: 3, bomber: 1}}
  united-kingdom: {uk: {infantry: 2}}
play:
  - refused: {move: {units: {paratrooper: 3, bomber: 1}, path: western-europe > north-sea-sz > united-kingdom}}
    rule: elf.paratroopers
  - move: {units: {paratrooper: 2, bomber: 1}, path: western-europe > north-sea-sz > united-kingdom}
  - end: phase
  - dice: [2, 3, 6, 6, 2, 3, 6]
  - fight: united-kingdom
  - refused: {retreat: yes}
  - expect: {units: {united-kingdom: {germany: {paratrooper: 2, bomber: 1}}}}
---
title: On foot they hit on 1
base: classic
rules: [elf.paratroopers]
round: 2
turn: germany
phase: combat-move
units:
  ukraine: {germany: {paratrooper: 1}}
  caucasus: {ussr: {infantry: 1}}
play:
  - move: {units: {paratrooper: 1}, path: ukraine > caucasus}
  - end: phase
  - dice: [2, 1]
  - fight: caucasus
  - expect: {units: {caucasus: {ussr: {infantry: 1}}}}
---
title: AA fire comes before the drop
base: classic
rules: [elf.paratroopers]
round: 2
turn: germany
phase: combat-move
units:
  western-europe: {germany: {paratrooper: 2, bomber: 1}}
  united-kingdom: {uk: {aa_gun: 1}}
play:
  - move: {units: {paratrooper: 2, bomber: 1}, path: western-europe > north-sea-sz > united-kingdom}
  - dice: 1
  - end: phase
  - expect: {units: {united-kingdom: {uk: {aa_gun: 1}}}}
---
title: Ordinary infantry does not fly
base: classic
rules: [elf.paratroopers]
round: 2
turn: germany
phase: combat-move
units:
  western-europe: {germany: {infantry: 1, bomber: 1}}
  united-kingdom: {uk: {infantry: 2}}
play:
  - refused: {move: {units: {infantry: 1, bomber: 1}, path: western-europe > north-sea-sz > united-kingdom, mission: airlift}}
    rule: elf.paratroopers
---
title: Nobody flies in the non-combat move
base: classic
rules: [elf.paratroopers]
round: 2
turn: germany
phase: noncombat-move
units:
  western-europe: {germany: {paratrooper: 1, bomber: 1}}
  united-kingdom: {uk: {infantry: 2}}
play:
  - refused: {move: {units: {paratrooper: 1, bomber: 1}, path: western-europe > germany > eastern-europe}}
---
title: They ship as infantry
base: classic
rules: [elf.paratroopers]
round: 2
turn: germany
phase: noncombat-move
units:
  western-europe: {germany: {paratrooper: 2, infantry: 1}}
  united-kingdom: {uk: {infantry: 2}}
play:
  - refused: {move: {units: {paratrooper: 2, infantry: 1}, path: western-europe > baltic-sz}}
  - move: {units: {paratrooper: 1, infantry: 1}, path: western-europe > baltic-sz > finland-norway}
---
title: With the option, a bomber carries one infantry, with no bonus
base: classic
rules: [{elf.paratroopers: {any_infantry: true}}]
round: 2
turn: germany
phase: combat-move
units:
  western-europe: {germany: {infantry: 2, bomber: 1}}
  united-kingdom: {uk: {infantry: 1}}
play:
  - refused: {move: {units: {infantry: 2, bomber: 1}, path: western-europe > north-sea-sz > united-kingdom}}
    rule: elf.paratroopers
  - move: {units: {infantry: 1, bomber: 1}, path: western-europe > north-sea-sz > united-kingdom}
  - end: phase
  - dice: [2, 1]
  - fight: united-kingdom
  - expect: {units: {united-kingdom: {uk: {infantry: 1}, germany: {bomber: 1}}}}
---
title: Shock troops fly as infantry, and don't blitz
base: classic
rules: [{elf.paratroopers: {any_infantry: true}}, elf.shock-troops]
round: 2
turn: germany
phase: combat-move
units:
  western-europe: {germany: {shock_troops: 1, bomber: 1}}
  united-kingdom: {uk: {infantry: 2}}
  libya: {germany: {shock_troops: 1}}
play:
  - move: {units: {shock_troops: 1, bomber: 1}, path: western-europe > north-sea-sz > united-kingdom}
  - refused: {move: {units: {shock_troops: 1}, path: libya > french-equatorial-africa > belgian-congo}}
    rule: C3.4
---
title: Heavy infantry and artillery never fly
base: classic
rules: [{elf.paratroopers: {any_infantry: true}}, realism.technology, max.artillery]
round: 2
turn: germany
phase: combat-move
units:
  western-europe: {germany: {heavy_infantry: 1, artillery: 1, infantry: 1, bomber: 1}}
  united-kingdom: {uk: {infantry: 2}}
play:
  - refused: {move: {units: {heavy_infantry: 1, bomber: 1}, path: western-europe > north-sea-sz > united-kingdom, mission: airlift}}
  - refused: {move: {units: {artillery: 1, bomber: 1}, path: western-europe > north-sea-sz > united-kingdom, mission: airlift}}
  - move: {units: {infantry: 1, bomber: 1}, path: western-europe > north-sea-sz > united-kingdom}
---
title: A Spruce Goose drop earns the bonus too
base: classic
rules: [elf.paratroopers, thompson.spruce-goose]
round: 2
turn: germany
phase: combat-move
technologies: {germany: [thompson.spruce-goose]}
units:
  western-europe: {germany: {paratrooper: 1, infantry: 1, bomber: 1}}
  united-kingdom: {uk: {infantry: 1}}
play:
  - move: {units: {paratrooper: 1, infantry: 1, bomber: 1}, path: western-europe > north-sea-sz > united-kingdom}
  - end: phase
  - dice: [2, 2, 6]
  - fight: united-kingdom
  - expect: {units: {united-kingdom: {germany: {paratrooper: 1, infantry: 1, bomber: 1}}}}
---
title: Their move on foot is an option
base: classic
rules: [{elf.paratroopers: {move: 2}}]
phase: noncombat-move
units: {russia: {ussr: {paratrooper: 1}}}
play:
  - move: {units: {paratrooper: 1}, path: russia > novosibirsk > yakut}
