title: C6.1 Two infantry, or one armor, or one gun
base: classic
turn: [germany]
phase: noncombat-move
play:
  - refused: {move: {units: {infantry: 3}, path: [germany, baltic-sz]}, rule: C6.1}
  - refused: {move: {units: {armor: 2}, path: [germany, baltic-sz]}, rule: C6.1}
  - refused: {move: {units: {infantry: 1, armor: 1}, path: [germany, baltic-sz]}, rule: C6.1}
  - refused: {move: {units: {infantry: 1, aa_gun: 1}, path: [germany, baltic-sz]}, rule: C6.1}
  - move: {units: {aa_gun: 1}, path: [germany, baltic-sz]}
  - end: turn
  - expect: {units: {baltic-sz: {germany: {transport: 1, submarine: 1, aa_gun: 1}}}}
---
title: C6.1 Cargo never fires, and sinks with its ship
base: classic
turn: [uk]
phase: combat-move
units: {baltic-sz: {germany: {transport: 1, infantry: 2}}}
play:
  - move: {units: {battleship: 1}, path: [north-sea-sz, baltic-sz]}
  - end: phase
  - dice: [1, 2]
  - dice: 1
  - end: phase
  - expect: {units: {baltic-sz: {uk: {battleship: 1}}}}
---
title: Case 20. A transport loads on its way
base: classic
turn: [usa]
phase: combat-move
units: {eastern-canada: {usa: {infantry: 1}}, finland-norway: {}}
play:
  - move: {units: {infantry: 1}, path: [eastern-usa, eastern-usa-sz]}
  - refused: {end: phase, rule: C6.5}
  - move: {units: {transport: 1}, path: [eastern-usa-sz, eastern-canada-sz]}
  - move: {units: {infantry: 1}, path: [eastern-canada, eastern-canada-sz]}
  - move: {units: {transport: 1}, path: [eastern-canada-sz, north-sea-sz]}
  - move: {units: {infantry: 2}, path: [north-sea-sz, finland-norway]}
  - end: phase
  - expect: {owners: {finland-norway: usa}, units: {finland-norway: {usa: {infantry: 2}}}}
---
title: Case 21. Boarding is a whole move, and so is landing
base: classic
turn: [germany]
phase: noncombat-move
units: {southern-europe: {}, libya: {}}
play:
  - move: {units: {armor: 1}, path: [germany, southern-europe]}
  - refused: {move: {units: {armor: 1}, path: [southern-europe, central-mediterranean-sz]}, rule: C6.3}
  - refused: {move: {units: {armor: 1}, path: [germany, baltic-sz, eastern-europe, ukraine]}, rule: C6.3}
  - move: {units: {armor: 1}, path: [western-europe, baltic-sz, finland-norway]}
  - refused: {move: {units: {armor: 2}, path: [finland-norway, baltic-sz]}}
---
title: Case 22. Bridging ends a transport's turn
base: classic
turn: [japan]
phase: noncombat-move
play:
  - move: {units: {infantry: 2}, path: [japan, japan-sz, manchuria]}
  - refused: {move: {units: {infantry: 1}, path: [japan, japan-sz]}, rule: C6.2}
  - refused: {move: {units: {infantry: 1}, path: [japan, japan-sz, manchuria]}, rule: C6.2}
  - refused: {move: {units: {transport: 1}, path: [japan-sz, okinawa-sz]}, rule: C6.2}
---
title: Case 23. An assault has one beach
base: classic
turn: [uk]
phase: combat-move
units: {north-sea-sz: {uk: {transport: 1, infantry: 2}}}
play:
  - refused: {move: {units: {infantry: 1}, path: [north-sea-sz, united-kingdom]}, rule: C6.5}
  - move: {units: {infantry: 1}, path: [north-sea-sz, western-europe]}
  - refused: {move: {units: {infantry: 1}, path: [north-sea-sz, finland-norway]}, rule: C6.4}
---
title: Case 23. Two friendly coasts may share a load
base: classic
turn: [uk]
phase: noncombat-move
owners: {western-europe: uk, finland-norway: uk}
units: {north-sea-sz: {uk: {transport: 1, infantry: 2}}, western-europe: {}, finland-norway: {}}
play:
  - move: {units: {infantry: 1}, path: [north-sea-sz, western-europe]}
  - move: {units: {infantry: 1}, path: [north-sea-sz, finland-norway]}
  - expect: {units: {western-europe: {uk: {infantry: 1}}, finland-norway: {uk: {infantry: 1}}}}
