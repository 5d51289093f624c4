title: Land units may not walk or sail into Soviet territory
base: classic
rules: [tmi.no-trespassing]
turn: uk
phase: noncombat-move
units:
  persia: {uk: {infantry: 1, armor: 1, aa_gun: 1}}
  karelia-sz: {uk: {transport: 1, infantry: 1}}
play:
  - refused: {move: {units: {infantry: 1}, path: persia > caucasus}}
    rule: tmi.no-trespassing
  - refused: {move: {units: {aa_gun: 1}, path: persia > caucasus}}
  - refused: {move: {units: {armor: 1}, path: persia > kazakh > sinkiang}}
  - refused: {move: {units: {infantry: 1}, path: karelia-sz > karelia}}
    rule: tmi.no-trespassing
---
title: Land that the U.S.S.R. conquered is open, and Soviet units go where they like
# Same without: only the original Soviet territories are closed, and only to the western Allies.
base: classic
rules: [tmi.no-trespassing]
phase: noncombat-move
owners: {finland-norway: ussr}
units:
  finland-norway: {}
  north-sea-sz: {uk: {transport: 1, infantry: 1}}
play:
  - move: {units: {infantry: 1}, path: russia > karelia}
  - end: turn
  - end: turn
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - move: {units: {infantry: 1}, path: north-sea-sz > finland-norway}
  - end: turn
  - expect: {units: {finland-norway: {uk: {infantry: 1}}}}
---
title: An American fighter from India attacks Manchuria, lands in Yakut and is lost
base: classic
rules: [tmi.no-trespassing]
turn: usa
phase: combat-move
owners: {sinkiang: japan, china: japan}
units:
  india: {usa: {fighter: 1}}
  sinkiang: {}
  china: {}
  manchuria: {japan: {infantry: 1}}
  japan-sz: {usa: {transport: 1, infantry: 2}}
  yakut: {ussr: {infantry: 1}}
play:
  - move: {units: {infantry: 2}, path: japan-sz > manchuria}
  - move: {units: {fighter: 1}, path: india > sinkiang > china > manchuria}
  - end: phase
  - dice: [1, 1, 1, 6]
  - end: phase
  - move: {units: {fighter: 1}, path: manchuria > yakut}
  - end: phase
  - expect: {units: {yakut: {ussr: {infantry: 1}}, manchuria: {usa: {infantry: 2}}}}
---
title: The British free Karelia, fly their aircraft out and lose their land units
base: classic
rules: [tmi.no-trespassing]
turn: uk
phase: combat-move
owners: {karelia: germany, finland-norway: uk}
units:
  karelia: {germany: {infantry: 4, armor: 3, factory: 1}}
  finland-norway: {}
  karelia-sz: {uk: {transport: 4, infantry: 6, armor: 1}}
  united-kingdom: {uk: {fighter: 4, bomber: 2}}
play:
  - move: {units: {infantry: 6, armor: 1}, path: karelia-sz > karelia}
  - move: {units: {fighter: 4, bomber: 2}, path: united-kingdom > north-sea-sz > karelia-sz > karelia}
  - end: phase
  - dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 6, 6]
  - fight: karelia
  - casualties: {infantry: 5}
  - expect:
      owners: {karelia: ussr}
      units: {karelia: {ussr: {factory: 1}, uk: {fighter: 4, bomber: 2}}}
  - end: phase
  - move: {units: {fighter: 4, bomber: 2}, path: karelia > finland-norway}
  - end: turn
  - expect: {units: {finland-norway: {uk: {fighter: 4, bomber: 2}}}}
  - end: turn
  - end: turn
  - end: phase
  - buy: {infantry: 2}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - place: {space: karelia, units: {infantry: 2}}
---
title: Units that retreat are interned too
base: classic
rules: [tmi.no-trespassing]
turn: uk
phase: combat-move
owners: {caucasus: germany}
units:
  persia: {uk: {infantry: 3}}
  caucasus: {germany: {infantry: 1}}
play:
  - move: {units: {infantry: 2}, path: persia > caucasus}
  - end: phase
  - dice: 6
  - fight: caucasus
  - retreat: persia
  - expect: {units: {persia: {uk: {infantry: 1}}}}
---
title: Units that take or blitz empty Soviet land are interned when combat ends
base: classic
rules: [tmi.no-trespassing]
turn: uk
phase: combat-move
owners: {caucasus: germany}
units:
  persia: {uk: {infantry: 2, armor: 1}}
  caucasus: {}
play:
  - move: {units: {infantry: 1}, path: persia > caucasus}
  - move: {units: {infantry: 1}, path: persia > caucasus}
  - move: {units: {armor: 1}, path: persia > caucasus > persia}
  - end: phase
  - end: phase
  - expect: {owners: {caucasus: ussr}, units: {caucasus: {}, persia: {}}}
---
title: Aircraft fly over Soviet territory freely
# Same without: only landing is punished.
base: classic
rules: [tmi.no-trespassing]
turn: uk
phase: noncombat-move
units: {persia: {uk: {fighter: 1}}, sinkiang: {}}
play:
  - move: {units: {fighter: 1}, path: persia > kazakh > sinkiang}
  - end: turn
  - expect: {units: {sinkiang: {uk: {fighter: 1}}}}
