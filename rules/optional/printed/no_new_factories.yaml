title: No new factories
description: >-
  Nobody may buy a factory. Those on the board work, and change hands, as usual.
rulings:
  - A bid can't buy one either.
assumes: [new-factories]
units:
  factory: {per-turn: 0}