---
title: Case 24. On an ally's transport, troops board, sail and land on three turns
base: classic
turn: [usa]
phase: noncombat-move
units: {united-kingdom: {usa: {infantry: 1}}, western-europe: {}, west-spain-sz: {}}
play:
  - refused: {move: {units: {infantry: 1}, path: [united-kingdom, north-sea-sz, karelia-sz]}, rule: C6.6}
  - move: {units: {infantry: 1}, path: [united-kingdom, north-sea-sz]}
  - refused: {move: {units: {infantry: 1}, path: [north-sea-sz, united-kingdom]}, rule: C6.6}
  - end: turn
  - end: turn
  - end: turn
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - move: {units: {transport: 1}, path: [north-sea-sz, west-spain-sz]}
  - end: turn
  - end: turn
  - end: phase
  - end: phase
  - move: {units: {infantry: 1}, path: [west-spain-sz, western-europe]}
  - expect: {owners: {western-europe: usa}}
---
title: Case 31. A withdrawal clears the way, but there is no bombardment
base: classic
turn: [germany]
phase: combat-move
play:
  - move: {units: {battleship: 1}, path: [central-mediterranean-sz, eastern-mediterranean-sz]}
  - move: {units: {infantry: 2}, path: southern-europe > central-mediterranean-sz > eastern-mediterranean-sz > syria-iraq}
  - end: phase
  - refused: {fight: syria-iraq, rule: C7.1}
  - dice: [6, 6]
  - fight: eastern-mediterranean-sz
  - withdraw: red-sea-sz
  - dice: [1, 6, 6]
  - dice: 1
  - fight: syria-iraq
  - expect: {units: {syria-iraq: {germany: {infantry: 2}}}}
---
title: Case 32. Bombarded units still fire
base: classic
turn: [usa]
phase: combat-move
units: {hawaii-sz: {usa: {battleship: 2, transport: 1}}}
play:
  - move: {units: {infantry: 1}, path: [hawaiian-islands, hawaii-sz, wake-island-sz, wake-island]}
  - move: {units: {battleship: 2}, path: [hawaii-sz, wake-island-sz]}
  - end: phase
  - dice: [4, 4, 6, 2]
  - fight: wake-island
  - expect: {owners: {wake-island: japan}, units: {wake-island: {}}}
---
title: C9.3 A battleship bombards once, planes may be its victims, and its turn is over
base: classic
turn: [uk]
phase: combat-move
units:
  north-sea-sz: {uk: {battleship: 1, transport: 2}}
  western-europe: {germany: {infantry: 1, fighter: 1}}
  finland-norway: {germany: {infantry: 1}}
play:
  - move: {units: {infantry: 2}, path: [united-kingdom, north-sea-sz, western-europe]}
  - move: {units: {armor: 1}, path: [united-kingdom, north-sea-sz, finland-norway]}
  - end: phase
  - dice: [4, 1, 6, 6, 6]
  - fight: western-europe
  - casualties: {fighter: 1}
  - expect: {units: {western-europe: {uk: {infantry: 2}}}}
  - dice: [4, 1]
  - fight: finland-norway
  - expect: {units: {finland-norway: {germany: {infantry: 1}}}}
  - end: phase
  - refused: {move: {units: {battleship: 1}, path: [north-sea-sz, karelia-sz]}, rule: C12.1}
---
title: Case 33. Once troops have landed, nobody retreats
base: classic
turn: [germany]
phase: combat-move
units: {eastern-mediterranean-sz: {}}
play:
  - move: {units: {armor: 1}, path: [libya, anglo-egypt-sudan]}
  - move: {units: {bomber: 1}, path: germany > southern-europe > central-mediterranean-sz > libya > anglo-egypt-sudan}
  - move: {units: {infantry: 1}, path: southern-europe > central-mediterranean-sz > eastern-mediterranean-sz > anglo-egypt-sudan}
  - end: phase
  - dice: [6, 6, 6, 1, 6, 6, 6, 6, 6, 1, 1, 6, 6]
  - fight: anglo-egypt-sudan
  - refused: {retreat: {to: libya, round: 2}}
  - refused: {retreat: {to: break-off, round: 2}}
  - expect: {units: {anglo-egypt-sudan: {germany: {armor: 1, bomber: 1}}}}
