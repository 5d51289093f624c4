title: Its victims leave before they can fire
base: classic
rules: [max.artillery-bombardment, max.artillery]
turn: ussr
phase: combat
units:
  ukraine: {ussr: {artillery: 1}, germany: {infantry: 1}}
play:
  - dice: 1
  - dice: [2]
  - fight: ukraine
  - expect: {units: {ukraine: {ussr: {artillery: 1}}}}
---
title: It then fights as usual, and defending artillery does not shoot back early
base: classic
rules: [max.artillery-bombardment, max.artillery]
turn: ussr
phase: combat
units:
  ukraine: {ussr: {artillery: 1}, germany: {artillery: 2}}
play:
  - dice: 6
  - dice: [2, 2, 6]
  - fight: ukraine
  - expect: {units: {ukraine: {ussr: {artillery: 1}}}}
---
title: It follows AA and anti-tank fire
base: classic
rules: [max.artillery-bombardment, max.artillery, tmi.anti-tank]
turn: ussr
phase: combat
units:
  ukraine: {ussr: {artillery: 1, armor: 1}, germany: {infantry: 1, aa_gun: 1}}
play:
  - dice: 1
  - dice: [6, 2]
  - fight: ukraine
  - expect: {units: {ukraine: {ussr: {artillery: 1, armor: 1, aa_gun: 1}}}}
---
title: Under Low Luck it has a total of its own
base: classic
rules: [max.artillery-bombardment, max.artillery, club.low-luck]
turn: ussr
phase: combat
units:
  ukraine: {ussr: {artillery: 3}, germany: {infantry: 1}}
play:
  - dice: 1
  - fight: ukraine
  - expect: {units: {ukraine: {ussr: {artillery: 3}}}}
---
title: It follows the battleships
base: classic
rules: [max.artillery-bombardment, max.artillery]
turn: uk
phase: combat-move
units:
  united-kingdom: {uk: {artillery: 1}}
  north-sea-sz: {uk: {transport: 1, battleship: 1}}
  western-europe: {germany: {infantry: 2}}
play:
  - move: {units: {artillery: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - dice: 6
  - dice: [4, 2, 1, 6]
  - fight: western-europe
  - expect: {units: {western-europe: {uk: {artillery: 1}}}}
