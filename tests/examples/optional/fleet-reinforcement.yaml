title: "J59: Britain collects 80, buys 2 fighters for its carrier, and has 56 left"
base: europe-pacific
rules: [joined.fleet-reinforcement]
round: 2
phase: place
money: {uk: 0}
play:
  - end: turn
  - choose: reinforce
  - refused: {buy: {battleship: 1, submarine: 1}}
  - refused: {buy: {infantry: 1}, rule: joined.fleet-reinforcement}
  - buy: {fighter: 2}
  - end: phase
  - refused: {place: {units: {fighter: 2}, space: new-south-wales}}
  - place: {units: {fighter: 2}, space: sz-50}
  - end: phase
  - refused: {buy: {bomber: 1}}
  - buy: {transport: 1, armor: 1, infantry: 2}
  - refused: {put-back: {transport: 1}}
  - end: phase
  - place: {units: {armor: 1}, space: sz-11}
  - refused: {place: {units: {infantry: 2}, space: sz-11}}
  - place: {units: {transport: 1}, space: sz-11}
  - place: {units: {infantry: 2}, space: sz-11}
  - end: phase
  - expect: {round: 2, turn: [ussr, uk, usa, china], phase: purchase, money: {uk: 56, usa: 96}}
  - end: phase
  - end: phase
  - end: phase
  - move: {units: {carrier: 1, fighter: 2}, path: sz-50 > sz-49}
---
title: "J59: the sum is an option, and the chance comes once"
base: europe-pacific
rules: [{joined.fleet-reinforcement: {most: 8}}]
round: 2
phase: place
play:
  - end: turn
  - choose: reinforce
  - expect: {money: {uk: 8}}
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - refused: {choose: reinforce}
  - expect: {round: 3, turn: [ussr, uk, usa, china]}
