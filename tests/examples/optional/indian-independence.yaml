title: Three units or more bring all 3
# Same without: India pays in full
base: classic
rules: [max.indian-independence]
round: 2
turn: uk
phase: place
money: {uk: 0}
units:
  india: {uk: {infantry: 3, armor: 1}}
play:
  - end: turn
  - expect: {money: {uk: 30}}
---
title: Two units bring 2
base: classic
rules: [max.indian-independence]
round: 2
turn: uk
phase: place
money: {uk: 0}
units:
  india: {uk: {infantry: 1, armor: 1}}
play:
  - end: turn
  - expect: {money: {uk: 29}}
---
title: One unit brings 1, and planes, guns and allies nothing
base: classic
rules: [max.indian-independence]
round: 2
turn: uk
phase: place
money: {uk: 0}
units:
  india: {uk: {infantry: 1, fighter: 1, aa_gun: 1}, usa: {infantry: 2}}
play:
  - end: turn
  - expect: {money: {uk: 28}}
---
title: With none, a 3 brings nothing
base: classic
rules: [max.indian-independence]
round: 2
turn: uk
phase: place
money: {uk: 0}
units:
  india: {}
play:
  - dice: [3]
  - end: turn
  - expect: {money: {uk: 27}}
---
title: With none, a 4 brings 1, under Low Luck too
base: classic
rules: [max.indian-independence, club.low-luck]
round: 2
turn: uk
phase: place
money: {uk: 0}
units:
  india: {}
play:
  - dice: [4]
  - end: turn
  - expect: {money: {uk: 28}}
---
title: Artillery and paratroopers count
base: classic
rules: [max.indian-independence, max.artillery, elf.paratroopers]
round: 2
turn: uk
phase: place
money: {uk: 0}
units:
  india: {uk: {artillery: 1, paratrooper: 1}}
play:
  - end: turn
  - expect: {money: {uk: 29}}
---
title: The Axis gets the same terms
base: classic
rules: [max.indian-independence]
round: 2
turn: japan
phase: place
money: {japan: 0}
owners: {india: japan}
units:
  india: {japan: {infantry: 1}}
play:
  - end: turn
  - expect: {money: {japan: 26}}
---
title: It is judged when earned IPCs are collected
base: classic
rules: [max.indian-independence, thompson.earned-ipcs]
round: 2
turn: uk
phase: purchase
money: {uk: 0}
units:
  india: {}
play:
  - dice: [6]
  - end: phase
  - expect: {money: {uk: 28}}
---
title: No die is rolled for income that is put off
# Same without: nothing is collected
base: classic
rules: [max.indian-independence, tmi.supply-tokens]
round: 1
turn: uk
phase: place
money: {uk: 0}
units:
  india: {}
play:
  - dice: [6]
  - end: turn
  - expect: {money: {uk: 0}}
---
title: Without a capital there is no windfall
# Same without: nothing is collected
base: classic
rules: [max.indian-independence]
round: 2
turn: uk
phase: place
money: {uk: 0}
owners: {united-kingdom: germany}
units:
  india: {}
play:
  - dice: [6]
  - end: turn
  - expect: {money: {uk: 0}}
---
title: The figures can be changed
base: classic
rules: [{max.indian-independence: {roll: 2, windfall: 2}}]
round: 2
turn: uk
phase: place
money: {uk: 0}
units:
  india: {}
play:
  - dice: [2]
  - end: turn
  - expect: {money: {uk: 29}}
