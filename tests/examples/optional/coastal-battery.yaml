title: One ship of one fleet is shot at, by default the dearest
base: classic
rules: [tmi.coastal-battery]
turn: uk
phase: combat-move
units:
  eastern-canada: {uk: {infantry: 8}}
  eastern-canada-sz: {uk: {transport: 3, battleship: 1}}
  west-spain-sz: {uk: {transport: 1, infantry: 2}}
  north-sea-sz: {}
  karelia-sz: {}
  western-mediterranean-sz: {}
  karelia: {germany: {infantry: 1}}
  southern-europe: {}
owners: {karelia: germany}
play:
  - move: {units: {infantry: 6}, path: eastern-canada > eastern-canada-sz > north-sea-sz > karelia-sz > karelia}
  - move: {units: {battleship: 1}, path: eastern-canada-sz > north-sea-sz > karelia-sz}
  - move: {units: {infantry: 2}, path: west-spain-sz > western-mediterranean-sz > algeria}
  - dice: 1
  - end: phase
  - expect:
      units:
        karelia-sz: {uk: {transport: 3}}
        western-mediterranean-sz: {uk: {transport: 1}}
---
title: The owner picks the other fleet, and the transport's troops drown
base: classic
rules: [tmi.coastal-battery]
turn: uk
phase: combat-move
units:
  eastern-canada: {uk: {infantry: 8}}
  eastern-canada-sz: {uk: {transport: 3, battleship: 1}}
  west-spain-sz: {uk: {transport: 1, infantry: 2}}
  north-sea-sz: {}
  karelia-sz: {}
  western-mediterranean-sz: {}
  karelia: {germany: {infantry: 1}}
owners: {karelia: germany}
play:
  - move: {units: {infantry: 6}, path: eastern-canada > eastern-canada-sz > north-sea-sz > karelia-sz > karelia}
  - move: {units: {battleship: 1}, path: eastern-canada-sz > north-sea-sz > karelia-sz}
  - move: {units: {infantry: 2}, path: west-spain-sz > western-mediterranean-sz > algeria}
  - dice: 1
  - end: phase
  - choose: western-mediterranean-sz
    power: germany
  - expect:
      units:
        karelia-sz: {uk: {transport: 3, battleship: 1}}
        western-mediterranean-sz: {}
        algeria: {germany: {infantry: 1}}
---
title: A ship that is built beside the gun, or comes in the non-combat move, is safe
base: classic
rules: [tmi.coastal-battery]
# Same without: no combat move enters the zone.
turn: uk
phase: combat-move
bought: {uk: {submarine: 1}}
units: {north-sea-sz: {}}
play:
  - dice: 1
  - end: phase
  - end: phase
  - move: {units: {transport: 1}, path: eastern-canada-sz > north-sea-sz}
  - end: phase
  - place: {space: north-sea-sz, units: {submarine: 1}}
  - end: turn
  - expect: {units: {north-sea-sz: {uk: {transport: 1, submarine: 1}}}}
---
title: A ship that only leaves the zone is safe
base: classic
rules: [tmi.coastal-battery]
# Same without: it enters no zone beside a gun.
turn: uk
phase: combat-move
units: {karelia-sz: {germany: {transport: 1}}}
play:
  - move: {units: {battleship: 1}, path: north-sea-sz > karelia-sz}
  - dice: 1
  - end: phase
  - expect: {units: {karelia-sz: {germany: {transport: 1}, uk: {battleship: 1}}}}
---
title: A transport that fetches troops and sails back is shot at
base: classic
rules: [tmi.coastal-battery]
turn: uk
phase: combat-move
owners: {karelia: germany}
units:
  karelia: {germany: {infantry: 1}}
  karelia-sz: {uk: {transport: 1}}
  north-sea-sz: {}
play:
  - move: {units: {infantry: 2}, fetch: [karelia-sz, north-sea-sz], path: united-kingdom > north-sea-sz > karelia-sz > karelia}
  - dice: [1]
  - end: phase
  - expect: {units: {karelia-sz: {}, karelia: {germany: {infantry: 1}}}}
---
title: An assault draws a shot at a battleship, then one at each transport, the armor's first
base: classic
rules: [tmi.coastal-battery]
turn: uk
phase: combat-move
units:
  united-kingdom: {uk: {infantry: 6, armor: 1, fighter: 1}}
  eastern-canada-sz: {uk: {transport: 4, battleship: 2}}
  north-sea-sz: {}
  western-europe: {germany: {infantry: 1, aa_gun: 1}}
