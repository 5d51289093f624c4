title: "E4: 3 infantry and 2 artillery roll four dice at 2 and one at 1"
base: europe
round: 2
turn: germany
phase: combat-move
units:
  poland: {germany: {infantry: 3, artillery: 2}}
  east-poland: {ussr: {infantry: 6}}
play:
  - move: {units: {infantry: 3, artillery: 2}, path: poland > east-poland}
  - end: phase
  - dice: 6
  - dice: [2, 2, 2, 2, 2]
  - fight: east-poland
  - retreat: poland
  - expect: {units: {east-poland: {ussr: {infantry: 2}}}}
---
title: "E4: support is counted again in each round"
base: europe
round: 2
turn: germany
phase: combat-move
units:
  poland: {germany: {infantry: 1, artillery: 1}}
  east-poland: {ussr: {infantry: 1}}
play:
  - move: {units: {infantry: 1, artillery: 1}, path: poland > east-poland}
  - end: phase
  - dice: [6, 6, 1, 2, 6]
  - fight: east-poland
  - casualties: {artillery: 1}
  - retreat: {to: poland, round: 2}
  - expect: {units: {east-poland: {ussr: {infantry: 1}}, poland: {germany: {infantry: 1}}}}
---
title: "E4: artillery captures, and gives no support in defence"
base: europe
round: 2
turn: germany
phase: combat-move
units:
  poland: {germany: {artillery: 3}}
  east-poland: {ussr: {infantry: 1, artillery: 1}}
play:
  - move: {units: {artillery: 3}, path: poland > east-poland}
  - end: phase
  - dice: [2, 2, 6, 3, 3]
  - fight: east-poland
  - expect: {owners: {east-poland: germany}, units: {east-poland: {germany: {artillery: 3}}}}
---
title: "E6: a damaged battleship fights at full value, and is whole again next turn"
base: europe
round: 2
turn: germany
phase: combat-move
units:
  danish-sea-sz: {germany: {destroyer: 1}}
  north-sea-sz: {uk: {battleship: 1}}
play:
  - move: {units: {destroyer: 1}, path: danish-sea-sz > north-sea-sz}
  - end: phase
  - dice: [1, 6, 6, 4]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {battleship: 1}}}, damage: {north-sea-sz: {uk: {battleship: 1}}}}
  - end: turn
  - expect: {damage: {north-sea-sz: {}}}
---
title: "E6: the second hit sinks a battleship"
base: europe
round: 2
turn: germany
phase: combat-move
units:
  danish-sea-sz: {germany: {destroyer: 1}}
  north-sea-sz: {uk: {battleship: 1}}
play:
  - move: {units: {destroyer: 1}, path: danish-sea-sz > north-sea-sz}
  - end: phase
  - dice: [1, 6, 1, 6]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {germany: {destroyer: 1}}}}
---
title: "E7: with no destroyer there, a submarine's victim never fires"
base: europe
round: 2
turn: germany
phase: combat-move
units:
  danish-sea-sz: {germany: {submarine: 1}}
  north-sea-sz: {uk: {transport: 1}}
play:
  - move: {units: {submarine: 1}, path: danish-sea-sz > north-sea-sz}
  - end: phase
  - dice: 1
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}}}}
---
title: "E7: beside a destroyer, it fires back"
base: europe
round: 2
turn: germany
phase: combat-move
units:
  danish-sea-sz: {germany: {submarine: 1}}
  north-sea-sz: {uk: {destroyer: 1, transport: 1}}
play:
  - move: {units: {submarine: 1}, path: danish-sea-sz > north-sea-sz}
  - end: phase
  - dice: [1, 1, 6]
  - fight: north-sea-sz
  - casualties: {transport: 1}
  - expect: {units: {north-sea-sz: {uk: {destroyer: 1}}}}
---
title: "E7: the first strike returns once the destroyer has sunk"
base: europe
round: 2
turn: germany
phase: combat-move
units:
  danish-sea-sz: {germany: {submarine: 1}}
  north-sea-sz: {uk: {destroyer: 1, transport: 1}}
play:
  - move: {units: {submarine: 1}, path: danish-sea-sz > north-sea-sz}
  - end: phase
  - dice: 1
  - dice: [1, 6, 6]
  - fight: north-sea-sz
  - casualties: {destroyer: 1}
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}}}}
---
title: "E8: attackers submerge before any fire, one by one, destroyer or not"
base: europe
round: 2
turn: germany
phase: combat-move
units:
  danish-sea-sz: {germany: {submarine: 2}}
  north-sea-sz: {uk: {destroyer: 1}}
