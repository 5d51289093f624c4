title: Spring Tide
board: ..
money: {Amber: 8, Slate: 9, Heather: 7}
units:
  Harbour: {Amber: {infantry: 3, armor: 1, factory: 1}}
  Mill Vale: {Amber: {infantry: 2}}
  High Crag: {Slate: {infantry: 4, armor: 1, factory: 1}}
  Heather Isle: {Heather: {infantry: 3, fighter: 1, factory: 1}}
  West Sound: {Slate: {submarine: 1}}
  East Sound: {Heather: {transport: 1}}
