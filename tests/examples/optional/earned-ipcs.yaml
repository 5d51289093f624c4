title: Income follows the purchase, and a conquest does not pay yet
base: classic
rules: [thompson.earned-ipcs]
phase: purchase
units: {ukraine: {}}
play:
  - buy: {infantry: 8}
  - refused: {buy: {infantry: 1}}
  - end: phase
  - expect: {money: {ussr: 24}}
  - move: {units: {infantry: 1}, path: [caucasus, ukraine]}
  - end: phase
  - end: phase
  - end: phase
  - place: {space: russia, units: {infantry: 8}}
  - end: turn
  - expect: {owners: {ukraine: ussr}, money: {ussr: 24}}
---
title: The income pays a fee in the same turn
base: classic
rules: [thompson.earned-ipcs]
phase: purchase
money: {ussr: 0}
play:
  - end: phase
  - move: {units: {infantry: 1}, path: [caucasus, turkey]}
  - expect: {money: {ussr: 21}}
---
title: A set-up after the purchase has collected already
base: classic
rules: [thompson.earned-ipcs]
phase: place
play:
  - end: turn
  - expect: {money: {ussr: 24}}
