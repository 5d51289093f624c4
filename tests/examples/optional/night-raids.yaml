title: At night the gun hits on a total of 2 or 3
base: classic
rules: [max.night-bombers]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {fighter: 2, aa_gun: 1, factory: 1}}
  united-kingdom: {uk: {bomber: 4}}
play:
  - move: {units: {bomber: 4}, path: [united-kingdom, north-sea-sz, western-europe], mission: night-raid}
  - end: phase
  - dice: [1, 1, 2, 1, 1, 3, 2, 2, 6, 6]
  - raid: western-europe
  - expect: {money: {germany: 20}, units: {western-europe: {uk: {bomber: 2}, germany: {fighter: 2, aa_gun: 1, factory: 1}}}}
---
title: Night dice count 1, 2, 1, 2, 3 and 6, a heavy bomber's too
base: classic
rules: [max.night-bombers]
turn: uk
phase: combat-move
technologies: {uk: [heavy-bombers]}
units:
  western-europe: {germany: {factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - move: {units: {bomber: 2}, path: [united-kingdom, north-sea-sz, western-europe], mission: night-raid}
  - end: phase
  - dice: [1, 2, 3, 4, 5, 6]
  - raid: western-europe
  - expect: {money: {germany: 17}}
---
title: The gun's total and the dice are options
base: classic
rules: [{max.night-bombers: {gun_total: 5, damage_3: 9}}]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {fighter: 2, aa_gun: 1, factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - move: {units: {bomber: 2}, path: [united-kingdom, north-sea-sz, western-europe], mission: night-raid}
  - end: phase
  - dice: [2, 3, 3, 3, 3]
  - raid: western-europe
  - expect: {money: {germany: 23}}
---
title: Only Germany and Britain fly by night
base: classic
rules: [max.night-bombers]
turn: usa
phase: combat-move
units: {united-kingdom: {usa: {bomber: 1}}, western-europe: {germany: {factory: 1}}}
play:
  - refused: {move: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe], mission: night-raid}}
    rule: max.night-bombers
---
title: No escorts and no ordinary interceptors
base: classic
rules: [max.night-bombers, max.interceptors]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {fighter: 2, aa_gun: 1, factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - refused: {move: {units: {bomber: 1, fighter: 1}, path: [united-kingdom, north-sea-sz, western-europe], mission: night-raid}}
    rule: max.night-bombers
  - move: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe], mission: night-raid}
  - raid: {units: {fighter: 1}, path: [united-kingdom, north-sea-sz, western-europe]}
  - refused: {end: phase}
  - take-back: last
  - end: phase
  - dice: [1, 3, 5]
  - raid: western-europe
  - expect: {money: {germany: 29}}
---
title: A gun on the way fires at day and night bombers apart
base: classic
rules: [max.night-bombers]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {aa_gun: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
  germany: {germany: {factory: 1}}
play:
  - raid: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe, germany]}
  - move: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe, germany], mission: night-raid}
  - dice: [1, 1, 3, 5]
  - end: phase
  - raid: germany
  - expect: {money: {germany: 29}, units: {germany: {germany: {factory: 1}, uk: {bomber: 1}}}}
---
title: Radar hits on 2 to 4 at night, with real dice under Low Luck
base: classic
rules: [max.night-bombers, elf.technology, club.low-luck]
turn: uk
phase: combat-move
technologies: {germany: [radar]}
units:
  western-europe: {germany: {fighter: 2, aa_gun: 1, factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - move: {units: {bomber: 2}, path: [united-kingdom, north-sea-sz, western-europe], mission: night-raid}
  - end: phase
  - dice: [2, 2, 2, 3, 6]
  - raid: western-europe
  - expect: {money: {germany: 26}, units: {western-europe: {uk: {bomber: 1}, germany: {fighter: 2, aa_gun: 1, factory: 1}}}}
---
title: One piece of artillery fires at a night raid, as a gun would
base: classic
rules: [max.night-bombers, realism.artillery]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {artillery: 2, factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - move: {units: {bomber: 2}, path: [united-kingdom, north-sea-sz, western-europe], mission: night-raid}
  - end: phase
  - dice: [1, 2, 2, 2, 4]
  - raid: western-europe
  - expect: {money: {germany: 30}}
---
title: An atomic bomb dropped by night counts in full
base: classic
rules: [max.night-bombers, tmi.technology-b]
turn: uk
phase: purchase
technologies: {uk: [atomic]}
units:
  western-europe: {germany: {factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - use: atomic-bomb
  - end: phase
  - move: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe], mission: night-raid}
  - end: phase
  - dice: 3
  - raid: western-europe
  - choose: factory
  - expect: {money: {germany: 14}}
---
title: Germany buys night fighters for 14
base: classic
rules: [max.night-fighters]
turn: germany
phase: purchase
play:
  - buy: {night fighter: 2}
  - expect: {money: {germany: 4}}
---
title: Nobody else buys night fighters
base: classic
rules: [max.night-fighters]
turn: uk
phase: purchase
play:
  - refused: {buy: {night_fighter: 1}}
    rule: max.night-fighters
---
title: Night fighters hit on 2 before AA fire, and bombers on a total of 2 or 3
base: classic
rules: [max.night-fighters]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {fighter: 1, night_fighter: 2, aa_gun: 1, factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - move: {units: {bomber: 2}, path: [united-kingdom, north-sea-sz, western-europe], mission: night-raid}
  - end: phase
  - dice: [2, 3, 1, 2, 1, 3, 6, 6, 4]  # interceptors, bombers, the gun, bombs
  - raid: western-europe
  - expect: {money: {germany: 30}, units: {western-europe: {uk: {bomber: 1}, germany: {fighter: 1, night_fighter: 1, aa_gun: 1, factory: 1}}}}
---
title: Night fighters intercept by day too
base: classic
rules: [max.night-fighters]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {night_fighter: 1, factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - raid: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe]}
  - end: phase
  - dice: [2, 1]
  - raid: western-europe
  - expect: {money: {germany: 32}, units: {western-europe: {germany: {factory: 1}}}}
---
title: The night fighters' price and the bombers' total are options
base: classic
rules: [{max.night-fighters: {price: 10, bomber_total: 7}}]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {night_fighter: 1, factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - move: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe], mission: night-raid}
  - end: phase
  - dice: [6, 3, 4, 1]
  - raid: western-europe
  - expect: {units: {western-europe: {uk: {bomber: 1}, germany: {factory: 1}}}}
  - dice: 6
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: phase
  - buy: {night_fighter: 3}
  - expect: {money: {germany: 1}}
