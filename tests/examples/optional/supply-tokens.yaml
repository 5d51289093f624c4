title: Nobody collects in round 1, and the USSR collects as round 2 begins
base: classic
rules: [tmi.supply-tokens]
play:
  - expect: {money: {ussr: 24}}
  - end: turn
  - expect: {money: {ussr: 24, germany: 32}}
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - expect: {round: 2, phase: research, money: {ussr: 48, germany: 32, usa: 36}}
  - end: turn
  - expect: {money: {ussr: 48, germany: 64}}
---
title: Land lost before your turn pays nothing, and a conquest does not pay yet
base: classic
rules: [tmi.supply-tokens]
round: 2
phase: combat-move
money: {ussr: 0, germany: 0}
units: {ukraine: {}}
play:
  - move: {units: {infantry: 1}, path: [caucasus, ukraine]}
  - end: turn
  - expect: {money: {ussr: 0, germany: 29}}
---
title: A set-up at the beginning of a later turn collects at once, with or without research
base: classic
rules: [tmi.supply-tokens, third.no-research]
round: 3
play:
  - expect: {phase: purchase, money: {ussr: 48}}
---
title: A power without its capital collects nothing
base: classic
rules: [tmi.supply-tokens]
round: 2
turn: [usa]
phase: place
money: {ussr: 0}
owners: {russia: germany}
units: {russia: {}}
play:
  - end: turn
  - expect: {money: {ussr: 0, usa: 36}}
---
title: The Soviet penalty is judged when the income is collected
base: classic
rules: [tmi.supply-tokens, tmi.economic-penalty]
turn: [usa]
phase: place
money: {ussr: 0}
units: {karelia: {uk: {infantry: 1}}}
play:
  - end: turn
  - expect: {money: {ussr: 21}}
