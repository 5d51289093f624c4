title: Three bombers drop three infantry on London, and the gun takes one with its load
base: classic
rules: [tmi.paratroopers]
round: 2
turn: germany
phase: combat-move
units:
  western-europe: {germany: {bomber: 3, infantry: 3}}
  united-kingdom: {uk: {infantry: 2, aa_gun: 1}}
play:
  - move: {units: {bomber: 3, infantry: 3}, path: western-europe > north-sea-sz > united-kingdom}
  - dice: [6, 1, 6, 2, 2, 6, 6]
  - end: phase
  - fight: united-kingdom
  - end: phase
  - move: {units: {bomber: 2}, path: united-kingdom > north-sea-sz > western-europe}
  - expect:
      owners: {united-kingdom: germany}
      units:
        united-kingdom: {germany: {infantry: 2, aa_gun: 1}}
        western-europe: {germany: {bomber: 2}}
---
title: Paratroopers hit on 2 only in the first round, and their bomber never fires
base: classic
rules: [tmi.paratroopers]
round: 2
turn: germany
phase: combat-move
units:
  western-europe: {germany: {bomber: 1, infantry: 1}}
  united-kingdom: {uk: {infantry: 1}}
play:
  - move: {units: {bomber: 1, infantry: 1}, path: western-europe > north-sea-sz > united-kingdom}
  - end: phase
  - dice: [3, 6, 2, 1]
  - fight: united-kingdom
  - expect:
      owners: {united-kingdom: uk}
      units:
        united-kingdom: {uk: {infantry: 1}, germany: {bomber: 1}}
---
title: An airlift to Algeria, after which the bomber lands in Western Europe
base: classic
rules: [tmi.paratroopers]
round: 2
turn: germany
phase: noncombat-move
units:
  western-europe: {germany: {infantry: 1}}
play:
  - move:
      {units: {bomber: 1, infantry: 1}, path: germany > western-europe > western-mediterranean-sz > algeria}
  - move: {units: {bomber: 1}, path: algeria > western-mediterranean-sz > western-europe}
  - end: phase
  - expect:
      units:
        algeria: {germany: {infantry: 2}}
        western-europe: {germany: {infantry: 1, bomber: 1}}
---
title: An airlift reaches land taken this turn, where the bomber may not stay
base: classic
rules: [tmi.paratroopers]
round: 2
turn: germany
phase: combat-move
units:
  caucasus: {}
  ukraine: {germany: {infantry: 1}}
play:
  - move: {units: {infantry: 1}, path: ukraine > caucasus}
  - end: phase
  - end: phase
  - move: {units: {bomber: 1, infantry: 1}, path: germany > eastern-europe > ukraine > caucasus}
  - end: phase
  - expect:
      units:
        caucasus: {germany: {infantry: 2}}
---
title: Nobody flies in round 1
base: classic
rules: [tmi.paratroopers]
turn: germany
phase: combat-move
units:
  western-europe: {germany: {bomber: 1, infantry: 1}}
play:
  - refused:
      {move: {units: {bomber: 1, infantry: 1}, path: western-europe > north-sea-sz > united-kingdom}}
    rule: tmi.paratroopers
---
title: Nobody flies in the second Soviet turn
base: classic
rules: [tmi.paratroopers]
round: 2
phase: combat-move
units:
  russia: {ussr: {bomber: 1, infantry: 1}}
play:
  - refused: {move: {units: {bomber: 1, infantry: 1}, path: russia > caucasus > ukraine}}
    rule: tmi.paratroopers
---
title: The wait, the load and the surprise are options
base: classic
rules: [{tmi.paratroopers: {after_turn: 0, infantry: 2, attack: 3}}]
turn: germany
phase: combat-move
units:
  western-europe: {germany: {bomber: 1, infantry: 2}}
  united-kingdom: {uk: {infantry: 2}}
play:
  - move: {units: {bomber: 1, infantry: 2}, path: western-europe > north-sea-sz > united-kingdom}
  - end: phase
  - dice: [3, 3, 6, 6]
  - fight: united-kingdom
  - expect:
      owners: {united-kingdom: germany}
---
title: A bomber carries one infantry, once, and no armor
base: classic
rules: [tmi.paratroopers]
round: 2
turn: germany
phase: noncombat-move
units:
  germany: {germany: {bomber: 1, infantry: 2, armor: 1}}
play:
  - refused:
      {move: {units: {bomber: 1, infantry: 2}, path: germany > western-europe > western-mediterranean-sz > algeria}}
    rule: tmi.paratroopers
  - refused:
      {move: {units: {bomber: 1, armor: 1}, path: germany > western-europe > western-mediterranean-sz > algeria}}
    rule: tmi.paratroopers
  - move: {units: {bomber: 1, infantry: 1}, path: germany > western-europe, mission: airlift}
  - move: {units: {bomber: 1}, path: western-europe > germany}
  - refused:
      {move: {units: {bomber: 1, infantry: 1}, path: germany > western-europe, mission: airlift}}
    rule: tmi.paratroopers