---
title: While the Axis holds Russia, the Americans come and go, and keep Karelia and its income
# Same without: the rule is lifted.
base: classic
rules: [tmi.no-trespassing]
turn: usa
phase: combat-move
money: {usa: 0}
owners: {russia: germany, karelia: germany}
units:
  russia: {germany: {infantry: 1}}
  karelia: {}
  kazakh: {}
  karelia-sz: {usa: {transport: 1, infantry: 1}}
  sinkiang: {usa: {infantry: 1, fighter: 1}}
play:
  - move: {units: {infantry: 1}, path: karelia-sz > karelia}
  - end: phase
  - end: phase
  - move: {units: {infantry: 1, fighter: 1}, path: sinkiang > kazakh}
  - end: turn
  - expect:
      owners: {karelia: usa}
      money: {usa: 39}
      units: {karelia: {usa: {infantry: 1}}, kazakh: {usa: {infantry: 1, fighter: 1}}}
---
title: Once Russia is freed, those inside stay or leave, but get no reinforcements
base: classic
rules: [tmi.no-trespassing]
turn: uk
phase: combat-move
owners: {russia: germany, karelia: uk, soviet-far-east: usa, finland-norway: uk}
units:
  russia: {germany: {infantry: 1}}
  karelia: {uk: {infantry: 5, fighter: 1}}
  finland-norway: {uk: {infantry: 1}}
  karelia-sz: {uk: {transport: 1}}
  soviet-far-east: {usa: {infantry: 2}}
  soviet-far-east-sz: {usa: {transport: 1, infantry: 1}}
play:
  - move: {units: {infantry: 2}, path: karelia > russia}
  - end: phase
  - dice: [1, 1, 6]
  - end: phase
  - expect: {owners: {russia: ussr, karelia: ussr, soviet-far-east: ussr}}
  - refused: {move: {units: {infantry: 1}, path: karelia > russia}}
  - refused: {move: {units: {infantry: 1}, path: finland-norway > karelia}}
  - move: {units: {infantry: 1}, path: karelia > finland-norway}
  - move: {units: {infantry: 1}, path: karelia > karelia-sz}
  - end: turn
  - end: turn
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - refused: {move: {units: {infantry: 1}, path: soviet-far-east-sz > soviet-far-east}}
  - refused: {move: {units: {infantry: 1}, path: soviet-far-east > yakut}}
  - end: turn
  - expect:
      units:
        russia: {uk: {infantry: 2}}
        karelia: {uk: {infantry: 1, fighter: 1}}
        soviet-far-east: {usa: {infantry: 2}}
---
title: Every attack of the turn that frees Russia is free, but its planes can't land there
base: classic
rules: [tmi.no-trespassing]
turn: uk
phase: combat-move
owners: {russia: germany, karelia: uk, caucasus: germany}
units:
  russia: {}
  caucasus: {germany: {infantry: 1}}
  karelia: {uk: {infantry: 2, fighter: 1}}
play:
  - move: {units: {infantry: 1}, path: karelia > russia}
  - move: {units: {infantry: 1, fighter: 1}, path: karelia > caucasus}
  - end: phase
  - dice: [1, 1, 6]
  - end: phase
  - move: {units: {fighter: 1}, path: caucasus > karelia}
  - end: turn
  - expect: {units: {russia: {uk: {infantry: 1}}, caucasus: {uk: {infantry: 1}}, karelia: {}}}
---
title: Units inside may attack other land, but can't retreat back in
base: classic
rules: [tmi.no-trespassing]
turn: uk
phase: combat-move
units:
  karelia: {uk: {infantry: 2}}
  finland-norway: {germany: {infantry: 1}}
play:
  - move: {units: {infantry: 2}, path: karelia > finland-norway}
  - end: phase
  - dice: [6, 6, 6, 1, 1, 6]
  - fight: finland-norway
  - refused: {retreat: karelia}
  - retreat: no
  - end: turn
  - expect: {units: {finland-norway: {uk: {infantry: 2}}}}
---
title: Units inside may attack Soviet land, and are interned even if they fall back
base: classic
rules: [tmi.no-trespassing]
turn: uk
phase: combat-move
owners: {caucasus: germany}
units:
  russia: {uk: {infantry: 2}}
  caucasus: {germany: {infantry: 1}}
play:
  - move: {units: {infantry: 1}, path: russia > caucasus}
  - end: phase
  - dice: 6
  - fight: caucasus
  - retreat: russia
  - expect: {units: {russia: {uk: {infantry: 1}}}}
---
title: Neither ferries nor airlifts bring troops in
base: classic
rules: [tmi.no-trespassing, tmi.merchant-marine, tmi.paratroopers]
round: 3
turn: uk
phase: noncombat-move
units: {persia: {uk: {infantry: 2, bomber: 1}}}
play:
  - refused: {move: {units: {infantry: 1}, path: persia > caspian-sz > russia, mission: ferry}}
    rule: tmi.no-trespassing
  - refused: {move: {units: {infantry: 1, bomber: 1}, path: persia > kazakh, mission: airlift}}
    rule: tmi.no-trespassing
  - move: {units: {infantry: 1, bomber: 1}, path: persia > kazakh > sinkiang, mission: airlift}
