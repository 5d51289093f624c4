title: A factory is not for sale, and the old ones work
base: classic
rules: [printed.no-new-factories]
phase: purchase
play:
  - refused: {buy: {factory: 1}}
    rule: printed.no-new-factories
  - buy: {aa_gun: 1, infantry: 1}
---
title: A bid buys no factory
base: classic
rules: [printed.no-new-factories, club.bidding]
play:
  - choose: {number: 20}
  - choose: {number: 15}
  - refused: {buy: {factory: 1}}
    rule: printed.no-new-factories