---
title: A heavy bomber carries two, named together or one after the other
base: classic
rules: [tmi.paratroopers]
round: 2
turn: germany
phase: combat-move
technologies: {germany: [heavy-bombers]}
units:
  western-europe: {germany: {bomber: 2, infantry: 5}}
  united-kingdom: {uk: {}}
play:
  - refused:
      {move: {units: {bomber: 1, infantry: 3}, path: western-europe > north-sea-sz > united-kingdom}}
    rule: tmi.paratroopers
  - move: {units: {bomber: 1, infantry: 2}, path: western-europe > north-sea-sz > united-kingdom}
  - move: {units: {bomber: 1, infantry: 1}, path: western-europe > north-sea-sz > united-kingdom}
  - move: {units: {infantry: 1}, path: western-europe > north-sea-sz > united-kingdom}
  - refused: {move: {units: {infantry: 1}, path: western-europe > north-sea-sz > united-kingdom}}
  - end: phase
  - expect:
      owners: {united-kingdom: germany}
      units:
        united-kingdom: {germany: {infantry: 4, bomber: 2}}
---
title: The bomber and the infantry start together
base: classic
rules: [tmi.paratroopers]
round: 2
turn: germany
phase: combat-move
units:
  western-europe: {germany: {infantry: 1}}
play:
  - refused:
      {move: {units: {bomber: 1, infantry: 1}, path: western-europe > north-sea-sz > united-kingdom,
       fetch: germany > western-europe}}
    rule: tmi.paratroopers
---
title: Infantry that has moved is not flown
base: classic
rules: [tmi.paratroopers]
round: 2
turn: germany
phase: noncombat-move
units:
  germany: {germany: {bomber: 1}}
play:
  - move: {units: {infantry: 1}, path: eastern-europe > germany}
  - refused:
      {move: {units: {bomber: 1, infantry: 1}, path: germany > western-europe > western-mediterranean-sz > algeria}}
    rule: tmi.paratroopers
---
title: A loaded bomber does not go on to raid
base: classic
rules: [tmi.paratroopers]
round: 2
turn: germany
phase: combat-move
units:
  caucasus: {}
play:
  - move: {units: {bomber: 1, infantry: 1}, path: germany > eastern-europe > ukraine > caucasus}
  - refused: {raid: {units: {bomber: 1}, path: caucasus > russia}}
---
title: A loaded bomber needs a landing place
base: classic
rules: [tmi.paratroopers]
round: 2
turn: germany
phase: combat-move
play:
  - refused:
      {move: {units: {bomber: 1, infantry: 1}, path: germany > western-europe > north-sea-sz > eastern-canada-sz > eastern-canada}}
    rule: C5.3
---
title: Undefended land is not taken if its gun downs the bomber
base: classic
rules: [tmi.paratroopers]
round: 2
turn: germany
phase: combat-move
units:
  western-europe: {germany: {bomber: 1, infantry: 1}}
  united-kingdom: {uk: {aa_gun: 1}}
play:
  - move: {units: {bomber: 1, infantry: 1}, path: western-europe > north-sea-sz > united-kingdom}
  - dice: [1]
  - end: phase
  - expect:
      owners: {united-kingdom: uk}
      money: {uk: 30}
      units:
        united-kingdom: {uk: {aa_gun: 1}}
---
title: The gun fires only once at a loaded bomber
base: classic
rules: [tmi.paratroopers]
round: 2
turn: germany
phase: combat-move
units:
  western-europe: {germany: {bomber: 1, infantry: 1}}
  united-kingdom: {uk: {aa_gun: 1}}
play:
  - move: {units: {bomber: 1, infantry: 1}, path: western-europe > north-sea-sz > united-kingdom}
  - dice: 1
  - dice: [6]
  - end: phase
  - expect:
      units:
        united-kingdom: {germany: {infantry: 1, bomber: 1, aa_gun: 1}}
---
title: A gun on the way takes the load too
base: classic
rules: [tmi.paratroopers]
round: 2
turn: germany
phase: combat-move
units:
  caucasus: {}
play:
  - move: {units: {bomber: 1, infantry: 1}, path: germany > eastern-europe > karelia > caucasus}
  - dice: [1]
  - end: phase
  - expect:
      owners: {caucasus: ussr}
      units:
        caucasus: {}
---
title: Infantry that can walk does so, and its bomber fights
# Same without: it is an ordinary attack.
base: classic
rules: [tmi.paratroopers]
round: 2
turn: germany
phase: combat-move
units:
  ukraine: {germany: {bomber: 1, infantry: 1}}
  caucasus: {ussr: {infantry: 1}}
play:
  - move: {units: {bomber: 1, infantry: 1}, path: ukraine > caucasus}
  - end: phase
  - dice: [6, 4, 6]
  - fight: caucasus
  - expect:
      owners: {caucasus: germany}
---
title: Dropped infantry fights on when the others retreat
base: classic
rules: [tmi.paratroopers]
round: 2
turn: germany
phase: combat-move
units:
  ukraine: {germany: {armor: 1}}
  caucasus: {ussr: {infantry: 1}}
