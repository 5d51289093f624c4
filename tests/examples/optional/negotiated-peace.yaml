title: The fourth goal wins at once, with a battle still to fight
base: classic
rules: [max.negotiated-peace]
round: 2
turn: germany
phase: combat-move
owners: {gibraltar: germany, persia: germany, italian-east-africa: germany}
units:
  caucasus: {ussr: {infantry: 1}}
  finland-norway: {}
play:
  - move: {units: {armor: 2}, path: ukraine > caucasus}
  - move: {units: {infantry: 1}, path: eastern-europe > karelia}
  - end: phase
  - dice: [1, 1, 6]
  - fight: caucasus
  - expect: {winner: axis}
---
title: Three goals are not enough, and Japan's don't count
# Same without: nobody wins
base: classic
rules: [max.negotiated-peace]
round: 2
turn: germany
phase: combat-move
owners: {gibraltar: germany, persia: germany, italian-east-africa: japan}
units:
  caucasus: {ussr: {infantry: 1}}
  finland-norway: {}
play:
  - move: {units: {armor: 2}, path: ukraine > caucasus}
  - move: {units: {infantry: 1}, path: eastern-europe > karelia}
  - end: phase
  - dice: [1, 1, 6]
  - fight: caucasus
  - expect: {winner: null}
---
title: All the original territories are needed
# Same without: nobody wins
base: classic
rules: [max.negotiated-peace]
round: 2
turn: germany
phase: combat-move
owners: {gibraltar: germany, persia: germany, italian-east-africa: germany, syria-iraq: germany, finland-norway: uk}
units:
  caucasus: {ussr: {infantry: 1}}
  finland-norway: {}
play:
  - move: {units: {armor: 2}, path: ukraine > caucasus}
  - move: {units: {infantry: 1}, path: eastern-europe > karelia}
  - end: phase
  - dice: [1, 1, 6]
  - fight: caucasus
  - expect: {winner: null}
---
title: A walk-in wins when the combat move ends
base: classic
rules: [max.negotiated-peace]
round: 2
turn: germany
phase: combat-move
owners: {gibraltar: germany, persia: germany, italian-east-africa: germany}
units:
  caucasus: {ussr: {aa_gun: 1}}
play:
  - move: {units: {armor: 1}, path: ukraine > caucasus}
  - expect: {winner: null}
  - end: phase
  - expect: {winner: axis}
---
title: A walk-in that a gun stops wins nothing
# Same without: nobody wins
base: classic
rules: [max.negotiated-peace, tmi.anti-tank]
round: 2
turn: germany
phase: combat-move
owners: {gibraltar: germany, persia: germany, italian-east-africa: germany}
units:
  caucasus: {ussr: {aa_gun: 1}}
play:
  - move: {units: {armor: 1}, path: ukraine > caucasus}
  - expect: {winner: null}
  - dice: 1
  - end: turn
  - expect: {winner: null}
---
title: Japan can free the last German territory
base: classic
rules: [max.negotiated-peace]
round: 2
turn: japan
phase: combat-move
owners: {gibraltar: germany, persia: germany, italian-east-africa: germany, caucasus: germany, libya: uk, anglo-egypt-sudan: japan}
units:
  libya: {}
  caucasus: {}
  anglo-egypt-sudan: {japan: {infantry: 1}}
play:
  - move: {units: {infantry: 1}, path: anglo-egypt-sudan > libya}
  - end: phase
  - expect: {winner: axis}
---
title: The number of goals can be changed
base: classic
rules: [{max.negotiated-peace: {goals: 1}}]
round: 2
turn: germany
phase: combat-move
units:
  caucasus: {ussr: {infantry: 1}}
  finland-norway: {}
play:
  - move: {units: {armor: 2}, path: ukraine > caucasus}
  - move: {units: {infantry: 1}, path: eastern-europe > karelia}
  - end: phase
  - dice: [1, 1, 6]
  - fight: caucasus
  - expect: {winner: axis}
---
title: Germany wins without Finland on five goals
base: classic
rules: [max.finland, max.negotiated-peace]
round: 2
turn: germany
phase: combat-move
owners: {gibraltar: germany, persia: germany, italian-east-africa: germany, syria-iraq: germany, finland-norway: uk}
units:
  caucasus: {ussr: {infantry: 1}}
  finland-norway: {}
play:
  - move: {units: {armor: 2}, path: ukraine > caucasus}
  - move: {units: {infantry: 1}, path: eastern-europe > karelia}
  - end: phase
  - dice: [1, 1, 6]
  - fight: caucasus
  - expect: {winner: axis}
---
title: Finland counts as one of the five
# Same without: Finland and four goals win either way
base: classic
rules: [max.finland, max.negotiated-peace]
round: 2
turn: germany
phase: combat-move
owners: {gibraltar: germany, persia: germany, italian-east-africa: germany}
units:
  caucasus: {ussr: {infantry: 1}}
  finland-norway: {}
play:
  - move: {units: {armor: 2}, path: ukraine > caucasus}
  - move: {units: {infantry: 1}, path: eastern-europe > karelia}
  - end: phase
  - dice: [1, 1, 6]
  - fight: caucasus
  - expect: {winner: axis}
---
title: Four goals without Finland are not enough
# Same without: nobody wins
base: classic
rules: [max.finland, max.negotiated-peace]
round: 2
turn: germany
phase: combat-move
owners: {gibraltar: germany, persia: germany, italian-east-africa: germany, finland-norway: uk}
units:
  caucasus: {ussr: {infantry: 1}}
  finland-norway: {}
play:
  - move: {units: {armor: 2}, path: ukraine > caucasus}
  - move: {units: {infantry: 1}, path: eastern-europe > karelia}
  - end: phase
  - dice: [1, 1, 6]
  - fight: caucasus
  - expect: {winner: null}
