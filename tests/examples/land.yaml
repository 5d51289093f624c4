title: Case 2. A blitz may come back
base: classic
turn: [germany]
phase: combat-move
units: {caucasus: {}}
play:
  - move: {units: {armor: 1}, path: [ukraine, caucasus, ukraine]}
  - end: phase
  - expect: {owners: {caucasus: germany}, units: {caucasus: {}}}
---
title: Case 4. A lone fighter stops a blitz
base: classic
turn: [germany]
phase: combat-move
units: {caucasus: {ussr: {fighter: 1}}}
play:
  - refused: {move: {units: {armor: 1}, path: [ukraine, caucasus, persia]}, rule: C3.3}
  - move: {units: {armor: 2}, path: [ukraine, caucasus]}
  - refused: {move: {units: {armor: 1}, path: [caucasus, persia]}, rule: C3.3}
---
title: Case 5. Armor stops in a neutral
base: classic
turn: [germany]
phase: combat-move
play:
  - refused: {move: {units: {armor: 1}, path: [western-europe, spain, gibraltar]}, rule: C3.3}
  - move: {units: {armor: 1}, path: [western-europe, spain]}
  - refused: {move: {units: {armor: 1}, path: [spain, gibraltar]}, rule: C3.3}
  - refused: {move: {units: {armor: 1}, path: [western-europe, spain, gibraltar]}, rule: C3.3}
  - move: {units: {infantry: 1}, path: [western-europe, spain]}
  - expect: {money: {germany: 29}, owners: {spain: germany}}
---
title: Case 6. A neutral can't be entered without the fee
base: classic
turn: [germany]
phase: combat-move
money: {germany: 2}
play:
  - refused: {move: {units: {infantry: 1}, path: [western-europe, spain]}, rule: C4.2}
---
title: Pitfall 8. The fee is checked first, by land or sea, and comes back with the move
base: classic
turn: [germany]
phase: combat-move
money: {germany: 5}
play:
  - move: {units: {infantry: 1}, path: [western-europe, spain]}
  - refused: {move: {units: {infantry: 1}, path: [germany, baltic-sz, sweden]}, rule: C4.2}
  - take-back: 1
  - expect: {money: {germany: 5}, owners: {spain: neutral}}
  - move: {units: {infantry: 1}, path: [germany, baltic-sz, sweden]}
  - expect: {money: {germany: 2}, owners: {sweden: germany}}
---
title: Pitfall 8. A landing that waits for a sea battle keeps its fee back
base: classic
turn: [germany]
phase: combat-move
money: {germany: 5}
play:
  - move: {units: {infantry: 1}, path: [germany, baltic-sz, north-sea-sz, eire]}
  - refused: {move: {units: {infantry: 1}, path: [western-europe, spain]}, rule: C4.2}
