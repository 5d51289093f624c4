title: A cornered submarine submerges, and is there after the battle
base: classic
rules: [third.edition]
turn: uk
phase: combat
units: {baltic-sz: {uk: {battleship: 1}, germany: {submarine: 1}}}
play:
  - dice: 1
  - dice: [6, 6]
  - fight: baltic-sz
  - withdraw: {to: baltic-sz}
  - end: turn
  - expect: {units: {baltic-sz: {uk: {battleship: 1}, germany: {submarine: 1}}}}
---
title: One submarine submerges, one withdraws and one fights on
base: classic
rules: [third.edition]
turn: germany
phase: combat
units: {eastern-mediterranean-sz: {germany: {fighter: 1}, uk: {submarine: 3}}}
play:
  - dice: [6, 1]
  - fight: eastern-mediterranean-sz
  - choose: {option: submerge, units: {submarine: 1}, round: 1}
  - withdraw: {to: red-sea-sz, units: {submarine: 1}, round: 1}
  - expect:
      units:
        eastern-mediterranean-sz: {germany: {fighter: 1}, uk: {submarine: 1}}
        red-sea-sz: {uk: {submarine: 1}}
---
title: An attacking submarine may not submerge
# Same without: nobody submerges in the printed game.
base: classic
rules: [third.edition]
turn: germany
phase: combat-move
play:
  - move: {units: {submarine: 1}, path: west-spain-sz > western-mediterranean-sz}
  - end: phase
  - dice: [6, 6, 1]
  - fight: western-mediterranean-sz
  - refused: {withdraw: {to: western-mediterranean-sz}}
---
title: The landing goes ahead over a submerged submarine
base: classic
rules: [third.edition]
turn: germany
phase: combat-move
units: {syria-iraq: {}}
play:
  - move: {units: {battleship: 1}, path: central-mediterranean-sz > eastern-mediterranean-sz}
  - move:
      units: {infantry: 1}
      path: southern-europe > central-mediterranean-sz > eastern-mediterranean-sz > syria-iraq
  - end: phase
  - dice: 6
  - fight: eastern-mediterranean-sz
  - choose: submerge
  - expect: {owners: {syria-iraq: germany}}
---
title: Aircraft leave an amphibious assault, and the troops fight on
base: classic
rules: [third.edition]
turn: uk
phase: combat-move
units: {finland-norway: {germany: {infantry: 1}}, united-kingdom: {uk: {infantry: 1, fighter: 1}}}
play:
  - move: {units: {infantry: 1}, path: united-kingdom > north-sea-sz > finland-norway}
  - move: {units: {fighter: 1}, path: united-kingdom > north-sea-sz > finland-norway}
  - end: phase
  - dice: 2
  - dice: [6, 6, 6]
  - fight: finland-norway
  - choose: hold
  - retreat: {round: 1}
  - expect: {units: {finland-norway: {germany: {infantry: 1}, uk: {fighter: 1}}}}
---
title: Guns stack, and only one fires
base: classic
rules: [third.edition]
turn: germany
phase: combat-move
units: {ukraine: {germany: {fighter: 1}}, karelia: {ussr: {infantry: 1, aa_gun: 2}}}
play:
  - move: {units: {fighter: 1}, path: ukraine > karelia}
  - end: phase
  - dice: [6, 1, 6]
  - fight: karelia
  - expect: {units: {karelia: {germany: {fighter: 1}, ussr: {aa_gun: 2}}}}
---
title: A gun moves to another, and two more are placed there
base: classic
rules: [third.edition]
phase: noncombat-move
bought: {ussr: {aa_gun: 2}}
units: {russia: {ussr: {aa_gun: 1}}, karelia: {ussr: {aa_gun: 1, factory: 1}}}
play:
  - move: {units: {aa_gun: 1}, path: russia > karelia}
  - end: phase
  - place: {space: karelia, units: {aa_gun: 2}}
  - expect: {units: {karelia: {ussr: {aa_gun: 4, factory: 1}}}}
---
title: Ships are placed among enemies
base: classic
rules: [third.edition]
turn: uk
phase: place
bought: {uk: {carrier: 1}}
units: {north-sea-sz: {germany: {submarine: 1}}}
play:
  - place: {space: north-sea-sz, units: {carrier: 1}}
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}, uk: {carrier: 1}}}}
---
title: Western Canada has no Atlantic coast
base: classic
rules: [third.edition]
turn: uk
phase: noncombat-move
play:
  - refused: {move: {units: {infantry: 1}, path: western-canada > eastern-canada-sz}}
  - move: {units: {armor: 1}, path: eastern-canada > eastern-canada-sz}
