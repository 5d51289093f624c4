title: Artillery
description: >-
  Any power may buy artillery. It costs 4, attacks and defends at 2, and moves 1.
  On a transport it takes the room of an armor.
reconstructed: true
rulings:
  - "This stands for rule 8 of Max's first volume, which could not be found."
  - Artillery is neither infantry nor armor for other rules, and gives infantry no bonus.
options:
  price: {label: Price, default: 4, min: 1, reconstructed: true}
  attack: {label: Attacks at, default: 2, min: 1, max: 6, reconstructed: true}
  defense: {label: Defends at, default: 2, min: 1, max: 6, reconstructed: true}
  move: {label: Moves, default: 1, min: 1, max: 4, reconstructed: true}
units:
  artillery:
    name: artillery
    plural: artillery
    domain: land
    cost: price
    attack: attack
    defense: defense
    move: move
    carried-as: armor
