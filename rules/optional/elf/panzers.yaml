title: Panzers
description: >-
  Germany may buy one panzer a turn. It costs 6, attacks at 4, defends at 5 and moves 2.
rulings:
  - A panzer is armor for every other rule. It blitzes, and fills a transport.
  - The limit is on buying, so a bid may include one panzer too.
options:
  price: {label: Price, default: 6, min: 1}
  attack: {label: Attacks at, default: 4, min: 1, max: 6}
  defense: {label: Defends at, default: 5, min: 1, max: 6}
  move: {label: Moves, default: 2, min: 1, max: 4}
  limit: {label: Most bought in a turn, default: 1, min: 1}
units:
  panzer:
    name: panzer
    kind-of: armor
    cost: price
    attack: attack
    defense: defense
    move: move
    only: [germany]
    per-turn: limit
