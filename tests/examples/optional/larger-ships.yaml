title: A Liberty ship holds 3 infantry
base: classic
rules: [thompson.liberty-ships]
round: 2
turn: germany
phase: noncombat-move
technologies: {germany: [thompson.liberty-ships]}
play:
  - refused: {move: {units: {infantry: 4}, path: germany > baltic-sz > finland-norway}}
    rule: C6.1
  - move: {units: {infantry: 3}, path: germany > baltic-sz > finland-norway}
---
title: A Liberty ship holds an infantry and an armor
base: classic
rules: [thompson.liberty-ships]
round: 2
turn: germany
phase: noncombat-move
technologies: {germany: [thompson.liberty-ships]}
play:
  - refused: {move: {units: {infantry: 2, armor: 1}, path: germany > baltic-sz > finland-norway}}
    rule: C6.1
  - refused: {move: {units: {infantry: 1, aa_gun: 1}, path: germany > baltic-sz}}
    rule: C6.1
  - move: {units: {infantry: 1, armor: 1}, path: germany > baltic-sz > finland-norway}
---
title: A Liberty ship's loads are options
base: classic
rules: [{thompson.liberty-ships: {with_armor: 2}}]
round: 2
turn: germany
phase: noncombat-move
technologies: {germany: [thompson.liberty-ships]}
play:
  - move: {units: {infantry: 2, armor: 1}, path: germany > baltic-sz > finland-norway}
  - expect: {units: {finland-norway: {germany: {infantry: 5, armor: 2, fighter: 1}}}}
---
title: A super flattop holds 3 fighters
base: classic
rules: [thompson.super-flattops]
round: 2
turn: germany
phase: noncombat-move
technologies: {germany: [thompson.super-flattops]}
units:
  germany: {germany: {fighter: 4, bomber: 3}}
  baltic-sz: {germany: {carrier: 1}}
play:
  - refused: {move: {units: {fighter: 4}, path: germany > baltic-sz}}
    rule: C5.2
  - move: {units: {fighter: 3}, path: germany > baltic-sz}
  - refused: {move: {units: {bomber: 1}, path: germany > baltic-sz}}
    rule: C5.2
  - end: phase
  - expect:
      units:
        baltic-sz: {germany: {carrier: 1, fighter: 3}}
---
title: A super flattop holds 1 bomber, and then stays put
base: classic
rules: [thompson.super-flattops]
round: 2
turn: germany
phase: noncombat-move
technologies: {germany: [thompson.super-flattops]}
units:
  germany: {germany: {fighter: 4, bomber: 3}}
  baltic-sz: {germany: {carrier: 1}}
  north-sea-sz: {}
play:
  - move: {units: {bomber: 1}, path: germany > baltic-sz}
  - refused: {move: {units: {fighter: 1}, path: germany > baltic-sz}}
    rule: C5.2
  - refused: {move: {units: {carrier: 1}, path: baltic-sz > north-sea-sz}}
    rule: C5.5
  - end: phase
  - expect:
      units:
        baltic-sz: {germany: {carrier: 1, bomber: 1}}
---
title: Capacities never add
base: classic
rules: [thompson.super-flattops, tmi.technology-b]
round: 2
turn: germany
phase: noncombat-move
technologies: {germany: [thompson.super-flattops, heavy-carrier]}
units:
  germany: {germany: {fighter: 4, bomber: 3}}
  baltic-sz: {germany: {carrier: 1}}
play:
  - refused: {move: {units: {bomber: 2}, path: germany > baltic-sz}}
    rule: C5.2
  - refused: {move: {units: {bomber: 1, fighter: 1}, path: germany > baltic-sz}}
    rule: C5.2
  - move: {units: {fighter: 3}, path: germany > baltic-sz}
---
title: A heavy carrier holds a bomber in place of its fighters
base: classic
rules: [tmi.technology-b]
round: 2
turn: germany
phase: noncombat-move
technologies: {germany: [heavy-carrier]}
units:
  germany: {germany: {fighter: 4, bomber: 3}}
  baltic-sz: {germany: {carrier: 2}}
play:
  - move: {units: {fighter: 1}, path: germany > baltic-sz}
  - move: {units: {bomber: 1}, path: germany > baltic-sz}
  - refused: {move: {units: {bomber: 1}, path: germany > baltic-sz}}
    rule: C5.2
  - move: {units: {fighter: 1}, path: germany > baltic-sz}
  - refused: {move: {units: {fighter: 1}, path: germany > baltic-sz}}
    rule: C5.2
  - end: phase
  - expect:
      units:
        baltic-sz: {germany: {carrier: 2, fighter: 2, bomber: 1}}
---
title: An ally's carrier does not gain the technology
base: classic
rules: [tmi.technology-b]
round: 2
turn: germany
phase: noncombat-move
technologies: {germany: [heavy-carrier]}
units:
  germany: {germany: {fighter: 4, bomber: 3}}
  baltic-sz: {germany: {carrier: 0}, japan: {carrier: 1}}
play:
  - refused: {move: {units: {bomber: 1}, path: germany > baltic-sz}}
    rule: C5.2
---
title: A super carrier holds a bomber and a fighter
base: classic
rules: [tmi.technology-b]
round: 2
turn: germany
phase: noncombat-move
technologies: {germany: [super-carrier]}
units:
  germany: {germany: {fighter: 4, bomber: 3}}
  baltic-sz: {germany: {carrier: 1}}
play:
  - move: {units: {bomber: 1, fighter: 1}, path: germany > baltic-sz}
  - refused: {move: {units: {fighter: 1}, path: germany > baltic-sz}}
    rule: C5.2
  - refused: {move: {units: {bomber: 1}, path: germany > baltic-sz}}
    rule: C5.2
  - end: phase
  - expect:
      units:
        baltic-sz: {germany: {carrier: 1, fighter: 1, bomber: 1}}
---
title: Two super carriers sort out mixed planes in any order of landing
base: classic
rules: [tmi.technology-b]
round: 2
turn: germany
phase: noncombat-move
technologies: {germany: [super-carrier]}
units:
  germany: {germany: {fighter: 4, bomber: 3}}
  baltic-sz: {germany: {carrier: 2}}
play:
  - move: {units: {fighter: 1}, path: germany > baltic-sz}
  - move: {units: {bomber: 2}, path: germany > baltic-sz}
  - move: {units: {fighter: 2}, path: germany > baltic-sz}
  - refused: {move: {units: {fighter: 1}, path: germany > baltic-sz}}
    rule: C5.2
  - end: phase
  - expect:
      units:
        baltic-sz: {germany: {carrier: 2, fighter: 3, bomber: 2}}
---
title: A bomber and a fighter cannot both count on one heavy carrier
base: classic
rules: [tmi.technology-b]
turn: japan
phase: combat-move
technologies: {japan: [heavy-carrier]}
units:
  caroline-islands-sz: {japan: {carrier: 1}}
  manchuria: {japan: {bomber: 1}}
play:
  - move:
      {units: {bomber: 1}, path: japan > japan-sz > wake-island-sz > hawaii-sz > western-usa-sz}
  - refused: {move: {units: {fighter: 1}, path: japan > japan-sz > wake-island-sz > hawaii-sz}}
    rule: C5.4
