title: Case 16. The canal opens only on the turn after its banks are taken
base: classic
turn: [germany]
phase: combat-move
owners: {anglo-egypt-sudan: germany}
units: {anglo-egypt-sudan: {germany: {infantry: 1}}, syria-iraq: {}, eastern-mediterranean-sz: {germany: {submarine: 1}}}
play:
  - move: {units: {infantry: 1}, path: [anglo-egypt-sudan, syria-iraq]}
  - end: phase
  - end: phase
  - refused: {move: {units: {submarine: 1}, path: [eastern-mediterranean-sz, red-sea-sz]}, rule: C3.7}
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - move: {units: {submarine: 1}, path: [eastern-mediterranean-sz, red-sea-sz]}
---
title: Case 17. An ally's canal is open
base: classic
turn: [uk]
phase: noncombat-move
units: {west-panama-sz: {uk: {submarine: 1}}}
play:
  - move: {units: {submarine: 1}, path: [west-panama-sz, caribbean-sz]}
  - expect: {units: {caribbean-sz: {uk: {submarine: 1}}}}
---
title: Case 17. An enemy's canal is closed to ships, not planes
base: classic
turn: [japan]
phase: noncombat-move
owners: {west-indies: japan}
units: {west-panama-sz: {japan: {carrier: 1, fighter: 1}}}
play:
  - refused: {move: {units: {carrier: 1}, path: [west-panama-sz, caribbean-sz]}, rule: C3.7}
  - move: {units: {fighter: 1}, path: [west-panama-sz, caribbean-sz, west-indies]}
---
title: Case 18. One transport stops a submarine
base: classic
turn: [germany]
phase: combat-move
units: {north-sea-sz: {ussr: {transport: 1}}}
play:
  - refused: {move: {units: {submarine: 1}, path: [baltic-sz, north-sea-sz, karelia-sz]}, rule: C3.6}
---
title: Case 19. A zone just cleared is open
base: classic
turn: [uk]
phase: combat-move
play:
  - move: {units: {battleship: 1}, path: [north-sea-sz, west-spain-sz]}
  - end: phase
  - dice: [4, 3]
  - end: phase
  - move: {units: {transport: 1}, path: [eastern-canada-sz, west-spain-sz, western-mediterranean-sz]}
  - expect: {units: {western-mediterranean-sz: {uk: {battleship: 1, transport: 1}}}}
---
title: C3.8 Ships that start in a hostile zone leave, or stay and fight
base: classic
turn: [uk]
phase: combat-move
units: {north-sea-sz: {uk: {battleship: 1, transport: 1}, germany: {submarine: 1}}}
play:
  - refused: {move: {units: {infantry: 1}, path: [united-kingdom, north-sea-sz]}, rule: C6.2}
  - move: {units: {transport: 1}, path: [north-sea-sz, karelia-sz]}
  - end: phase
  - dice: [1, 6]
  - end: phase
  - expect: {units: {north-sea-sz: {uk: {battleship: 1}}}}
---
title: Case 25. A submarine strikes first in every round
base: classic
turn: [germany]
phase: combat-move
play:
  - move: {units: {submarine: 1}, path: [west-spain-sz, western-mediterranean-sz]}
  - end: phase
  - dice: [3, 5, 2]
  - dice: 1
  - fight: western-mediterranean-sz
  - expect: {units: {western-mediterranean-sz: {germany: {submarine: 1}}}}
---
title: C2.2 Super submarines attack at 3
base: classic
turn: [germany]
phase: combat-move
technologies: {germany: [super-submarines]}
play:
  - move: {units: {submarine: 1}, path: [west-spain-sz, western-mediterranean-sz]}
  - end: phase
  - dice: 3
  - end: phase
  - expect: {units: {western-mediterranean-sz: {germany: {submarine: 1}}}}
---
title: C8.1 A defending submarine has no first strike, and defends at 2
base: classic
turn: [uk]
phase: combat-move
technologies: {germany: [super-submarines]}
play:
  - move: {units: {battleship: 1}, path: [north-sea-sz, west-spain-sz]}
  - end: phase
  - dice: [5, 3, 4, 2]
  - end: phase
  - expect: {units: {west-spain-sz: {}}}
