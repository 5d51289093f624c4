title: The first Soviet turn buys, moves, places and collects, but never attacks
base: classic
rules: [printed.soviet-restricted]
play:
  - end: phase
  - buy: {infantry: 8}
  - end: phase
  - expect: {phase: noncombat-move}
  - refused: {move: {units: {infantry: 3}, path: [karelia, ukraine]}}
    rule: printed.soviet-restricted
  - refused: {fight: ukraine}
    rule: printed.soviet-restricted
  - move: {units: {infantry: 3}, path: [caucasus, karelia]}
  - end: phase
  - place: {space: russia, units: {infantry: 8}}
  - end: turn
  - expect: {money: {ussr: 24}}
  - end: phase
  - end: phase
  - expect: {turn: [germany], phase: combat-move}
---
title: The USSR attacks in round 2
base: classic
rules: [printed.soviet-restricted]
# Same without: the rule ends with round 1.
round: 2
phase: purchase
play:
  - end: phase
  - move: {units: {infantry: 3}, path: [karelia, ukraine]}
  - expect: {phase: combat-move, units: {karelia: {ussr: {armor: 1, fighter: 1, aa_gun: 1, factory: 1}}}}
---
title: A set-up in the combat move starts at the non-combat move
base: classic
rules: [printed.soviet-restricted]
phase: combat-move
play:
  - expect: {phase: noncombat-move}
---
title: A set-up in the combat phase does too
base: classic
rules: [printed.soviet-restricted]
phase: combat
play:
  - expect: {phase: noncombat-move}