play:
  - move: {units: {infantry: 6, armor: 1}, fetch: [eastern-canada-sz, north-sea-sz], path: united-kingdom > north-sea-sz > western-europe}
  - move: {units: {battleship: 2}, path: eastern-canada-sz > north-sea-sz}
  - dice: [1, 1, 6, 1, 6]
  - end: phase
  - choose: battleship
  - expect:
      units:
        north-sea-sz: {uk: {transport: 2, battleship: 1}}
        western-europe: {germany: {infantry: 1, aa_gun: 1}, uk: {infantry: 4}}
---
title: The first shot may go to a transport, and the others are still shot at
base: classic
rules: [tmi.coastal-battery]
turn: uk
phase: combat-move
units:
  united-kingdom: {uk: {infantry: 6, armor: 1, fighter: 1}}
  eastern-canada-sz: {uk: {transport: 4, battleship: 2}}
  north-sea-sz: {}
  western-europe: {germany: {infantry: 1, aa_gun: 1}}
play:
  - move: {units: {infantry: 6, armor: 1}, fetch: [eastern-canada-sz, north-sea-sz], path: united-kingdom > north-sea-sz > western-europe}
  - move: {units: {battleship: 2}, path: eastern-canada-sz > north-sea-sz}
  - dice: [1, 1, 6, 6]
  - end: phase
  - choose: Transport with 1 armor
  - expect:
      units:
        north-sea-sz: {uk: {transport: 2, battleship: 2}}
        western-europe: {germany: {infantry: 1, aa_gun: 1}, uk: {infantry: 4}}
---
title: The shots at transports wait for the sea battle
base: classic
rules: [tmi.coastal-battery]
turn: uk
phase: combat-move
units:
  united-kingdom: {uk: {infantry: 6, armor: 1, fighter: 1}}
  eastern-canada-sz: {uk: {transport: 4, battleship: 2, infantry: 6, armor: 1}}
  north-sea-sz: {germany: {transport: 1}}
  western-europe: {germany: {infantry: 1, aa_gun: 1}}
play:
  - move: {units: {infantry: 6, armor: 1}, path: eastern-canada-sz > north-sea-sz > western-europe}
  - move: {units: {battleship: 2}, path: eastern-canada-sz > north-sea-sz}
  - dice: [6]
  - end: phase
  - dice: fair
  - dice: [1, 1, 6, 1, 6, 6, 6]  # two battleships, the German transport, then the battery
  - fight: north-sea-sz
  - expect:
      units:
        north-sea-sz: {uk: {transport: 3, battleship: 2}}
        western-europe: {germany: {infantry: 1, aa_gun: 1}, uk: {infantry: 6}}
---
title: An empty coast is kept if the only transport is sunk
base: classic
rules: [tmi.coastal-battery]
turn: uk
phase: combat-move
units:
  north-sea-sz: {uk: {transport: 1}}
  western-europe: {germany: {aa_gun: 1}}
play:
  - move: {units: {infantry: 2}, path: united-kingdom > north-sea-sz > western-europe}
  - dice: [1]
  - end: phase
  - expect:
      owners: {western-europe: germany}
      units: {north-sea-sz: {}, western-europe: {germany: {aa_gun: 1}}}
---
title: An empty capital keeps its cash if the only transport is sunk
base: classic
rules: [tmi.coastal-battery]
turn: germany
phase: combat-move
units:
  north-sea-sz: {germany: {transport: 1}}
  united-kingdom: {uk: {aa_gun: 1, factory: 1}}
play:
  - move: {units: {infantry: 2}, path: western-europe > north-sea-sz > united-kingdom}
  - dice: [1]
  - end: phase
  - expect:
      owners: {united-kingdom: uk}
      money: {uk: 30, germany: 32}
      units: {united-kingdom: {uk: {aa_gun: 1, factory: 1}}}
---
title: A capital is not freed by troops who drown on the way
base: classic
rules: [tmi.coastal-battery]
turn: usa
phase: combat-move
owners: {united-kingdom: germany, india: usa}
units:
  north-sea-sz: {usa: {transport: 1, infantry: 1}}
  united-kingdom: {germany: {aa_gun: 1, factory: 1}}
  western-europe: {}
play:
  - move: {units: {infantry: 1}, path: north-sea-sz > united-kingdom}
  - dice: [1]
  - end: phase
  - expect:
      owners: {united-kingdom: germany, india: usa, australia: uk}
      units: {united-kingdom: {germany: {aa_gun: 1, factory: 1}}}
---
title: A gun that fires at ships lets the aircraft through
base: classic
rules: [tmi.coastal-battery]
turn: uk
phase: combat-move
units:
  north-sea-sz: {uk: {transport: 1}}
  western-europe: {germany: {infantry: 1, aa_gun: 1}}