---
title: Case 26. A fighter outlives its carrier and lands on the island
base: classic
turn: [japan]
phase: combat-move
units: {hawaii-sz: {usa: {carrier: 1, fighter: 1}}}
play:
  - move: {units: {submarine: 1}, path: [solomon-islands-sz, hawaii-sz]}
  - end: phase
  - dice: [1, 4]
  - fight: hawaii-sz
  - expect: {units: {hawaii-sz: {}, hawaiian-islands: {usa: {infantry: 1, fighter: 1}}}}
---
title: Case 27. A mainland coast is no refuge
base: classic
turn: [japan]
phase: combat-move
units: {western-usa-sz: {usa: {carrier: 1, fighter: 1}}, midway-sz: {japan: {submarine: 1}}}
play:
  - move: {units: {submarine: 1}, path: [midway-sz, western-usa-sz]}
  - end: phase
  - dice: [1, 4]
  - fight: western-usa-sz
  - expect: {units: {western-usa-sz: {}, western-usa: {usa: {infantry: 2, fighter: 1, aa_gun: 1, factory: 1}}}}
---
title: C1.5 Australia is no island
base: classic
turn: [japan]
phase: combat-move
units: {north-australia-sz: {usa: {carrier: 1, fighter: 1}}}
play:
  - move: {units: {submarine: 1}, path: [solomon-islands-sz, north-australia-sz]}
  - end: phase
  - dice: 1
  - end: phase
  - expect: {units: {north-australia-sz: {}, australia: {uk: {infantry: 2}}}}
---
title: C8.6 Another carrier takes in what it can, and planes ashore never defend
base: classic
turn: [japan]
phase: combat-move
units: {western-usa-sz: {usa: {carrier: 2, fighter: 3}}, midway-sz: {japan: {submarine: 1}}}
play:
  - move: {units: {submarine: 1}, path: [midway-sz, western-usa-sz]}
  - end: phase
  - dice: [1, 6, 6, 6, 6]
  - dice: 1
  - fight: western-usa-sz
  - withdraw: midway-sz
  - expect: {units: {western-usa-sz: {usa: {carrier: 1, fighter: 2}}, midway-sz: {japan: {submarine: 1}}}}
---
title: Case 28. A submarine can't hit a plane, and may withdraw
base: classic
turn: [germany]
phase: combat-move
play:
  - move: {units: {fighter: 1}, path: [ukraine, black-sea-sz, eastern-mediterranean-sz]}
  - end: phase
  - dice: [4]
  - dice: 1
  - fight: eastern-mediterranean-sz
  - refused: {withdraw: central-mediterranean-sz, rule: C8.5}
  - withdraw: red-sea-sz
  - expect: {units: {eastern-mediterranean-sz: {germany: {fighter: 1}}, red-sea-sz: {uk: {submarine: 1}}}}
---
title: Case 28. It may go to the Black Sea, and a closed canal bars it
base: classic
turn: [germany]
phase: combat-move
owners: {syria-iraq: germany}
units: {syria-iraq: {}}
play:
  - move: {units: {fighter: 1}, path: [ukraine, black-sea-sz, eastern-mediterranean-sz]}
  - end: phase
  - dice: 4
  - fight: eastern-mediterranean-sz
  - refused: {withdraw: red-sea-sz, rule: C8.5}
  - withdraw: black-sea-sz
---
title: Case 29. With no free zone a submarine stays
base: classic
turn: [uk]
phase: combat-move
units: {baltic-sz: {germany: {submarine: 1}}}
play:
  - move: {units: {fighter: 1}, path: [united-kingdom, north-sea-sz, baltic-sz]}
  - end: phase
  - dice: [4, 3]
  - fight: baltic-sz
  - refused: {withdraw: north-sea-sz}
  - expect: {units: {baltic-sz: {uk: {fighter: 1}}}}
---
title: C8.5 A submarine may withdraw to the zone the attacker left, but not to a battle
base: classic
turn: [uk]
phase: combat-move
units: {eastern-canada-sz: {germany: {transport: 1}}, north-sea-sz: {uk: {battleship: 2}}, north-atlantic-sz: {germany: {transport: 1}}, caribbean-sz: {uk: {submarine: 1}}}
play:
  - move: {units: {battleship: 1}, path: [north-sea-sz, west-spain-sz]}
  - move: {units: {battleship: 1}, path: [north-sea-sz, eastern-canada-sz]}
  - move: {units: {submarine: 1}, path: [caribbean-sz, north-atlantic-sz]}
  - end: phase
  - dice: [1, 1]
  - fight: eastern-canada-sz
  - dice: [6, 6]
  - dice: 1
  - fight: west-spain-sz
  - refused: {withdraw: eastern-canada-sz, rule: C8.5}
  - refused: {withdraw: north-atlantic-sz, rule: C8.5}
  - withdraw: north-sea-sz
