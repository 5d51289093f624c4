title: A super battleship fires at 4 in the round that it is hit, and stays damaged
base: classic
rules: [tmi.technology-b]
turn: germany
phase: combat
technologies: {uk: [super-battleship]}
units: {north-sea-sz: {germany: {fighter: 1}, uk: {battleship: 1}}}
play:
  - dice: [1, 4]
  - end: turn
  - expect:
      units: {north-sea-sz: {uk: {battleship: 1}}}
      damage: {north-sea-sz: {uk: {battleship: 1}}}
---
title: Damaged by a first strike, it misses on 4, and the second hit sinks it
base: classic
rules: [tmi.technology-b]
turn: germany
phase: combat
technologies: {uk: [super-battleship]}
units: {north-sea-sz: {germany: {submarine: 1}, uk: {battleship: 1}}}
play:
  - dice: [1, 4, 1]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}}}}
---
title: Another power's battleship still sinks at one hit
base: classic
rules: [tmi.technology-b]
turn: germany
phase: combat
technologies: {usa: [super-battleship]}
units: {north-sea-sz: {germany: {submarine: 1}, uk: {battleship: 1}}}
play:
  - dice: 1
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}}}}
---
title: Repairs cost 5 and a die for a battleship, 4 and a die for a carrier
base: classic
rules: [tmi.technology-b]
turn: uk
phase: purchase
money: {uk: 30}
technologies: {uk: [super-battleship, super-carrier]}
units: {north-sea-sz: {uk: {battleship: 1, carrier: 1}}}
damage: {north-sea-sz: {uk: {battleship: 1, carrier: 1}}}
play:
  - dice: [3, 6]
  - use: {offer: repair, unit: battleship}
  - expect: {money: {uk: 22}, damage: {north-sea-sz: {uk: {carrier: 1}}}}
  - use: {offer: repair, unit: carrier}
  - expect: {money: {uk: 12}, damage: {north-sea-sz: {}}}
---
title: A player who can't pay keeps the cash and the damage, and has no second try
base: classic
rules: [tmi.technology-b]
turn: uk
phase: purchase
money: {uk: 8}
technologies: {uk: [super-battleship]}
damage: {north-sea-sz: {uk: {battleship: 1}}}
play:
  - dice: [4, 1]
  - use: {offer: repair}
  - expect: {money: {uk: 8}, damage: {north-sea-sz: {uk: {battleship: 1}}}}
  - refused: {use: {offer: repair}}
---
title: No repairs away from an own factory, or after the purchase phase
base: classic
rules: [tmi.technology-b]
turn: uk
phase: purchase
technologies: {uk: [super-battleship]}
units: {eastern-usa-sz: {uk: {battleship: 1}}}
damage: {eastern-usa-sz: {uk: {battleship: 1}}, north-sea-sz: {uk: {battleship: 1}}}
play:
  - refused: {use: {offer: repair, space: eastern-usa-sz}}
  - end: phase
  - refused: {use: {offer: repair, space: north-sea-sz}}
---
title: The repair prices and the damaged number are options
base: classic
rules: [{tmi.technology-b: {battleship_repair: 1, carrier_repair: 2, damaged_battleship_hits_on: 2}}]
turn: uk
phase: purchase
money: {uk: 30}
technologies: {uk: [super-battleship, super-carrier]}
units:
  north-sea-sz: {uk: {battleship: 1, carrier: 1}}
  west-spain-sz: {uk: {battleship: 1}, germany: {transport: 1}}
damage: {north-sea-sz: {uk: {battleship: 1, carrier: 1}}, west-spain-sz: {uk: {battleship: 1}}}
play:
  - dice: [1, 1, 3, 1]
  - use: {offer: repair, unit: battleship}
  - use: {offer: repair, unit: carrier}
  - end: phase
  - end: phase
  - fight: west-spain-sz
  - expect: {money: {uk: 25}, units: {west-spain-sz: {germany: {transport: 1}}}}
---
title: A damaged carrier keeps one fighter, and the others land on the island
base: classic
rules: [tmi.technology-b]
turn: japan
phase: combat
technologies: {usa: [super-carrier]}
units:
  hawaii-sz: {usa: {carrier: 1, fighter: 3}, japan: {submarine: 1}}
  hawaiian-islands: {}
play:
  - dice: 1
  - fight: hawaii-sz
  - expect:
      units: {hawaii-sz: {usa: {carrier: 1, fighter: 1}}, hawaiian-islands: {usa: {fighter: 2}}}
      damage: {hawaii-sz: {usa: {carrier: 1}}}
---
title: With no island, the bomber of a damaged carrier is lost
base: classic
rules: [tmi.technology-b]
turn: japan
phase: combat
technologies: {usa: [super-carrier]}
units: {western-usa-sz: {usa: {carrier: 1, fighter: 1, bomber: 1}, japan: {submarine: 1}}}
play:
  - dice: 1
  - fight: western-usa-sz
  - expect: {units: {western-usa-sz: {usa: {carrier: 1, fighter: 1}}}}
---
title: By default a transport is lost before a full carrier is damaged
base: classic
rules: [tmi.technology-b]
turn: japan
phase: combat
technologies: {usa: [super-carrier]}
units: {western-usa-sz: {usa: {carrier: 1, fighter: 3, transport: 1}, japan: {submarine: 1}}}
play:
  - dice: 1
  - fight: western-usa-sz
  - expect: {units: {western-usa-sz: {usa: {carrier: 1, fighter: 3}}}, damage: {western-usa-sz: {}}}
---
title: An ally's fighter that no longer fits goes down, as with a sunken attacking carrier
base: classic
rules: [tmi.technology-b]
turn: usa
phase: combat
technologies: {usa: [super-carrier]}
units: {hawaii-sz: {usa: {carrier: 1}, uk: {fighter: 2}, japan: {submarine: 1}}}
play:
  - dice: 1
  - fight: hawaii-sz
  - expect: {units: {hawaii-sz: {usa: {carrier: 1}, uk: {fighter: 1}}}}