---
title: C9.5 If nothing lands, the others fight an ordinary battle
base: classic
turn: [germany]
phase: combat-move
play:
  - move: {units: {armor: 1}, path: [libya, anglo-egypt-sudan]}
  - move: {units: {infantry: 2}, path: southern-europe > central-mediterranean-sz > eastern-mediterranean-sz > anglo-egypt-sudan}
  - end: phase
  - dice: [1]
  - dice: 6
  - fight: eastern-mediterranean-sz
  - fight: anglo-egypt-sudan
  - retreat: libya
  - expect: {units: {eastern-mediterranean-sz: {uk: {submarine: 1}}, libya: {germany: {infantry: 1, armor: 1}}}}
---
title: Pitfall 1. A retreat cancels the landing, and the troops stay aboard
base: classic
turn: [germany]
phase: combat-move
units: {syria-iraq: {}}
play:
  - move: {units: {battleship: 1}, path: [central-mediterranean-sz, eastern-mediterranean-sz]}
  - move: {units: {infantry: 2}, path: southern-europe > central-mediterranean-sz > eastern-mediterranean-sz > syria-iraq}
  - end: phase
  - dice: 6
  - fight: eastern-mediterranean-sz
  - retreat: central-mediterranean-sz
  - refused: {fight: syria-iraq, rule: C7.1}
  - end: phase
  - refused: {move: {units: {infantry: 2}, path: [central-mediterranean-sz, libya]}, rule: C6.5}
  - end: turn
  - expect:
      owners: {syria-iraq: uk}
      units: {central-mediterranean-sz: {germany: {battleship: 1, transport: 1, infantry: 2}}}
---
title: Pitfall 2. A landing empties one ship before it starts on the next
base: classic
turn: [uk]
phase: combat-move
units: {north-sea-sz: {uk: {transport: 2, infantry: 4}}}
play:
  - move: {units: {infantry: 2}, path: [north-sea-sz, western-europe]}
  - move: {units: {infantry: 2}, path: [north-sea-sz, finland-norway]}
  - expect: {units: {north-sea-sz: {uk: {transport: 2}}}}
---
title: Pitfall 2. Troops that boarded together may split between their ships
base: classic
turn: [uk]
phase: combat-move
units: {north-sea-sz: {uk: {transport: 2}}}
play:
  - move: {units: {infantry: 2}, path: [united-kingdom, north-sea-sz]}
  - move: {units: {infantry: 1}, path: [north-sea-sz, western-europe]}
  - move: {units: {infantry: 1}, path: [north-sea-sz, finland-norway]}
  - expect: {units: {north-sea-sz: {uk: {transport: 2}}}}
---
title: Pitfall 3. A transport that fought loads nothing
base: classic
turn: [uk]
phase: combat-move
units: {north-sea-sz: {uk: {battleship: 1, transport: 1}}, eastern-canada-sz: {germany: {submarine: 1}}}
play:
  - move: {units: {battleship: 1, transport: 1}, path: [north-sea-sz, eastern-canada-sz]}
  - end: phase
  - dice: [1, 6]
  - end: phase
  - refused: {move: {units: {armor: 1}, path: [eastern-canada, eastern-canada-sz]}, rule: C6.5}
---
title: C6.2 A crossing into a hostile zone can be topped up
base: classic
turn: [germany]
phase: combat-move
play:
  - move: {units: {infantry: 1}, path: [germany, baltic-sz, north-sea-sz, united-kingdom]}
  - move: {units: {infantry: 1}, path: [eastern-europe, baltic-sz, north-sea-sz, united-kingdom]}
  - refused: {move: {units: {infantry: 1}, path: [germany, baltic-sz, north-sea-sz, united-kingdom]}, rule: C6.2}
---
title: C9.2 A landing is off when AA fire destroys all that would have cleared its zone
base: classic
turn: usa
phase: combat-move
units:
  baltic-sz: {uk: {transport: 1}, usa: {infantry: 2}, germany: {submarine: 1}}
  united-kingdom: {usa: {bomber: 1}}