---
title: Pitfall 6. One submarine may withdraw while the rest fight, then retreat
base: classic
turn: [germany]
phase: combat-move
units: {west-spain-sz: {germany: {submarine: 1}}, central-mediterranean-sz: {germany: {submarine: 1, battleship: 1}}}
play:
  - move: {units: {submarine: 1}, path: [west-spain-sz, western-mediterranean-sz]}
  - move: {units: {submarine: 1, battleship: 1}, path: [central-mediterranean-sz, western-mediterranean-sz]}
  - end: phase
  - dice: 6
  - fight: western-mediterranean-sz
  - withdraw: {to: west-spain-sz, units: {submarine: 1}}
  - retreat: central-mediterranean-sz
  - expect:
      units:
        west-spain-sz: {germany: {submarine: 1}}
        central-mediterranean-sz: {germany: {submarine: 1, battleship: 1}}
---
title: Case 30. A submarine's hit falls on the ship
base: classic
turn: [uk]
phase: combat-move
units: {north-sea-sz: {uk: {carrier: 1, fighter: 1}}}
play:
  - move: {units: {carrier: 1, fighter: 1}, path: [north-sea-sz, west-spain-sz]}
  - end: phase
  - dice: [6, 6, 2]
  - fight: west-spain-sz
  - retreat: break-off
  - expect: {units: {west-spain-sz: {uk: {fighter: 1}, germany: {submarine: 1}}}}
---
title: C8.2 Submarines' hits are assigned first
base: classic
turn: [uk]
phase: combat-move
units: {north-sea-sz: {uk: {carrier: 1, fighter: 2}}, west-spain-sz: {germany: {submarine: 1, transport: 1}}}
play:
  - move: {units: {carrier: 1, fighter: 2}, path: [north-sea-sz, west-spain-sz]}
  - end: phase
  - dice: [6, 6, 6, 1, 1]
  - fight: west-spain-sz
  - refused: {casualties: {fighter: 2}, rule: C8.2}
  - casualties: {fighter: 1, carrier: 1}
  - retreat: break-off
---
title: C8.3 A lone transport never fires in attack, and sits through a round (pitfall 5)
base: classic
turn: [uk]
phase: combat-move
units: {west-spain-sz: {germany: {transport: 1}}}
play:
  - move: {units: {transport: 1}, path: [eastern-canada-sz, west-spain-sz]}
  - end: phase
  - dice: [2]
  - dice: 1
  - fight: west-spain-sz
  - refused: {retreat: north-atlantic-sz, rule: C7.6}
  - retreat: eastern-canada-sz
  - expect: {units: {west-spain-sz: {germany: {transport: 1}}, eastern-canada-sz: {uk: {transport: 1}}}}
---
title: C7.6 Ships can't retreat to a zone that is hostile now
base: classic
turn: [uk]
phase: combat-move
units: {baltic-sz: {germany: {submarine: 1}}, karelia-sz: {germany: {transport: 1}}, north-sea-sz: {uk: {battleship: 2}}}
play:
  - move: {units: {battleship: 1}, path: [north-sea-sz, baltic-sz]}
  - move: {units: {battleship: 1}, path: [north-sea-sz, karelia-sz]}
  - end: phase
  - dice: [6, 6, 6, 6]
  - dice: 1
  - fight: baltic-sz
  - withdraw: north-sea-sz
  - fight: karelia-sz
  - refused: {retreat: north-sea-sz}
  - expect: {units: {karelia-sz: {}}}
---
title: C5.6 An ally's fighter spares a battleship only with its owner's consent
base: classic
turn: uk
phase: combat-move
units:
  north-sea-sz: {uk: {carrier: 1, battleship: 1}, usa: {fighter: 1}}
  baltic-sz: {germany: {transport: 2}}
play:
  - move: {units: {carrier: 1, battleship: 1}, path: [north-sea-sz, baltic-sz]}
  - end: phase
  - dice: [6, 6, 1, 1]
  - fight: baltic-sz
  - casualties: {carrier: 1, fighter: 1}
  - choose: "no"
  - expect: {units: {baltic-sz: {germany: {transport: 2}}}}
