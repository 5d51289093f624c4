title: Heavy units cost 5 and 7, and need the technology
base: classic
rules: [realism.technology]
turn: germany
phase: purchase
technologies: {germany: [industrial]}
play:
  - buy: {heavy_infantry: 1, heavy_tank: 1}
  - expect: {money: {germany: 20}}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - place: {space: germany, units: {heavy_infantry: 1, heavy_tank: 1}}
  - end: turn
  - end: phase
  - refused: {buy: {heavy_tank: 1}, rule: realism.technology}
---
title: A hit reduces heavy infantry, which still fires at 3 in that round
base: classic
rules: [realism.technology]
turn: ussr
phase: combat-move
units:
  karelia: {ussr: {armor: 2}}
  ukraine: {germany: {heavy_infantry: 1}}
play:
  - move: {units: {armor: 2}, path: karelia > ukraine}
  - end: phase
  - dice: 6
  - dice: [3, 6, 3]
  - fight: ukraine
  - retreat: yes
  - expect: {units: {ukraine: {germany: {infantry: 1}}}}
  - expect: {units: {karelia: {ussr: {armor: 1}}}}
---
title: Two hits in one volley kill it
base: classic
rules: [realism.technology]
turn: ussr
phase: combat
units:
  ukraine: {ussr: {armor: 2}, germany: {heavy_infantry: 1}}
play:
  - dice: 6
  - dice: [3, 3]
  - fight: ukraine
  - expect: {units: {ukraine: {ussr: {armor: 2}}}}
---
title: A heavy tank attacks at 4 and steps down to armor
base: classic
rules: [realism.technology]
turn: ussr
phase: combat
units:
  ukraine: {ussr: {heavy_tank: 1}, germany: {infantry: 1}}
play:
  - dice: 6
  - dice: [4, 2]
  - fight: ukraine
  - expect: {units: {ukraine: {ussr: {armor: 1}}}}
---
title: Once reduced it fights at the ordinary number
base: classic
rules: [realism.technology]
turn: ussr
phase: combat
units:
  ukraine: {ussr: {heavy_tank: 1}, germany: {infantry: 1}}
play:
  - dice: 1
  - dice: [6, 2, 4, 2]
  - fight: ukraine
  - expect: {units: {ukraine: {germany: {infantry: 1}}}}
---
title: The owner may put both hits on either heavy unit
base: classic
rules: [realism.technology]
turn: ussr
phase: combat-move
units:
  karelia: {ussr: {armor: 2}}
  ukraine: {germany: {heavy_infantry: 1, heavy_tank: 1}}
play:
  - move: {units: {armor: 2}, path: karelia > ukraine}
  - end: phase
  - dice: 6
  - dice: [3, 3]
  - fight: ukraine
  - choose: damage-heavy_tank
  - casualties: {heavy_tank: 1}
  - retreat: yes
  - expect: {units: {ukraine: {germany: {heavy_infantry: 1}}}}
---
title: An artillery hit is one hit, and it fires at full value in that round
base: classic
rules: [realism.technology, realism.artillery]
turn: ussr
phase: combat-move
units:
  karelia: {ussr: {artillery: 1, infantry: 1}}
  ukraine: {germany: {heavy_infantry: 1}}
play:
  - move: {units: {artillery: 1, infantry: 1}, path: karelia > ukraine}
  - end: phase
  - dice: 6
  - dice: [2, 6, 3]
  - fight: ukraine
  - retreat: yes
  - expect: {units: {ukraine: {germany: {infantry: 1}}}}
  - expect: {units: {karelia: {ussr: {artillery: 1}}}}
---
title: A hit in the opening fire reduces it before the first round
base: classic
rules: [realism.technology, max.artillery-bombardment]
turn: ussr
phase: combat-move
units:
  karelia: {ussr: {artillery: 1}}
  ukraine: {germany: {heavy_infantry: 1}}
play:
  - move: {units: {artillery: 1}, path: karelia > ukraine}
  - end: phase
  - dice: 6
  - dice: [2, 6, 3]
  - fight: ukraine
  - retreat: yes
  - expect: {units: {ukraine: {germany: {infantry: 1}}}}
  - expect: {units: {karelia: {ussr: {artillery: 1}}}}
---
title: Defending heavy infantry picks any land unit on a 1
base: classic
rules: [realism.technology, realism.combat-losses]
turn: ussr
phase: combat-move
units:
  karelia: {ussr: {infantry: 1, armor: 1, fighter: 1}}
  ukraine: {germany: {heavy_infantry: 1}}
play:
  - move: {units: {infantry: 1, armor: 1, fighter: 1}, path: karelia > ukraine}
  - end: phase
  - dice: 6
  - dice: [6, 6, 6, 1]
  - fight: ukraine
  - retreat: yes
  - expect: {units: {karelia: {ussr: {infantry: 1}}}}
---
title: Heavy infantry takes both infantry hits before armor takes one
base: classic
rules: [realism.technology, realism.combat-losses]
turn: ussr
phase: combat-move
units:
  karelia: {ussr: {infantry: 2}}
  ukraine: {germany: {heavy_infantry: 1, armor: 1}}
play:
  - move: {units: {infantry: 2}, path: karelia > ukraine}
  - end: phase
  - dice: 6
  - dice: [1, 1]
  - fight: ukraine
  - retreat: yes
  - expect: {units: {ukraine: {germany: {armor: 1}}}}
---
title: Units converted at a factory leave, and come back outside its limit
base: classic
rules: [realism.technology]
turn: germany
phase: purchase
technologies: {germany: [industrial]}
units:
  libya: {germany: {infantry: 2, armor: 1, factory: 1}}
play:
  - use: {offer: convert, space: libya}
  - choose: {option: convert, units: {infantry: 1, armor: 1}}
  - refused: {use: {offer: convert, space: ukraine}}
  - buy: {infantry: 1}
  - expect: {money: {germany: 25}}
  - expect: {units: {libya: {germany: {infantry: 1, factory: 1}}}}
  - end: phase
  - refused: {use: {offer: convert, space: libya}}
  - end: phase
  - end: phase
  - end: phase
  - place: {space: libya, units: {infantry: 1}}
  - expect: {units: {libya: {germany: {infantry: 2, heavy_infantry: 1, heavy_tank: 1, factory: 1}}}}
---
title: An ally's factory will do, and the price is an option
base: classic
rules: [{realism.technology: {conversion_price: 3}}]
turn: uk
phase: purchase
technologies: {uk: [industrial]}
units:
  karelia: {ussr: {factory: 1}, uk: {armor: 1}}
play:
  - use: {offer: convert, space: karelia}
  - expect: {money: {uk: 27}}
---
title: Heavy infantry ships as usual, but never flies
base: classic
rules: [realism.technology, third.paratroopers]
turn: uk
phase: combat-move
units:
  united-kingdom: {uk: {heavy_infantry: 2, bomber: 1}}
  north-sea-sz: {uk: {transport: 1}}
play:
  - refused: {move: {units: {heavy_infantry: 1, bomber: 1}, path: united-kingdom > north-sea-sz > western-europe, mission: airlift}}
    rule: realism.technology
  - move: {units: {heavy_infantry: 2}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