play:
  - move: {units: {infantry: 2}, path: united-kingdom > north-sea-sz > western-europe}
  - move: {units: {fighter: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - dice: [6]
  - end: phase
  - choose: ships
  - dice: [1, 6, 6, 6]
  - fight: western-europe
  - expect: {units: {western-europe: {uk: {infantry: 2, fighter: 1, aa_gun: 1}}}}
---
title: Left to itself, the gun holds its fire for the aircraft
base: classic
rules: [tmi.coastal-battery]
# Same without: aircraft come first.
turn: uk
phase: combat-move
units:
  north-sea-sz: {uk: {transport: 1}}
  western-europe: {germany: {infantry: 1, aa_gun: 1}}
play:
  - move: {units: {infantry: 2}, path: united-kingdom > north-sea-sz > western-europe}
  - move: {units: {fighter: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - dice: [1, 1, 6, 6]
  - end: phase
  - fight: western-europe
  - expect: {units: {western-europe: {uk: {infantry: 2, aa_gun: 1}}}}
---
title: A sunken carrier's fighters are in the air, but an ally's have no deck
base: classic
rules: [tmi.coastal-battery]
turn: uk
phase: combat-move
units:
  eastern-canada-sz: {uk: {carrier: 1, fighter: 1}, usa: {fighter: 1}}
  north-sea-sz: {}
  baltic-sz: {germany: {transport: 1}}
  germany: {}
play:
  - move: {units: {carrier: 1, fighter: 1}, path: eastern-canada-sz > north-sea-sz > baltic-sz}
  - dice: [1]
  - end: phase
  - expect: {units: {baltic-sz: {germany: {transport: 1}, uk: {fighter: 1}}}}
---
title: The number that hits is an option
base: classic
rules: [{tmi.coastal-battery: {battery_hits_on: 3}}]
turn: uk
phase: combat-move
units:
  north-sea-sz: {uk: {transport: 1}}
  western-europe: {germany: {aa_gun: 1}}
play:
  - move: {units: {infantry: 2}, path: united-kingdom > north-sea-sz > western-europe}
  - dice: [3]
  - end: phase
  - expect: {units: {north-sea-sz: {}}}
---
title: A two-hit battleship survives the shot
base: classic
rules: [tmi.coastal-battery, third.two-hit-battleships]
turn: uk
phase: combat-move
units:
  eastern-canada-sz: {uk: {battleship: 1}}
  north-sea-sz: {}
  baltic-sz: {germany: {transport: 1}}
  germany: {}
play:
  - move: {units: {battleship: 1}, path: eastern-canada-sz > north-sea-sz > baltic-sz}
  - dice: [1]
  - end: phase
  - expect: {units: {baltic-sz: {germany: {transport: 1}, uk: {battleship: 1}}}}
  - dice: [1, 1]
  - fight: baltic-sz
  - expect: {units: {baltic-sz: {}}}
---
title: A submersible submarine that passes by can't be shot at
base: classic
rules: [tmi.coastal-battery, thompson.submersible-subs]
turn: uk
phase: combat-move
units:
  eastern-canada-sz: {uk: {submarine: 1, transport: 1}}
  north-sea-sz: {}
  baltic-sz: {germany: {transport: 1}}
  germany: {}
play:
  - move: {units: {submarine: 1, transport: 1}, path: eastern-canada-sz > north-sea-sz > baltic-sz}
  - dice: 1
  - end: phase
  - expect: {units: {baltic-sz: {germany: {transport: 1}, uk: {submarine: 1}}}}
---
title: The technology gives batteries to its holder
base: classic
rules: [tmi.technology-c]
turn: uk
phase: combat-move
units:
  north-sea-sz: {uk: {transport: 1}}
  western-europe: {germany: {aa_gun: 1}}
technologies: {germany: [coastal-battery]}
play:
  - move: {units: {infantry: 2}, path: united-kingdom > north-sea-sz > western-europe}
  - dice: [1]
  - end: phase
  - expect: {units: {north-sea-sz: {}}}
---
title: Without the technology a gun ignores ships
base: classic
rules: [tmi.technology-c]
turn: uk
phase: combat-move
units:
  north-sea-sz: {uk: {transport: 1}}
  western-europe: {germany: {aa_gun: 1}}
technologies: {uk: [coastal-battery]}
play:
  - move: {units: {infantry: 2}, path: united-kingdom > north-sea-sz > western-europe}
  - dice: 1
  - end: phase
  - expect: {owners: {western-europe: uk}}
---
title: The rule and the technology together give one shot
base: classic
rules: [tmi.technology-c, tmi.coastal-battery]
turn: uk
phase: combat-move
units:
  north-sea-sz: {uk: {transport: 1}}
  western-europe: {germany: {aa_gun: 1}}
technologies: {germany: [coastal-battery]}
play:
  - move: {units: {infantry: 2}, path: united-kingdom > north-sea-sz > western-europe}
  - dice: [6, 1]
  - end: phase
  - expect: {owners: {western-europe: uk}}