play:
  - move: {units: {submarine: 2}, path: danish-sea-sz > north-sea-sz}
  - end: phase
  - dice: [6, 1]
  - fight: north-sea-sz
  - choose: {option: submerge, units: {submarine: 1}, round: 1}
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}, uk: {destroyer: 1}}}}
  - end: turn
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}, uk: {destroyer: 1}}}}
---
title: "E8: a defender that is already hit fires and sinks, and the other submerges"
base: europe
round: 2
turn: germany
phase: combat-move
units:
  danish-sea-sz: {germany: {destroyer: 1}}
  north-sea-sz: {uk: {submarine: 2}}
play:
  - move: {units: {destroyer: 1}, path: danish-sea-sz > north-sea-sz}
  - end: phase
  - dice: [1, 6]
  - fight: north-sea-sz
  - refused: {choose: {option: submerge, units: {submarine: 2}}}
  - choose: submerge
  - expect: {units: {north-sea-sz: {germany: {destroyer: 1}, uk: {submarine: 1}}}}
---
title: "E8: a submerged submarine blocks nothing until the turn ends"
base: europe
round: 2
turn: germany
phase: combat-move
units:
  danish-sea-sz: {germany: {destroyer: 1}}
  north-sea-sz: {uk: {submarine: 1}}
  norwegian-sea-sz: {germany: {transport: 1}}
play:
  - move: {units: {destroyer: 1}, path: danish-sea-sz > north-sea-sz}
  - end: phase
  - dice: 6
  - fight: north-sea-sz
  - choose: submerge
  - end: phase
  - move: {units: {transport: 1}, path: norwegian-sea-sz > north-sea-sz}
  - end: turn
  - end: turn
  - end: phase
  - end: phase
  - dice: 1
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {germany: {destroyer: 1}}}}
---
title: "E8: submarines don't withdraw"
base: europe
round: 2
turn: germany
phase: combat-move
units:
  danish-sea-sz: {germany: {submarine: 1, destroyer: 1}}
  north-sea-sz: {uk: {destroyer: 1}}
play:
  - move: {units: {submarine: 1, destroyer: 1}, path: danish-sea-sz > north-sea-sz}
  - end: phase
  - dice: 1
  - dice: [6, 6, 6]
  - fight: north-sea-sz
  - refused: {withdraw: danish-sea-sz}
  - retreat: danish-sea-sz
  - expect: {units: {danish-sea-sz: {germany: {submarine: 1, destroyer: 1}}}}
---
title: "E9: planes alone can't hit a submarine, so the battle ends"
base: europe
round: 2
turn: germany
phase: combat-move
units:
  north-sea-sz: {uk: {submarine: 1}}
play:
  - move: {units: {fighter: 1}, path: norway > north-sea-sz}
  - end: phase
  - dice: 1
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {germany: {fighter: 1}, uk: {submarine: 1}}}}
---
title: "E9: with a destroyer they can"
base: europe
round: 2
turn: germany
phase: combat-move
units:
  danish-sea-sz: {germany: {destroyer: 1}}
  north-sea-sz: {uk: {submarine: 2}}
play:
  - move: {units: {destroyer: 1}, path: danish-sea-sz > north-sea-sz}
  - move: {units: {fighter: 1}, path: norway > north-sea-sz}
  - end: phase
  - dice: [3, 3, 6, 6]
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {germany: {destroyer: 1, fighter: 1}}}}
---
title: "E9: a submarine's hit and a plane's are placed so that both count"
base: europe
round: 2
turn: germany
phase: combat-move
units:
  danish-sea-sz: {germany: {submarine: 1}}
  north-sea-sz: {uk: {submarine: 1, destroyer: 1}}
play:
  - move: {units: {submarine: 1}, path: danish-sea-sz > north-sea-sz}
  - move: {units: {fighter: 1}, path: norway > north-sea-sz}
  - end: phase
  - dice: [1, 1, 6, 6]
  - fight: north-sea-sz
  - refused: {casualties: {destroyer: 1}}
  - expect: {units: {north-sea-sz: {germany: {submarine: 1, fighter: 1}}}}
