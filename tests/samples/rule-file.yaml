id: friday.tigers
title: Tigers
credit: Our Friday table
description: Germany builds heavy tanks, and the war is short.
rulings: [A tiger is armor for every other rule.]
conflicts: {printed.total-victory: Both say how to win.}
options:
  price: {label: Price, default: 7, min: 5, max: 9}
units:
  tiger: {kind-of: armor, cost: price, attack: 4, defense: 3, move: 2, only: Germany, per-turn: 2}
  battleship: {cost: 20}
prices: {usa: {carrier: 15}}
technologies:
  sloped-armor: {name: Sloped Armor, units: {armor: {defense: 3, discount: 1}}, income: 1}
research-table: [rockets, [jet-power, super-submarines], sloped-armor]
starting-technologies: {germany: [jet-power]}
straits:
  - {name: The Sound, zone: baltic-sz, shores: [Germany], effect: stop}
territory-values: {caucasus: 5}
income:
  - {power: Germany, ipcs: 3, hold: [Ukraine, Caucasus], at-least: 1}
victory:
  goals:
    - {side: axis, hold: [Karelia, Caucasus, India], at-least: 3, income: 70}
  last-round: 8
  then: allies
