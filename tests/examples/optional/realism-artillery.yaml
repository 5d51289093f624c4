title: It replaces the AA gun in the set-up and in the shop
base: classic
rules: [realism.artillery]
turn: uk
phase: purchase
play:
  - expect: {units: {united-kingdom: {uk: {infantry: 2, armor: 1, fighter: 2, bomber: 1, artillery: 1, factory: 1}}}}
  - refused: {buy: {aa_gun: 1}, rule: realism.artillery}
  - buy: {artillery: 2}
  - expect: {money: {uk: 20}}
---
title: The attacker's fires first, and its victim never fires
base: classic
rules: [realism.artillery]
turn: ussr
phase: combat
units:
  ukraine: {ussr: {artillery: 1}, germany: {artillery: 1}}
play:
  - dice: 1
  - dice: [2]
  - fight: ukraine
  - expect: {units: {ukraine: {ussr: {artillery: 1}}}}
---
title: The defender's fires before the other attackers
base: classic
rules: [realism.artillery]
turn: ussr
phase: combat
units:
  ukraine: {ussr: {armor: 1}, germany: {artillery: 1}}
play:
  - dice: 1
  - dice: [2]
  - fight: ukraine
  - expect: {units: {ukraine: {germany: {artillery: 1}}}}
---
title: It fires first in every round, and only once in each
base: classic
rules: [realism.artillery]
turn: ussr
phase: combat
units:
  ukraine: {ussr: {artillery: 1}, germany: {infantry: 1}}
play:
  - dice: 1
  - dice: [3, 6, 2]
  - fight: ukraine
  - expect: {units: {ukraine: {ussr: {artillery: 1}}}}
---
title: One fills a transport, and is silent in the first round of a landing
base: classic
rules: [realism.artillery]
turn: uk
phase: combat-move
units:
  united-kingdom: {uk: {artillery: 1, infantry: 2}}
  north-sea-sz: {uk: {transport: 1}}
  western-europe: {germany: {artillery: 1}}
play:
  - refused: {move: {units: {artillery: 1, infantry: 1}, path: united-kingdom > north-sea-sz}}
  - move: {units: {artillery: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - dice: 1
  - fight: western-europe
  - expect: {units: {western-europe: {germany: {artillery: 1}}}}
---
title: It fires from the second round of a landing
base: classic
rules: [realism.artillery]
turn: uk
phase: combat-move
units:
  united-kingdom: {uk: {artillery: 1, infantry: 2}}
  north-sea-sz: {uk: {transport: 1}}
  western-europe: {germany: {artillery: 1}}
play:
  - move: {units: {artillery: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - dice: 1
  - dice: [6]
  - fight: western-europe
  - expect: {units: {western-europe: {uk: {artillery: 1}}}}
---
title: The defender's may fire at the assaulting ships instead
base: classic
rules: [realism.artillery]
turn: uk
phase: combat-move
units:
  united-kingdom: {uk: {artillery: 1, infantry: 2}}
  north-sea-sz: {uk: {transport: 1}}
  western-europe: {germany: {artillery: 1}}
play:
  - move: {units: {infantry: 2}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - dice: 1
  - fight: western-europe
  - choose: ships
  - expect: {units: {north-sea-sz: {}}}
  - expect: {units: {western-europe: {uk: {infantry: 2}}}}
---
title: It ignores overflights, and one piece hits raiders on 1
base: classic
rules: [realism.artillery]
turn: uk
phase: combat-move
units:
  united-kingdom: {uk: {bomber: 2}}
  western-europe: {germany: {artillery: 1}}
  germany: {germany: {artillery: 2, factory: 1}}
play:
  - raid: {units: {bomber: 2}, path: united-kingdom > north-sea-sz > western-europe > germany}
  - dice: 6
  - dice: [1, 2, 4]
  - end: phase
  - raid: germany
  - expect: {money: {germany: 28}}
  - expect: {units: {germany: {uk: {bomber: 1}, germany: {artillery: 2, factory: 1}}}}
---
title: Its numbers are options
base: classic
rules: [{realism.artillery: {attack: 4}}]
turn: ussr
phase: combat
units:
  ukraine: {ussr: {artillery: 1}, germany: {infantry: 1}}
play:
  - dice: 1
  - dice: [4]
  - fight: ukraine
  - expect: {units: {ukraine: {ussr: {artillery: 1}}}}
---
title: Under Low Luck it has a total of its own
base: classic
rules: [realism.artillery, club.low-luck]
turn: ussr
phase: combat
units:
  ukraine: {ussr: {artillery: 3}, germany: {armor: 1}}
play:
  - dice: 1
  - fight: ukraine
  - expect: {units: {ukraine: {ussr: {artillery: 3}}}}
---
title: A set-up's guns are read as artillery, which stacks and stays to defend
base: classic
rules: [realism.artillery]
turn: germany
phase: combat-move
owners: {karelia: germany}
units: {ukraine: {germany: {aa_gun: 2, artillery: 1}}}
play:
  - expect:
      units:
        karelia: {ussr: {infantry: 3, armor: 1, fighter: 1, artillery: 1}, germany: {factory: 1}}
        ukraine: {germany: {artillery: 3}}
