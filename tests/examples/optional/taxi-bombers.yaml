title: A bomber picks up on its way, drops, and fights
base: classic
rules: [thompson.taxi-bombers]
round: 2
turn: germany
phase: combat-move
units:
  western-europe: {germany: {infantry: 1}}
  united-kingdom: {uk: {infantry: 1, aa_gun: 1}}
play:
  - move:
      {units: {bomber: 1, infantry: 1}, path: western-europe > north-sea-sz > united-kingdom,
       fetch: germany > western-europe}
  - dice: 1
  - dice: [6, 6, 4, 6]
  - end: phase
  - fight: united-kingdom
  - expect:
      units:
        united-kingdom: {germany: {infantry: 1, bomber: 1, aa_gun: 1}}
---
title: Infantry joins a bomber that has already flown its way
base: classic
rules: [thompson.taxi-bombers]
round: 2
turn: germany
phase: combat-move
units:
  western-europe: {germany: {infantry: 2}}
  united-kingdom: {uk: {infantry: 1}}
play:
  - move: {units: {bomber: 1}, path: germany > western-europe > north-sea-sz > united-kingdom}
  - move: {units: {infantry: 1}, path: western-europe > north-sea-sz > united-kingdom}
  - refused: {move: {units: {infantry: 1}, path: western-europe > north-sea-sz > united-kingdom}}
  - expect:
      units:
        western-europe: {germany: {infantry: 1}}
---
title: A bomber drops on a factory and raids it, under fire once
base: classic
rules: [thompson.taxi-bombers]
round: 2
turn: germany
phase: combat-move
units:
  western-europe: {germany: {infantry: 1}}
  united-kingdom: {uk: {aa_gun: 1, factory: 1, infantry: 1}}
play:
  - raid: {units: {bomber: 1}, path: germany > western-europe > north-sea-sz > united-kingdom}
  - move: {units: {infantry: 1}, path: western-europe > north-sea-sz > united-kingdom}
  - dice: [6, 1]
  - end: phase
  - raid: united-kingdom
  - expect:
      money: {uk: 29}
---
title: Shot down after the drop, it loses no infantry
base: classic
rules: [thompson.taxi-bombers]
round: 2
turn: germany
phase: combat-move
units:
  caucasus: {}
  ukraine: {germany: {bomber: 1, infantry: 1}}
play:
  - move: {units: {bomber: 1, infantry: 1}, path: ukraine > caucasus, mission: airlift}
  - raid: {units: {bomber: 1}, path: caucasus > russia}
  - dice: [1]
  - end: phase
  - raid: russia
  - expect:
      owners: {caucasus: germany}
      money: {ussr: 24}
      units:
        caucasus: {germany: {infantry: 1}}
---
title: Shot down before the pick-up, it leaves the infantry waiting
base: classic
rules: [thompson.taxi-bombers]
round: 2
turn: germany
phase: combat-move
units:
  caucasus: {}
  finland-norway: {germany: {bomber: 1}}
  ukraine: {germany: {infantry: 1}}
play:
  - move:
      {units: {bomber: 1, infantry: 1}, path: ukraine > caucasus,
       fetch: finland-norway > karelia > ukraine, mission: airlift}
  - dice: [1]
  - end: phase
  - expect:
      owners: {caucasus: ussr}
      units:
        ukraine: {germany: {infantry: 1}}
        caucasus: {}
---
title: A bomber gives a lift on its way home from a raid
base: classic
rules: [thompson.taxi-bombers]
round: 2
turn: germany
phase: combat-move
units:
  ukraine: {germany: {infantry: 1}}
  eastern-europe: {germany: {bomber: 1}}
  germany: {}
play:
  - raid: {units: {bomber: 1}, path: eastern-europe > karelia}
  - dice: 6
  - end: phase
  - end: phase
  - move:
      {units: {bomber: 1, infantry: 1}, path: ukraine > eastern-europe > germany,
       fetch: karelia > ukraine}
  - end: phase
  - expect:
      units:
        germany: {germany: {infantry: 1, bomber: 1}}
---
title: A bomber on a heavy carrier carries no troops
base: classic
rules: [thompson.taxi-bombers, tmi.technology-b]
round: 2
turn: germany
phase: combat-move
technologies: {germany: [heavy-carrier]}
units:
  baltic-sz: {germany: {carrier: 1, bomber: 1}}
play:
  - refused:
      {move: {units: {bomber: 1, infantry: 1}, path: western-europe > north-sea-sz > united-kingdom,
       fetch: baltic-sz > western-europe}}
    rule: thompson.taxi-bombers
---
title: The load is an option
base: classic
rules: [{thompson.taxi-bombers: {infantry: 2}}]
round: 2
turn: germany
phase: noncombat-move
play:
  - move:
      {units: {bomber: 1, infantry: 2}, path: germany > western-europe > western-mediterranean-sz > algeria}
  - expect:
      units:
        algeria: {germany: {infantry: 3, bomber: 1}}
---
title: A Spruce Goose drops an armor, and does not fight
base: classic
rules: [thompson.spruce-goose]
round: 2
turn: germany
phase: combat-move
technologies: {germany: [thompson.spruce-goose]}
units:
  western-europe: {germany: {bomber: 1, armor: 1}}
  united-kingdom: {uk: {infantry: 1}}
play:
  - move: {units: {bomber: 1, armor: 1}, path: western-europe > north-sea-sz > united-kingdom}
  - end: phase
  - dice: [4, 1]
  - fight: united-kingdom
  - expect:
      units:
        united-kingdom: {uk: {infantry: 1}, germany: {bomber: 1}}
---
title: A Spruce Goose holds 2 infantry, loaded where it starts
base: classic
rules: [thompson.spruce-goose]
round: 2
turn: germany
phase: noncombat-move
technologies: {germany: [thompson.spruce-goose]}
play:
  - refused:
      {move: {units: {bomber: 1, infantry: 3}, path: germany > western-europe > western-mediterranean-sz > algeria}}
    rule: thompson.spruce-goose
  - refused:
      {move: {units: {bomber: 1, infantry: 1}, path: western-europe > western-mediterranean-sz > algeria,
       fetch: germany > western-europe}}
    rule: thompson.spruce-goose
  - move:
      {units: {bomber: 1, infantry: 2}, path: germany > western-europe > western-mediterranean-sz > algeria}
  - expect:
      units:
        algeria: {germany: {infantry: 3, bomber: 1}}
---
title: A taxi with two aboard is a Spruce Goose, and does not fight
base: classic
rules: [thompson.spruce-goose, thompson.taxi-bombers]
round: 2
turn: germany
phase: combat-move
technologies: {germany: [thompson.spruce-goose]}
units:
  western-europe: {germany: {bomber: 1, infantry: 2}}
  united-kingdom: {uk: {infantry: 1}}
play:
  - move: {units: {bomber: 1, infantry: 2}, path: western-europe > north-sea-sz > united-kingdom}
  - end: phase
  - dice: [2, 2, 1, 2, 1]
  - fight: united-kingdom
  - expect:
      units:
        united-kingdom: {uk: {infantry: 1}, germany: {bomber: 1}}
---
title: The bomber flies to its passenger in one move, and on with it in the next
base: classic
rules: [thompson.taxi-bombers]
turn: germany
phase: noncombat-move
play:
  - move: {units: {bomber: 1}, path: germany > western-europe}
  - move: {units: {bomber: 1, infantry: 1}, path: western-europe > western-mediterranean-sz > algeria}
  - expect: {units: {algeria: {germany: {infantry: 2, bomber: 1}}}}
