title: A battleship takes the first hit, fights on at 4, and is mended when the turn ends
base: classic
rules: [third.two-hit-battleships]
turn: germany
phase: combat
units: {north-sea-sz: {germany: {submarine: 1}, uk: {battleship: 1, transport: 1}}}
play:
  - dice: [1, 6, 4]
  - fight: north-sea-sz
  - expect:
      units: {north-sea-sz: {uk: {battleship: 1, transport: 1}}}
      damage: {north-sea-sz: {uk: {battleship: 1}}}
  - end: turn
  - expect: {damage: {north-sea-sz: {}}}
---
title: Two hits in one volley sink it
# Same without: one hit would have done.
base: classic
rules: [third.two-hit-battleships]
turn: germany
phase: combat
units: {north-sea-sz: {germany: {submarine: 2}, uk: {battleship: 1}}}
play:
  - dice: 1
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {germany: {submarine: 2}}}}
---
title: Damaged by a submarine and sunk by a plane in one round, it still fires back
base: classic
rules: [third.two-hit-battleships]
turn: germany
phase: combat
units: {north-sea-sz: {germany: {submarine: 1, fighter: 1}, uk: {battleship: 1}}}
play:
  - dice: 1
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {germany: {fighter: 1}}}}
---
title: The owner may lose another ship instead
# Same without: the transport is the cheapest loss.
base: classic
rules: [third.two-hit-battleships]
turn: germany
phase: combat
units: {north-sea-sz: {germany: {submarine: 1}, uk: {battleship: 1, transport: 1}}}
play:
  - dice: 1
  - fight: north-sea-sz
  - casualties: {units: {transport: 1}}
  - expect: {units: {north-sea-sz: {uk: {battleship: 1}}}, damage: {north-sea-sz: {}}}
---
title: The owner may put both hits on the battleship
base: classic
rules: [third.two-hit-battleships]
turn: germany
phase: combat
units: {north-sea-sz: {germany: {fighter: 2}, uk: {battleship: 1, transport: 1}}}
play:
  - dice: 1
  - fight: north-sea-sz
  - choose: damage
  - casualties: {units: {battleship: 1}}
  - expect: {units: {north-sea-sz: {uk: {transport: 1}}}}
---
title: Hits that only ships can take are not wasted
# Same without: the second submarine would have had nothing left to hit.
base: classic
rules: [third.two-hit-battleships]
turn: uk
phase: combat
units: {baltic-sz: {uk: {battleship: 1, fighter: 2}, germany: {submarine: 2, transport: 1}}}
play:
  - dice: 1
  - fight: baltic-sz
  - expect: {units: {baltic-sz: {uk: {fighter: 1}}}}
---
title: Two battleships take one hit each
base: classic
rules: [third.two-hit-battleships]
turn: germany
phase: combat
units: {north-sea-sz: {germany: {submarine: 2}, uk: {battleship: 2}}}
play:
  - dice: 1
  - fight: north-sea-sz
  - expect: {damage: {north-sea-sz: {uk: {battleship: 2}}}}
---
title: A coastal battery's hit is one hit
base: classic
rules: [third.two-hit-battleships, tmi.coastal-battery]
turn: uk
phase: combat-move
play:
  - move: {units: {battleship: 1}, path: north-sea-sz > baltic-sz}
  - dice: 6
  - dice: [1]
  - end: phase
  - expect: {damage: {baltic-sz: {uk: {battleship: 1}}}}
---
title: Super Battleships counts as held, and is rolled again
base: classic
rules: [third.two-hit-battleships, tmi.technology-b]
play:
  - dice: [6, 2, 4, 2, 5]
  - research: 1
  - expect: {technologies: {ussr: [super-carrier]}}
