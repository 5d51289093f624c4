title: "J38: a raid comes before a capture, so Leningrad is not yet fragile or disabled"
base: europe-pacific
rules: [joined.advanced]
round: 2
phase: combat-move
owners: {vyborg: germany}
units: {vyborg: {germany: {bomber: 1, infantry: 1}}, leningrad: {ussr: {factory: 1}}}
play:
  - move: {units: {infantry: 1}, path: vyborg > leningrad}
  - raid: {units: {bomber: 1}, path: vyborg > leningrad}
  - end: phase
  - dice: 6
  - end: phase
  - expect: {money: {ussr: -10}}  # a forfeit of 4, and a raid of 6
---
title: "J38: and one that is being freed is still fragile"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: ussr
phase: combat-move
owners: {leningrad: germany}
units: {vyborg: {ussr: {bomber: 1, infantry: 1}}, leningrad: {germany: {factory: 1}}}
play:
  - raid: {units: {bomber: 1}, path: vyborg > leningrad}
  - move: {units: {infantry: 1}, path: vyborg > leningrad}
  - end: phase
  - dice: 6
  - end: phase
  - expect: {money: {germany: 35}}  # a forfeit of 4, and a raid of 1
---
title: "J9, J31: a kamikaze stops the landing in an empty Japan, which forfeits nothing"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: usa
phase: combat-move
records: {kamikazes: 1}
units: {japan: {japan: {factory: 1}}, sz-36: {usa: {transport: 1, infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: sz-36 > japan}
  - end: phase
  - dice: 1
  - choose: transport
  - expect: {winner: none, owners: {japan: japan}, money: {japan: 19}, records: {japan: enabled}}
---
title: "J9: if the kamikaze misses, the Allies win"
base: europe-pacific
round: 2
turn: usa
phase: combat-move
records: {kamikazes: 1}
units: {japan: {japan: {factory: 1}}, sz-36: {usa: {transport: 1, infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: sz-36 > japan}
  - end: phase
  - dice: 3
  - choose: transport
  - expect: {winner: allies}
---
title: "J3: Soviet troops keep out of land that Japan holds, even if it is empty"
base: europe-pacific
round: 2
turn: ussr
phase: combat-move
owners: {iran: japan}
units: {iran: {}}
play:
  - refused: {move: {units: {infantry: 1}, path: caucasus > iran}}
    rule: J3
---
title: "J4: no ship is placed, and no patrol flown, in a closed zone"
base: europe-pacific
phase: noncombat-move
units: {french-indochina: {japan: {factory: 1, fighter: 1}}, sz-46: {}}
bought: {japan: {destroyer: 1}}
play:
  - refused: {move: {units: {fighter: 1}, path: french-indochina > sz-46, mission: patrol}}
    rule: J4
  - end: phase
  - refused: {place: {space: sz-46, units: {destroyer: 1}}}
    rule: J4
  - place: {space: sz-45, units: {destroyer: 1}}
---
title: "J12, J27: a set-up that states the target opens with its initial placement"
base: europe-pacific
rules: [joined.advanced]
records: {axis-target: 19}
play:
  - expect: {money: {germany: 13}, records: {axis-target: 19}}
---
title: "J36: a set-up says which factories are disabled"
base: europe-pacific
round: 2
turn: usa
phase: place
records: {philippines: enabled, hawaii: disabled}
bought: {usa: {infantry: 1}}
play:
  - refused: {place: {space: hawaii, units: {infantry: 1}}}
  - place: {space: philippines, units: {infantry: 1}}
---
title: "J29: with only the Aleutians lost there is no lend-lease, and America still collects 115"
base: europe-pacific
rules: [joined.advanced]
round: 2
phase: place
owners: {aleutian: japan}
play:
  - end: turn
  - expect: {money: {usa: 115}}
  - refused: {use: {offer: lend-lease, power: usa}}
  - use: {offer: soviet-aircraft, unit: fighter, power: usa}