---
title: "E10: destroyers bombard at 2, and only the aircraft may retreat"
base: europe
round: 2
turn: uk
phase: combat-move
units:
  english-channel-sz: {uk: {destroyer: 2, transport: 1}}
  france: {germany: {infantry: 3}}
play:
  - move: {units: {infantry: 1}, path: united-kingdom > english-channel-sz > france}
  - move: {units: {fighter: 1}, path: united-kingdom > english-channel-sz > france}
  - end: phase
  - dice: [2, 3, 6, 6, 6, 6, 6, 6, 1, 1]
  - fight: france
  - retreat: yes
  - expect: {units: {france: {germany: {infantry: 2}, uk: {fighter: 1}}}}
---
title: "E10: fighters whose carrier has sunk fly one space"
base: europe
round: 2
turn: germany
phase: combat-move
units:
  danish-sea-sz: {germany: {submarine: 1}}
  north-sea-sz: {uk: {carrier: 1, fighter: 2}}
  english-channel-sz: {uk: {carrier: 1, fighter: 1}}
  united-kingdom: {}
play:
  - move: {units: {submarine: 1}, path: danish-sea-sz > north-sea-sz}
  - end: phase
  - dice: 1
  - fight: north-sea-sz
  - end: phase
  - choose: {option: english-channel-sz, units: {fighter: 1}}
  - expect:
      units:
        north-sea-sz: {germany: {submarine: 1}}
        english-channel-sz: {uk: {carrier: 1, fighter: 2}}
        united-kingdom: {uk: {fighter: 1}}
---
title: "E10: with nowhere in reach they are lost"
base: europe
round: 2
turn: germany
phase: combat-move
units:
  danish-sea-sz: {germany: {submarine: 1}}
  north-sea-sz: {uk: {carrier: 1, fighter: 2}}
  united-kingdom: {}
owners: {united-kingdom: germany}
play:
  - move: {units: {submarine: 1}, path: danish-sea-sz > north-sea-sz}
  - end: phase
  - dice: 1
  - end: phase
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}}, united-kingdom: {}}}
---
title: "E11: the gun fires, then interceptors at 2, then every escort at 1, and the bombs fall"
base: europe
round: 2
turn: uk
phase: combat-move
units:
  germany: {germany: {fighter: 2, aa_gun: 1, factory: 1}}
  denmark: {uk: {infantry: 1, fighter: 2, bomber: 2}}
owners: {denmark: uk}
play:
  - raid: {units: {fighter: 2, bomber: 2}, path: denmark > germany}
  - end: phase
  - choose: intercept
  - dice: [1, 6, 6, 6, 2, 3, 1, 4, 5]
  - raid: germany
  - casualties: {fighter: 1}
  - casualties: {fighter: 1}
  - expect:
      money: {germany: 31}
      units: {germany: {germany: {fighter: 1, aa_gun: 1, factory: 1}, uk: {bomber: 2}}}
---
title: "E11: interceptors miss the land battle, and fly off if it is lost"
base: europe
round: 2
turn: uk
phase: combat-move
units:
  germany: {germany: {fighter: 2, aa_gun: 1, factory: 1}}
  denmark: {uk: {infantry: 1, fighter: 2, bomber: 2}}
owners: {denmark: uk}
play:
  - raid: {units: {fighter: 2, bomber: 2}, path: denmark > germany}
  - move: {units: {infantry: 1}, path: denmark > germany}
  - end: phase
  - choose: intercept
  - dice: 6
  - raid: germany
  - expect: {owners: {germany: uk}}
  - end: phase
  - choose: austria
  - expect: {units: {austria: {germany: {infantry: 1, artillery: 1, fighter: 2}}}}
---
title: "E11: fighters that stay down defend, and escorts don't attack"
base: europe
round: 2
turn: uk
phase: combat-move
units:
  germany: {germany: {fighter: 2, aa_gun: 1, factory: 1}}
  denmark: {uk: {infantry: 1, fighter: 2, bomber: 2}}
owners: {denmark: uk}
play:
  - raid: {units: {fighter: 2, bomber: 2}, path: denmark > germany}
  - move: {units: {infantry: 1}, path: denmark > germany}
  - end: phase
  - choose: hold
  - dice: 4
  - fight: germany
  - expect:
      money: {germany: 32}
      units: {germany: {germany: {fighter: 2, aa_gun: 1, factory: 1}, uk: {fighter: 2, bomber: 2}}}
