title: A fighter attacks with no way home, and is lost
base: classic
rules: [third.kamikaze]
turn: uk
phase: combat-move
units:
  germany: {germany: {infantry: 1}}
play:
  - move: {units: {fighter: 1}, path: united-kingdom > north-sea-sz > baltic-sz > germany}
  - end: phase
  - dice: [1, 6]
  - fight: germany
  - end: phase
  - end: phase
  - expect:
      units:
        germany: {}
---
title: A non-combat flight must still land
# Same without: only attacks may be one-way.
base: classic
rules: [third.kamikaze]
turn: uk
phase: noncombat-move
play:
  - refused: {move: {units: {fighter: 1}, path: united-kingdom > north-sea-sz > west-spain-sz}}
    rule: C5.2
---
title: A carrier must still save a survivor
base: classic
rules: [third.kamikaze]
turn: japan
phase: combat-move
owners: {wake-island: usa}
units:
  hawaii-sz: {usa: {transport: 1}}
  japan: {japan: {fighter: 3}}
  caroline-islands-sz: {japan: {carrier: 1}}
  wake-island-sz: {}
  wake-island: {}
play:
  - move: {units: {fighter: 3}, path: japan > japan-sz > wake-island-sz > hawaii-sz}
  - end: phase
  - dice: [1, 1, 1, 6]
  - fight: hawaii-sz
  - end: phase
  - refused: {end: phase}
    rule: C5.4
---
title: Paratroopers fly one way too
base: classic
rules: [third.kamikaze, tmi.paratroopers]
round: 2
turn: germany
phase: combat-move
play:
  - move:
      {units: {bomber: 1, infantry: 1}, path: germany > western-europe > north-sea-sz > eastern-canada-sz > eastern-canada}
  - expect: {units: {eastern-canada: {uk: {armor: 1}, germany: {infantry: 1, bomber: 1}}}}
