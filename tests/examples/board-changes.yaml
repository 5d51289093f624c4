title: A territory's value is what it pays
base: classic
values: {Caucasus: 9}
play:
  - end: turn
  - expect: {money: {ussr: 54}}
---
title: The order of play, with powers that have no turn
base: classic
order: [japan, germany, uk, ussr, usa]
sit-out: [germany, usa]
play:
  - expect: {turn: japan}
  - end: turn
  - expect: {turn: uk}
  - end: turn
  - end: turn
  - expect: {round: 2, turn: japan}
---
title: A power that changes sides fights its old allies
base: classic
sides: {ussr: axis}
phase: combat-move
play:
  - move: {units: {infantry: 1}, path: [caucasus, persia]}
  - expect: {owners: {persia: ussr}}
---
title: Cash is lost with the capital, wherever that is
base: classic
capitals: {uk: persia}
turn: germany
phase: combat-move
owners: {syria-iraq: germany}
units: {syria-iraq: {germany: {infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: [syria-iraq, persia]}
  - expect: {money: {uk: 0, germany: 62}}
---
title: Land is liberated for the power whose homeland it is
base: classic
homelands: {persia: usa}
owners: {persia: japan}
phase: combat-move
play:
  - move: {units: {infantry: 1}, path: [caucasus, persia]}
  - expect: {owners: {persia: usa}}
---
title: After a fresh start, the owners given are the first, and their factories have no limit
base: classic
empty: true
fresh-start: true
owners: {persia: japan, caucasus: ussr}
money: {ussr: 15}
phase: purchase
units: {caucasus: {ussr: {infantry: 1, factory: 1}}}
play:
  - buy: {infantry: 5}
  - end: phase
  - move: {units: {infantry: 1}, path: [caucasus, persia]}
  - end: phase
  - end: phase
  - end: phase
  - place: {space: caucasus, units: {infantry: 5}}
  - expect: {owners: {persia: ussr, india: neutral, japan: japan}, units: {russia: {}}}
