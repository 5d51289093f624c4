title: Interceptors hit on 2, raiders on 1, and then the gun fires
base: classic
rules: [max.interceptors]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {fighter: 2, aa_gun: 1, factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - raid: {units: {fighter: 1, bomber: 2}, path: [united-kingdom, north-sea-sz, western-europe]}
  - end: phase
  - dice: [2, 3, 1, 2, 2, 6, 6, 4, 5]  # interceptors, raiders, the gun, bombs
  - raid: western-europe
  - choose: intercept
  - casualties: {fighter: 1}
  - expect: {money: {germany: 23}, units: {western-europe: {uk: {bomber: 2}, germany: {fighter: 1, aa_gun: 1, factory: 1}}}}
---
title: Fighters that stay down are safe, and the gun fires at escorts too
base: classic
rules: [max.interceptors]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {fighter: 2, aa_gun: 1, factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - raid: {units: {fighter: 1, bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe]}
  - end: phase
  - dice: [6, 1, 3]
  - raid: western-europe
  - choose: hold
  - casualties: {fighter: 1}
  - expect: {money: {germany: 29}, units: {western-europe: {uk: {bomber: 1}, germany: {fighter: 2, aa_gun: 1, factory: 1}}}}
---
title: Only some intercept, and a bomber that is hit still fires
base: classic
rules: [max.interceptors]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {fighter: 2, aa_gun: 1, factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - raid: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe]}
  - end: phase
  - dice: 1
  - raid: western-europe
  - choose: {option: intercept, units: {fighter: 1}}
  - expect: {money: {germany: 32}, units: {western-europe: {germany: {fighter: 1, aa_gun: 1, factory: 1}}}}
---
title: Escorts may go first, but not alone
base: classic
rules: [max.interceptors]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {fighter: 2, aa_gun: 1, factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - raid: {units: {fighter: 1}, path: [united-kingdom, north-sea-sz, western-europe]}
  - refused: {end: phase}
    rule: max.interceptors
  - raid: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe]}
  - end: phase
  - expect: {phase: combat}
---
title: No escort where no bomber can come
base: classic
rules: [max.interceptors]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {fighter: 2, aa_gun: 1, factory: 1}}
  united-kingdom: {uk: {fighter: 1}}
play:
  - refused: {raid: {units: {fighter: 1}, path: [united-kingdom, north-sea-sz, western-europe]}}
    rule: max.interceptors
---
title: With other numbers, the gun first and no fire from bombers
base: classic
rules: [{max.interceptors: {gun_first: true, bombers_hit_on: 0, interceptors_hit_on: 3, escorts_hit_on: 2}}]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {fighter: 2, aa_gun: 1, factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - raid: {units: {fighter: 1, bomber: 2}, path: [united-kingdom, north-sea-sz, western-europe]}
  - end: phase
  - dice: [1, 6, 6, 3, 4, 2, 5]  # the gun, interceptors, the escort, bombs
  - raid: western-europe
  - casualties: {bomber: 1}
  - casualties: {fighter: 1}
  - expect: {money: {germany: 27}, units: {western-europe: {uk: {bomber: 1}, germany: {fighter: 1, aa_gun: 1, factory: 1}}}}
---
title: Troops walk in when the last defender falls in the air
base: classic
rules: [max.interceptors]
turn: germany
phase: combat-move
units: {karelia: {ussr: {fighter: 1, factory: 1}}}
play:
  - raid: {units: {bomber: 1}, path: [germany, eastern-europe, karelia]}
  - move: {units: {infantry: 1}, path: [ukraine, karelia]}
  - end: phase
  - dice: [6, 1, 2]
  - raid: karelia
  - choose: intercept
  - expect: {owners: {karelia: germany}, money: {ussr: 22}}
---
title: An interceptor that survives defends on the ground too
base: classic
rules: [max.interceptors]
turn: germany
phase: combat-move
units: {karelia: {ussr: {fighter: 1, factory: 1}}}
play:
  - raid: {units: {bomber: 1}, path: [germany, eastern-europe, karelia]}
  - move: {units: {infantry: 1}, path: [ukraine, karelia]}
  - end: phase
  - dice: [6, 6, 2, 6, 4]
  - fight: karelia
  - expect: {money: {ussr: 22}, units: {karelia: {germany: {bomber: 1}, ussr: {fighter: 1, factory: 1}}}}
---
title: A downed interceptor's pilot may be saved
base: classic
rules: [max.interceptors, max.pilots-over-land]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {fighter: 1, factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - raid: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe]}
  - end: phase
  - dice: [2, 1]
  - raid: western-europe
  - choose: intercept
  - dice: 3
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: phase
  - buy: {fighter: 1}
  - expect: {money: {germany: 24}}
---
title: Under Low Luck three interceptors are one sure hit
base: classic
rules: [max.interceptors, club.low-luck]
turn: uk
phase: combat-move
units:
  western-europe: {germany: {fighter: 3, factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - raid: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe]}
  - dice: 6
  - end: phase
  - fight: western-europe
  - expect: {money: {germany: 32}, units: {western-europe: {germany: {fighter: 3, factory: 1}}}}
