title: "J49d: German infantry go by rail between its three home factories"
base: europe-pacific
rules: [joined.german-rail]
turn: [germany, japan]
phase: noncombat-move
play:
  - move: {units: {infantry: 2}, path: france > eastern-france > germany, power: germany}
  - move: {units: {infantry: 1}, path: northern-italy > vichy-france > france, power: germany}
  - refused:
      move: {units: {infantry: 1}, path: germany > poland > hungary, power: germany}
  - refused:
      move: {units: {artillery: 1}, path: germany > austria > northern-italy, power: germany}
  - refused:
      move: {units: {infantry: 1}, path: northern-italy > austria > germany > eastern-france, power: germany}
---
title: "J49d: not to East Poland, not through enemy land, and not in the combat move"
base: europe-pacific
rules: [joined.german-rail]
turn: [germany, japan]
phase: combat-move
owners: {east-poland: germany, austria: uk}
units: {east-poland: {}, austria: {}}
play:
  - refused:
      move: {units: {infantry: 1}, path: france > eastern-france > germany, power: germany}
  - end: phase
  - end: phase
  - refused:
      move: {units: {infantry: 1}, path: germany > poland > east-poland, power: germany}
  - refused:
      move: {units: {infantry: 1}, path: germany > austria > northern-italy, power: germany}
  - move: {units: {infantry: 1}, path: germany > eastern-france > france, power: germany}
---
title: "J49e: a drop on Belorussia captures it, and leaves the bomber 3"
base: europe-pacific
rules: [joined.paratroops]
turn: [germany, japan]
phase: combat-move
units: {belorussia: {}}
play:
  - refused:
      move: {units: {bomber: 1, infantry: 2}, path: germany > poland > baltic-states > belorussia, power: germany}
  - move: {units: {bomber: 1, infantry: 1}, path: germany > poland > baltic-states > belorussia, power: germany}
  - end: phase
  - expect: {owners: {belorussia: germany}}
  - end: phase
  - refused:
      move: {units: {bomber: 1}, path: belorussia > baltic-states > poland > germany > denmark, power: germany}
    rule: C5.1
  - move: {units: {bomber: 1}, path: belorussia > baltic-states > poland > germany, power: germany}
---
title: "J49e: at most 4 spaces, only in Europe, and a gun's hit kills both"
base: europe-pacific
rules: [joined.paratroops]
turn: [germany, japan]
round: 2
phase: combat-move
units:
  french-indochina: {japan: {bomber: 1, infantry: 1}}
  leningrad: {ussr: {aa_gun: 1}}
play:
  - refused:
      move: {units: {bomber: 1, infantry: 1}, path: french-indochina > yunnan, power: japan, mission: airlift}
    rule: joined.paratroops
  - refused:
      move: {units: {bomber: 1, infantry: 1}, path: germany > poland > east-poland > belorussia > russia > karelia, power: germany, mission: airlift}
    rule: joined.paratroops
  - move: {units: {bomber: 1, infantry: 1}, path: germany > baltic-sea-sz > leningrad, power: germany}
  - dice: [1]
  - end: phase
  - expect: {owners: {leningrad: ussr}, units: {leningrad: {ussr: {aa_gun: 1}}}}
---
title: "J49e: the range is an option"
base: europe-pacific
rules: [{joined.paratroops: {range: 5}}]
turn: [germany, japan]
phase: combat-move
play:
  - move: {units: {bomber: 1, infantry: 1}, path: germany > poland > east-poland > belorussia > russia > karelia, power: germany}