---
title: C4.3 A former neutral is kept by whoever takes it, free
base: classic
turn: [uk]
phase: combat-move
owners: {spain: germany}
units: {gibraltar: {uk: {infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: [gibraltar, spain]}
  - end: turn
  - expect: {owners: {spain: uk}, money: {uk: 60}}
---
title: C3.1 A combat move needs a purpose
base: classic
turn: [germany]
phase: combat-move
play:
  - refused: {move: {units: {infantry: 1}, path: [germany, eastern-europe]}, rule: C3.1}
  - refused: {move: {units: {armor: 1}, path: [germany, eastern-europe, ukraine]}, rule: C3.1}
  - refused: {move: {units: {fighter: 1}, path: [germany, eastern-europe]}, rule: C3.1}
  - refused: {move: {units: {submarine: 1}, path: [west-spain-sz, west-africa-sz, congo-sz]}, rule: C3.1}
  - move: {units: {armor: 1}, path: [germany, eastern-europe]}
  - refused: {end: phase, rule: C3.1}
  - take-back: 5
  - move: {units: {armor: 1}, path: [germany, eastern-europe, karelia]}
  - end: phase
---
title: C3.2 Only aircraft move in both phases
base: classic
turn: [germany]
phase: combat-move
units: {caucasus: {}}
play:
  - move: {units: {armor: 2}, path: [ukraine, caucasus]}
  - end: phase
  - end: phase
  - refused: {move: {units: {armor: 1}, path: [caucasus, ukraine]}, rule: C3.2}
---
title: C3.4 A blitz captures twice, or ends in a battle
base: classic
turn: [germany]
phase: combat-move
units: {caucasus: {}}
play:
  - refused: {move: {units: {infantry: 1}, path: [ukraine, caucasus, persia]}, rule: C3.4}
  - move: {units: {armor: 1}, path: [ukraine, caucasus, persia]}
  - move: {units: {armor: 1}, path: [ukraine, caucasus, russia]}
  - expect: {owners: {caucasus: germany, persia: germany, russia: ussr}}
---
title: C3.5 Guns never attack
base: classic
turn: [germany]
phase: combat-move
play:
  - refused: {move: {units: {aa_gun: 1}, path: [western-europe, spain]}, rule: C3.5}
  - refused: {move: {units: {aa_gun: 1}, path: [germany, eastern-europe]}, rule: C3.1}
  - refused: {move: {units: {aa_gun: 1}, path: [germany, baltic-sz, karelia]}, rule: C6.5}
---
title: Case 44. One gun to a territory
base: classic
turn: [germany]
phase: noncombat-move
owners: {spain: germany}
play:
  - refused: {move: {units: {aa_gun: 1}, path: [germany, western-europe]}, rule: C3.5}
  - move: {units: {aa_gun: 1}, path: [western-europe, spain]}
  - move: {units: {aa_gun: 1}, path: [germany, western-europe]}
---
title: C3.5 Two ships can't land two guns together
base: classic
turn: [germany]
phase: noncombat-move
units: {baltic-sz: {germany: {transport: 2, aa_gun: 2}}}
play:
  - refused: {move: {units: {aa_gun: 2}, path: [baltic-sz, finland-norway]}, rule: C3.5}
---
title: C12.1 Non-combat moves keep to friendly spaces
base: classic
phase: noncombat-move
units: {ukraine: {}, north-sea-sz: {germany: {transport: 1}}}
play:
  - refused: {move: {units: {infantry: 1}, path: [caucasus, ukraine]}, rule: C12.1}
  - refused: {move: {units: {armor: 1}, path: [karelia, ukraine, caucasus]}, rule: C12.1}
  - refused: {move: {units: {infantry: 1}, path: [caucasus, turkey]}, rule: C4.1}
  - refused: {move: {units: {submarine: 1}, path: [karelia-sz, north-sea-sz]}, rule: C12.1}
  - move: {units: {armor: 2}, path: [russia, caucasus, persia]}
---
title: C7.2 Units hit at or below their value, and those just hit fire back
base: classic
phase: combat-move
units: {ukraine: {germany: {infantry: 2, armor: 1}}}
play:
  - move: {units: {infantry: 2, armor: 1}, path: [karelia, ukraine]}
  - end: phase
  - dice: [1, 2, 3, 2, 3, 3]
  - fight: ukraine
  - casualties: {infantry: 1, armor: 1}
  - casualties: {armor: 1}
  - retreat: karelia
  - expect:
      units:
        ukraine: {germany: {infantry: 1}}
        karelia: {ussr: {infantry: 3, fighter: 1, aa_gun: 1, factory: 1}}
---
title: C7.2 Surplus hits lapse, and guns and factories are never casualties
base: classic
turn: [germany]
phase: combat-move
units: {karelia: {ussr: {infantry: 1, aa_gun: 1, factory: 1}}}
play:
  - move: {units: {infantry: 3}, path: [ukraine, karelia]}
  - end: phase
  - dice: 1
  - end: phase
  - expect: {units: {karelia: {germany: {infantry: 2, aa_gun: 1, factory: 1}}}}
  - refused: {move: {units: {aa_gun: 1}, path: [karelia, ukraine]}, rule: C11.2}
  - refused: {move: {units: {infantry: 1}, path: [karelia, ukraine]}, rule: C12.1}
---
title: C7.4 Allies defend together, each with its own technology
base: classic
turn: [germany]
phase: combat-move
technologies: {uk: [jet-power]}
units: {caucasus: {ussr: {fighter: 1}, uk: {fighter: 1}}}
play:
  - move: {units: {infantry: 3}, path: [ukraine, caucasus]}
  - end: phase
  - dice: [1, 6, 6, 5, 5]
  - fight: caucasus
  - choose: disagree
  - casualties: {units: {uk: {fighter: 1}}, power: germany}
  - retreat: ukraine
  - expect:
      units:
        caucasus: {ussr: {fighter: 1}}
        ukraine: {germany: {infantry: 2, armor: 2, fighter: 1}}
---
title: Case 34. A retreat goes to one territory that attackers came from
base: classic
phase: combat-move
play:
  - move: {units: {infantry: 3}, path: [karelia, ukraine]}
  - move: {units: {infantry: 2}, path: [caucasus, ukraine]}
  - end: phase
  - dice: 6
  - fight: ukraine
  - retreat: caucasus
  - expect: {units: {caucasus: {ussr: {infantry: 8}}}, owners: {ukraine: germany}}
---
title: Case 35. There is no retreat once the last defender dies
base: classic
phase: combat-move
units: {ukraine: {germany: {infantry: 1}}}
play:
  - move: {units: {infantry: 3}, path: [karelia, ukraine]}
  - move: {units: {infantry: 2}, path: [caucasus, ukraine]}
  - end: phase
  - dice: 1
  - fight: ukraine
  - refused: {retreat: caucasus}
  - expect: {units: {ukraine: {ussr: {infantry: 4}}}, owners: {ukraine: ussr}}
---
title: Pitfall 5. A friendly neighbour that nobody came from is no way back
base: classic
phase: combat-move
play:
  - move: {units: {armor: 2}, path: [russia, karelia, ukraine]}
  - end: phase
  - dice: 6
  - fight: ukraine
  - refused: {retreat: caucasus, rule: C7.6}
  - refused: {retreat: russia, rule: C7.6}
  - retreat: karelia
---
title: Case 36. Planes capture nothing
base: classic
phase: combat-move
units: {finland-norway: {germany: {infantry: 1}}}
play:
  - move: {units: {infantry: 1, fighter: 1}, path: [karelia, finland-norway]}
  - end: phase
  - dice: 1
  - fight: finland-norway
  - expect: {owners: {finland-norway: germany}, units: {finland-norway: {ussr: {fighter: 1}}}}
---
title: Case 39. Liberation returns the factory and the gun
base: classic
turn: [uk]
phase: combat-move
owners: {karelia: germany}
units: {karelia: {germany: {aa_gun: 1, factory: 1}}, caucasus: {uk: {infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: [caucasus, karelia]}
  - expect:
      owners: {karelia: ussr}
      units: {karelia: {ussr: {aa_gun: 1, factory: 1}, uk: {infantry: 1}}}
---
title: Case 40. An ally without its capital gets nothing back
base: classic
turn: [uk]
phase: combat-move
owners: {karelia: germany, russia: germany}
units: {karelia: {germany: {aa_gun: 1, factory: 1}}, russia: {}, caucasus: {uk: {infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: [caucasus, karelia]}
  - end: turn
  - expect: {owners: {karelia: uk}, money: {uk: 63}}
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: phase
  - buy: {infantry: 4}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - refused: {place: {space: karelia, units: {infantry: 4}}, rule: C13.2}
  - place: {space: karelia, units: {infantry: 3}}
---
title: Case 41. A capital brings its cash, its income and a limited factory
base: classic
turn: [japan]
phase: combat-move
money: {ussr: 20}
owners: {novosibirsk: japan}
units: {russia: {ussr: {factory: 1}}, novosibirsk: {japan: {infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: [novosibirsk, russia]}
  - expect: {money: {ussr: 0, japan: 45}}
  - end: turn
  - expect: {money: {japan: 80}}
  - end: turn
  - end: turn
  - expect: {money: {ussr: 0}}
  - end: turn
  - end: turn
  - end: phase
  - buy: {infantry: 9}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - refused: {place: {space: russia, units: {infantry: 9}}, rule: C13.2}
  - place: {space: russia, units: {infantry: 8}}
---
title: C11.6 Without its capital a power only moves, fights and captures
base: classic
owners: {russia: germany}
units: {russia: {}, ukraine: {}}
play:
  - refused: {research: 1, rule: C11.6}
  - end: phase
  - refused: {buy: {infantry: 1}, rule: C11.6}
  - end: phase
  - move: {units: {infantry: 1}, path: [caucasus, ukraine]}
  - end: turn
  - expect: {owners: {ukraine: ussr}, money: {ussr: 24}}
---
title: C11.5 Freeing your own capital returns no cash, but you collect
base: classic
phase: combat-move
money: {ussr: 0}
owners: {russia: germany, kazakh: uk}
units: {russia: {}}
play:
  - move: {units: {infantry: 1}, path: [caucasus, russia]}
  - end: turn
  - expect: {owners: {kazakh: ussr}, money: {ussr: 24, germany: 32}}
---
title: Pitfall 9. Land held for an ally reverts with its factory, and an ally's gun stays its own
base: classic
turn: [usa]
phase: combat-move
bought: {usa: {infantry: 1}}
owners: {united-kingdom: germany, india: usa}
units:
  united-kingdom: {germany: {factory: 1}}
  india: {usa: {factory: 1, aa_gun: 1}}
  north-sea-sz: {usa: {transport: 1, infantry: 1}}
play:
  - move: {units: {infantry: 1}, path: [north-sea-sz, united-kingdom]}
  - expect:
      owners: {united-kingdom: uk, india: uk}
      units: {india: {uk: {factory: 1}, usa: {aa_gun: 1}}}
  - end: phase
  - end: phase
  - end: phase
  - refused: {place: {space: india, units: {infantry: 1}}, rule: C13.1}
  - place: {space: eastern-usa, units: {infantry: 1}}
  - end: turn
  - expect: {money: {usa: 72, uk: 30}}
---
title: C11.3 A gun freed in the same combat move as its capital goes back, whichever is entered first
base: classic
turn: [uk]
phase: combat-move
owners: {karelia: germany, russia: germany}
units: {karelia: {germany: {aa_gun: 1}}, russia: {}, caucasus: {uk: {infantry: 2}}}
play:
  - move: {units: {infantry: 1}, path: [caucasus, karelia]}
  - move: {units: {infantry: 1}, path: [caucasus, russia]}
  - expect: {units: {karelia: {ussr: {aa_gun: 1}, uk: {infantry: 1}}}}
---
title: C7.4 By default allies share like losses in proportion
base: classic
turn: germany
phase: combat-move
units: {caucasus: {ussr: {infantry: 4}, uk: {infantry: 2}}}
play:
  - move: {units: {infantry: 3}, path: [ukraine, caucasus]}
  - end: phase
  - dice: 6
  - dice: [1, 1, 1]
  - fight: caucasus
  - retreat: ukraine
  - expect: {units: {caucasus: {ussr: {infantry: 2}, uk: {infantry: 1}}}}
