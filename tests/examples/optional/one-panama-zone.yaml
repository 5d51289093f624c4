title: The canal costs no movement
base: classic
rules: [third.one-panama-zone]
turn: usa
phase: noncombat-move
play:
  - move: {units: {transport: 1}, path: eastern-usa-sz > caribbean-sz > west-panama-sz > mexico-sz}
  - refused: {move: {units: {transport: 1}, path: mexico-sz > western-usa-sz}}
---
title: A ship with no movement left still crosses
base: classic
rules: [third.one-panama-zone]
turn: usa
phase: noncombat-move
play:
  - move: {units: {battleship: 1}, path: western-usa-sz > mexico-sz > west-panama-sz}
  - move: {units: {battleship: 1}, path: west-panama-sz > caribbean-sz}
  - refused: {move: {units: {battleship: 1}, path: caribbean-sz > eastern-usa-sz}}
---
title: Aircraft cross free
base: classic
rules: [third.one-panama-zone]
turn: usa
phase: noncombat-move
play:
  - move:
      {units: {fighter: 1}, path: eastern-usa > eastern-usa-sz > caribbean-sz > west-panama-sz > mexico-sz > mexico}
  - expect: {units: {mexico: {usa: {fighter: 1}}}}
---
title: Enemy ships stop a fleet at the canal
# Same without: ships always stop to fight.
base: classic
rules: [third.one-panama-zone]
turn: usa
phase: combat-move
units:
  caribbean-sz: {germany: {submarine: 1}}
  west-panama-sz: {usa: {battleship: 1}}
  north-brazil-sz: {germany: {submarine: 1}}
play:
  - refused: {move: {units: {battleship: 1}, path: west-panama-sz > caribbean-sz > north-brazil-sz}}
    rule: C3.6
---
title: The canal is still closed to the enemy
# Same without: the canal is closed either way.
base: classic
rules: [third.one-panama-zone]
round: 2
turn: germany
phase: noncombat-move
units:
  caribbean-sz: {germany: {submarine: 1}}
play:
  - refused: {move: {units: {submarine: 1}, path: caribbean-sz > west-panama-sz}}
    rule: C3.7
