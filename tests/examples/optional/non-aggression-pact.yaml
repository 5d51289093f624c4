title: Japan may not attack, land in or fly over the U.S.S.R.
base: classic
rules: [max.non-aggression-pact]
round: 2
turn: japan
phase: combat-move
play:
  - refused: {move: {units: {infantry: 1}, path: manchuria > yakut}}
    rule: max.non-aggression-pact
  - refused: {move: {units: {fighter: 1}, path: manchuria > soviet-far-east}}
    rule: max.non-aggression-pact
  - refused: {move: {units: {bomber: 1}, path: japan > japan-sz > manchuria > yakut > manchuria > china}}
    rule: max.non-aggression-pact
  - refused: {move: {units: {infantry: 1}, path: japan > japan-sz > soviet-far-east-sz > soviet-far-east}}
    rule: max.non-aggression-pact
  - move: {units: {infantry: 1}, path: manchuria > china}
---
title: The U.S.S.R. may attack Germany, but not Japan
base: classic
rules: [max.non-aggression-pact]
round: 2
turn: ussr
phase: combat-move
play:
  - refused: {move: {units: {infantry: 1}, path: yakut > manchuria}}
    rule: max.non-aggression-pact
  - move: {units: {infantry: 1}, path: karelia > ukraine}
---
title: Their ships share a zone
base: classic
rules: [max.non-aggression-pact]
round: 2
turn: japan
phase: noncombat-move
units:
  soviet-far-east-sz: {ussr: {submarine: 1}}
play:
  - move: {units: {battleship: 1}, path: japan-sz > soviet-far-east-sz}
  - end: turn
  - end: turn
  - end: turn
  - expect: {units: {soviet-far-east-sz: {ussr: {submarine: 1}, japan: {battleship: 1}}}}
---
title: Soviet guests neither defend nor shield an ally's land
base: classic
rules: [max.non-aggression-pact]
round: 2
turn: japan
phase: combat-move
owners: {sinkiang: usa}
units:
  sinkiang: {usa: {infantry: 1}, ussr: {infantry: 4, aa_gun: 1}}
play:
  - move: {units: {infantry: 2, fighter: 1}, path: french-indo-china-burma > sinkiang}
  - end: phase
  - dice: [1, 6, 6, 6]
  - fight: sinkiang
  - expect:
      owners: {sinkiang: japan}
      units:
        sinkiang: {japan: {infantry: 2, fighter: 1}}
        kazakh: {ussr: {infantry: 4, aa_gun: 1}}
---
title: No rocket is fired at the other
base: classic
rules: [max.non-aggression-pact]
round: 2
turn: ussr
phase: combat
technologies: {ussr: [rockets]}
units:
  soviet-far-east: {ussr: {aa_gun: 1}}
play:
  - refused: {rocket: japan}
---
title: The fall of Russia ends it for good
# Same without: the pact is over
base: classic
rules: [max.non-aggression-pact]
round: 2
turn: germany
phase: combat-move
owners: {caucasus: germany}
units:
  caucasus: {germany: {infantry: 1}}
  russia: {}
  kazakh: {uk: {armor: 5}}
play:
  - move: {units: {infantry: 1}, path: caucasus > russia}
  - end: turn
  - end: phase
  - end: phase
  - move: {units: {armor: 5}, path: kazakh > russia}
  - dice: 1
  - end: turn
  - expect: {owners: {russia: ussr}}
  - end: phase
  - end: phase
  - move: {units: {infantry: 1}, path: manchuria > yakut}
---
title: There is no pact once Germany has fallen
# Same without: the pact is over
base: classic
rules: [max.non-aggression-pact]
round: 2
turn: japan
phase: combat-move
owners: {germany: uk}
units:
  germany: {}
play:
  - move: {units: {infantry: 1}, path: manchuria > yakut}
---
title: A price ends it for both
base: classic
rules: [{max.non-aggression-pact: {break_fee: 10}}]
round: 2
turn: japan
phase: combat-move
play:
  - refused: {move: {units: {infantry: 1}, path: manchuria > yakut}}
    rule: max.non-aggression-pact
  - use: break-pact
  - expect: {money: {japan: 15}}
  - end: turn
  - end: turn
  - end: phase
  - end: phase
  - move: {units: {infantry: 1}, path: yakut > manchuria}
---
title: By default it can't be bought off
base: classic
rules: [max.non-aggression-pact]
round: 2
turn: japan
phase: combat-move
play:
  - refused: {use: break-pact}
  - refused: {move: {units: {infantry: 1}, path: manchuria > yakut}}
    rule: max.non-aggression-pact
