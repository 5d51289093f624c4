title: A move with `raid` flies one, and a side can concede
base: classic
turn: uk
phase: combat-move
play:
  - move: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > baltic-sz > germany, raid: true}
  - end: phase
  - dice: [6, 4]
  - raid: germany
  - expect: {money: {germany: 28}}
  - concede: axis
  - expect: {winner: allies}
---
title: A ship is named by its place, or by its cargo
base: classic
turn: uk
phase: noncombat-move
units:
  north-sea-sz: {uk: {transport: 3, armor: 2}}
play:
  - move: {units: {transport: 1}, ship: 2, path: North Sea > Karelia SZ}
  - move: {units: {transport: 1}, ship: {armor: 1}, path: North Sea > Karelia SZ}
  - expect: {units: {north-sea-sz: {uk: {transport: 1}}}}
---
title: A rocket that could hit units is aimed at the factory
base: classic
rules: [tmi.advanced-rockets]
turn: germany
phase: combat
technologies: {germany: [rockets]}
play:
  - dice: [3]
  - rocket: {target: united-kingdom, aim: factory, from: western-europe}
  - expect: {money: {uk: 27}}
---
title: Of two pieces of artillery, one fires at the ships
base: classic
rules: [realism.artillery]
turn: uk
phase: combat-move
units:
  north-sea-sz: {uk: {transport: 1}}
  western-europe: {germany: {artillery: 2}}
play:
  - move: {units: {infantry: 2}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - dice: 1
  - fight: western-europe
  - choose: {option: ships, units: {artillery: 1}}
  - expect: {units: {north-sea-sz: {}}}
---
title: Both fire at the troops
base: classic
rules: [realism.artillery]
turn: uk
phase: combat-move
units:
  north-sea-sz: {uk: {transport: 1}}
  western-europe: {germany: {artillery: 2}}
play:
  - move: {units: {infantry: 2}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - dice: 1
  - fight: western-europe
  - choose: troops
  - expect: {units: {north-sea-sz: {uk: {transport: 1}}, western-europe: {germany: {artillery: 2}}}}
---
title: A submarine enters its pen, in short
base: classic
rules: [tmi.sub-pens]
turn: uk
phase: combat
units: {baltic-sz: {uk: {fighter: 1}, germany: {submarine: 1}}}
play:
  - dice: [6, 1]
  - fight: baltic-sz
  - withdraw: germany
  - expect: {units: {baltic-sz: {uk: {fighter: 1}, germany: {submarine: 1}}}}
---
title: The loser leaves the factory whole
base: classic
rules: [third.scorched-earth]
turn: germany
phase: combat
units: {karelia: {ussr: {infantry: 1, factory: 1}, germany: {armor: 1}}}
play:
  - dice: [1, 6]
  - fight: karelia
  - choose: leave
  - expect: {units: {karelia: {germany: {armor: 1, factory: 1}}}}
---
title: A set-up's own terms, and a rule with an option
base: classic
typed-dice: true
owners: {germany: ussr}
units: {germany: {}}
unit-values: {battleship: {cost: 20}, armor: {defense: 3}}
victory: {goals: [{capitals: 1, when: turn-end}]}
own-rules:
  - title: Dear armor
    assumes: [open-neutrals]
    options: {price: {label: Price, default: 7, min: 5, max: 9, reconstructed: true}}
    units: {armor: {cost: price}}
phase: purchase
play:
  - buy: {armor: 1}
  - expect: {money: {ussr: 17}}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - place: {space: russia, units: {armor: 1}}
  - end: turn
  - expect: {winner: allies}
---
title: Pacific's records
base: pacific
owners: {bonin: uk}
units: {bonin: {}}
records: {kamikazes: 4, victory-points: 7, bonin: australia}
play:
  - expect: {records: {kamikazes: 4, victory-points: 7, bonin: australia}}
---
title: The joined game's records
base: europe-pacific
rules: [joined.advanced]
turn: uk
phase: place
records: {axis-target: 19, initial-placement: made, france: disabled, raid-points: 1}
play:
  - expect: {records: {axis-target: 19, france: disabled, raid-points: 1}}
---
title: Sealed bids for the Axis target
base: europe-pacific
play:
  - choose: bid
  - choose: {number: 19}
  - choose: {number: 19}
  - expect: {records: {axis-target: 19}}