play:
  - move: {units: {bomber: 1, infantry: 1}, path: germany > eastern-europe > ukraine > caucasus}
  - move: {units: {armor: 1}, path: ukraine > caucasus}
  - end: phase
  - dice: [6, 6, 6, 1, 6]
  - fight: caucasus
  - retreat: ukraine
  - expect:
      owners: {caucasus: germany}
      units:
        ukraine: {germany: {armor: 1}}
---
title: A drop on a neutral pays its fee
base: classic
rules: [tmi.paratroopers]
round: 2
turn: germany
phase: combat-move
units:
  baltic-sz: {}
play:
  - move: {units: {bomber: 1, infantry: 1}, path: germany > baltic-sz > sweden}
  - end: phase
  - expect:
      owners: {sweden: germany}
      money: {germany: 29}
---
title: A drop on an active neutral pays for the invasion
base: classic
rules: [tmi.paratroopers, tmi.neutrals-economic]
round: 2
turn: germany
phase: combat-move
units:
  baltic-sz: {}
play:
  - move: {units: {bomber: 1, infantry: 1}, path: germany > baltic-sz > sweden}
  - end: phase
  - expect:
      owners: {sweden: germany}
      money: {germany: 17}
---
title: A gun that is always active downs an airlift
base: classic
rules: [tmi.paratroopers, third.always-active-aa]
round: 2
turn: germany
phase: noncombat-move
owners: {caucasus: germany}
units:
  caucasus: {}
play:
  - move: {units: {bomber: 1, infantry: 1}, path: germany > eastern-europe > karelia > caucasus}
  - dice: [1]
  - end: phase
  - expect:
      units:
        caucasus: {}
---
title: British infantry is not airlifted into Soviet land
base: classic
rules: [tmi.no-trespassing, tmi.paratroopers]
round: 2
turn: uk
phase: noncombat-move
play:
  - refused:
      {move: {units: {bomber: 1, infantry: 1}, path: united-kingdom > north-sea-sz > karelia-sz > karelia}}
    rule: tmi.no-trespassing
---
title: The Paratroops technology works at once, for its owner
base: classic
rules: [tmi.technology-c]
turn: germany
phase: combat-move
technologies: {germany: [paratroops]}
units:
  western-europe: {germany: {bomber: 1, infantry: 1}}
  united-kingdom: {uk: {infantry: 1}}
play:
  - move: {units: {bomber: 1, infantry: 1}, path: western-europe > north-sea-sz > united-kingdom}
  - end: phase
  - dice: [2, 6]
  - fight: united-kingdom
  - expect:
      owners: {united-kingdom: germany}
---
title: Without the technology nobody flies
# Same without: the technology is not held.
base: classic
rules: [tmi.technology-c]
round: 2
turn: germany
phase: combat-move
units:
  western-europe: {germany: {bomber: 1, infantry: 1}}
play:
  - refused:
      {move: {units: {bomber: 1, infantry: 1}, path: western-europe > north-sea-sz > united-kingdom}}
---
title: Paratroops count as held, so the dice are rolled again
base: classic
rules: [tmi.paratroopers, tmi.technology-c]
turn: germany
play:
  - dice: [6, 2, 1, 1, 1]
  - research: 1
  - expect:
      technologies: {germany: [jet-power]}
---
title: In the 3rd edition, paratroopers fly in round 1 and attack at 1
base: classic
rules: [third.paratroopers]
turn: germany
phase: combat-move
units:
  western-europe: {germany: {bomber: 1, infantry: 1}}
  united-kingdom: {uk: {infantry: 1}}
play:
  - move: {units: {bomber: 1, infantry: 1}, path: western-europe > north-sea-sz > united-kingdom}
  - end: phase
  - dice: [2, 1]
  - fight: united-kingdom
  - expect:
      units:
        united-kingdom: {uk: {infantry: 1}, germany: {bomber: 1}}
---
title: In the 3rd edition, a heavy bomber carries two
base: classic
rules: [third.paratroopers]
round: 2
turn: germany
phase: combat-move
technologies: {germany: [heavy-bombers]}
units:
  western-europe: {germany: {bomber: 1, infantry: 3}}
play:
  - refused:
      {move: {units: {bomber: 1, infantry: 3}, path: western-europe > north-sea-sz > united-kingdom}}
    rule: third.paratroopers
  - move: {units: {bomber: 1, infantry: 2}, path: western-europe > north-sea-sz > united-kingdom}
---
title: The 3rd edition has no airlifts
# Same without: it allows only drops.
base: classic
rules: [third.paratroopers]
round: 2
turn: germany
phase: noncombat-move
play:
  - refused:
      {move: {units: {bomber: 1, infantry: 1}, path: germany > western-europe > western-mediterranean-sz > algeria}}
---
title: Infantry named with bombers flies, even past a transport of its own
base: classic
rules: [tmi.paratroopers]
round: 3
turn: germany
phase: combat-move
units: {germany: {germany: {bomber: 3, infantry: 3}}}
play:
  - move: {units: {bomber: 3, infantry: 3}, path: germany > baltic-sz > north-sea-sz > united-kingdom}
  - expect: {units: {germany: {}, baltic-sz: {germany: {transport: 1, submarine: 1}}}}