play:
  - move: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe, baltic-sz]}
  - move: {units: {infantry: 2}, path: [baltic-sz, finland-norway]}
  - dice: 1
  - end: turn
  - expect:
      turn: ussr
      units: {baltic-sz: {uk: {transport: 1}, usa: {infantry: 2}, germany: {submarine: 1}}}
---
title: Troops that boarded together may split though one ship sails first
base: classic
turn: uk
phase: combat-move
units: {north-sea-sz: {uk: {transport: 2}}}
play:
  - move: {units: {infantry: 2}, path: united-kingdom > north-sea-sz}
  - move: {units: {infantry: 1}, path: north-sea-sz > baltic-sz > germany}
  - move: {units: {infantry: 1}, path: north-sea-sz > finland-norway}
  - end: phase
  - expect: {units: {north-sea-sz: {uk: {transport: 1}}}}
---
title: Landings made one at a time are dealt to the ships together
base: classic
turn: uk
phase: combat-move
units: {north-sea-sz: {uk: {transport: 2, infantry: 3}}}
play:
  - move: {units: {infantry: 1}, path: north-sea-sz > western-europe}
  - move: {units: {infantry: 1}, path: north-sea-sz > western-europe}
  - move: {units: {infantry: 1}, path: north-sea-sz > finland-norway}
  - end: phase
  - expect: {units: {north-sea-sz: {uk: {transport: 2}}}}
---
title: Troops that began the turn aboard never change ships
base: classic
turn: uk
phase: combat-move
units: {north-sea-sz: {uk: {transport: 2, infantry: 4}}}
play:
  - move: {units: {infantry: 3}, path: north-sea-sz > western-europe}
  - refused: {move: {units: {infantry: 1}, path: north-sea-sz > finland-norway}, rule: C6.4}
---
title: A crossing does not tie up the ship that others are aboard
base: classic
turn: uk
phase: combat-move
units: {north-sea-sz: {uk: {transport: 2, infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: united-kingdom > north-sea-sz > finland-norway}
  - move: {units: {infantry: 1}, path: north-sea-sz > western-europe}
  - end: phase
  - expect: {units: {north-sea-sz: {uk: {transport: 2}}}}
---
title: Nor does it carry them off
base: classic
turn: uk
phase: combat-move
units: {north-sea-sz: {uk: {transport: 2, infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: united-kingdom > north-sea-sz > baltic-sz > germany}
  - move: {units: {infantry: 1}, path: north-sea-sz > western-europe}
  - end: phase
  - expect: {units: {north-sea-sz: {uk: {transport: 1}}}}
---
title: A ship that the player named keeps its load
base: classic
turn: uk
phase: combat-move
units: {north-sea-sz: {uk: {transport: 2, infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: united-kingdom > north-sea-sz > finland-norway, ship: {infantry: 1}}
  - refused: {move: {units: {infantry: 1}, path: north-sea-sz > western-europe}, rule: C6.4}
---
title: Cargo that only boards makes do with an ally's transport
base: classic
turn: uk
phase: noncombat-move
units: {north-sea-sz: {uk: {transport: 1}, usa: {transport: 1}}}
play:
  - move: {units: {armor: 1}, path: united-kingdom > north-sea-sz}
  - move: {units: {infantry: 2}, path: united-kingdom > north-sea-sz > karelia-sz > karelia}
  - expect: {units: {north-sea-sz: {uk: {armor: 1}, usa: {transport: 1}}}}
---
title: C3.2 A transport that sailed in the combat move carries nothing afterwards
base: classic
turn: uk
phase: combat-move
owners: {finland-norway: uk}
units: {finland-norway: {}, western-europe: {}, karelia-sz: {uk: {transport: 2, infantry: 1}}}
play:
  - move: {units: {transport: 2}, path: karelia-sz > north-sea-sz}
  - move: {units: {armor: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - end: phase
  - refused: {move: {units: {infantry: 2}, path: united-kingdom > north-sea-sz > finland-norway}, rule: C3.2}
  - refused: {move: {units: {infantry: 1}, path: united-kingdom > north-sea-sz}, rule: C3.2}
  - refused: {move: {units: {infantry: 1}, path: north-sea-sz > finland-norway}, rule: C3.2}
