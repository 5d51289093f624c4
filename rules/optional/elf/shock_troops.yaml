title: Shock troops
description: >-
  Germany may buy two units of shock troops a turn. They cost 4, attack and defend at 2, and move 2.
rulings:
  - They are infantry for every other rule, and two fit on a transport.
  - Only armor blitzes, so they stop in the first enemy territory that they enter.
options:
  price: {label: Price, default: 4, min: 1}
  attack: {label: Attack at, default: 2, min: 1, max: 6}
  defense: {label: Defend at, default: 2, min: 1, max: 6}
  move: {label: Move, default: 2, min: 1, max: 4}
  limit: {label: Most bought in a turn, default: 2, min: 1}
units:
  shock_troops:
    name: shock troops
    kind-of: infantry
    cost: price
    attack: attack
    defense: defense
    move: move
    only: [germany]
    per-turn: limit
