title: The loser of a battle destroys the factory, and leaves the gun
base: classic
rules: [third.scorched-earth]
turn: germany
phase: combat
units: {karelia: {ussr: {infantry: 1, aa_gun: 1, factory: 1}, germany: {armor: 1}}}
play:
  - dice: [1, 6]
  - fight: karelia
  - choose: factory
    power: ussr
  - expect: {owners: {karelia: germany}, units: {karelia: {germany: {armor: 1, aa_gun: 1}}}}
---
title: Unless the loser says so, nothing is destroyed
# Same without: that is the printed rule.
base: classic
rules: [third.scorched-earth]
turn: germany
phase: combat
units: {karelia: {ussr: {aa_gun: 1, factory: 1}, germany: {armor: 1}}}
play:
  - end: turn
  - expect: {units: {karelia: {germany: {armor: 1, aa_gun: 1, factory: 1}}}}
---
title: Land taken in the combat move is scorched after it, once its gun has fired
base: classic
rules: [third.scorched-earth]
turn: germany
phase: combat-move
units:
  eastern-europe: {germany: {armor: 1, bomber: 1}}
  ukraine: {germany: {infantry: 1}}
  karelia: {ussr: {aa_gun: 1, factory: 1}}
  caucasus: {uk: {aa_gun: 1}}
  russia: {ussr: {infantry: 1}}
play:
  - move: {units: {armor: 1}, path: eastern-europe > karelia}
  - move: {units: {infantry: 1}, path: ukraine > caucasus}
  - move: {units: {bomber: 1}, path: eastern-europe > karelia > russia}
  - dice: 1
  - end: phase
  - choose: gun
    power: ussr
  - choose: both
  - expect:
      units:
        karelia: {germany: {armor: 1}}
        caucasus: {germany: {infantry: 1}}
        russia: {ussr: {infantry: 1}}
---
title: A liberated factory may be destroyed, and the one built in its place has a limit
base: classic
rules: [third.scorched-earth]
turn: usa
phase: combat
money: {ussr: 40}
owners: {karelia: germany}
units: {karelia: {germany: {factory: 1}, usa: {infantry: 1}}}
play:
  - choose: factory
    power: germany
  - end: turn
  - end: phase
  - buy: {factory: 1}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - place: {space: karelia, units: {factory: 1}}
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: phase
  - buy: {infantry: 4}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - refused: {place: {space: karelia, units: {infantry: 4}}}
  - place: {space: karelia, units: {infantry: 3}}
