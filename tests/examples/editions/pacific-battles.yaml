title: "P1: China and the United States attack as one force"
base: pacific
round: 2
turn: usa
phase: combat-move
units:
  anhwe: {china: {infantry: 2}, usa: {artillery: 1}}
  shantung: {japan: {infantry: 2}}
play:
  - move: {units: {infantry: 2}, path: anhwe > shantung, power: china}
  - move: {units: {artillery: 1}, path: anhwe > shantung, power: usa}
  - end: phase
  - dice: [6, 2, 2, 1, 6]  # the artillery supports a Chinese infantry
  - fight: shantung
  - casualties: {usa: {artillery: 1}}
  - expect: {owners: {shantung: china}, units: {shantung: {china: {infantry: 2}}}}
---
title: "P9: landing marines attack at 2, or 3 with artillery"
base: pacific
round: 2
turn: usa
phase: combat-move
units:
  sz-26: {usa: {transport: 2, marine: 2, artillery: 1}}
  caroline: {japan: {infantry: 2}}
play:
  - move: {units: {marine: 2, artillery: 1}, path: sz-26 > caroline}
  - end: phase
  - dice: 1
  - dice: [6, 2, 3, 6, 6]
  - fight: caroline
  - expect: {units: {caroline: {usa: {marine: 2, artillery: 1}}}}
---
title: "P9: overland they attack at 1"
base: pacific
round: 2
turn: usa
phase: combat-move
units:
  anhwe: {usa: {marine: 1}}
  shantung: {japan: {infantry: 1}}
play:
  - move: {units: {marine: 1}, path: anhwe > shantung}
  - end: phase
  - dice: 2
  - fight: shantung
  - expect: {units: {shantung: {japan: {infantry: 1}}}}
---
title: "P10: a Japanese destroyer unloads and bombards together"
base: pacific
round: 2
turn: japan
phase: combat-move
units:
  sz-20: {japan: {destroyer: 1, infantry: 1}}
  midway: {usa: {infantry: 1}}
play:
  - move: {units: {infantry: 1}, path: sz-20 > midway}
  - end: phase
  - dice: [2, 6, 6]
  - fight: midway
  - expect: {owners: {midway: japan}}
---
title: "P10: loaded, it fights as usual, and its passenger sinks with it"
base: pacific
round: 2
turn: japan
phase: combat-move
units:
  sz-8: {japan: {destroyer: 1, infantry: 1}}
  sz-9: {usa: {destroyer: 1}}
play:
  - move: {units: {destroyer: 1}, path: sz-8 > sz-9}
  - end: phase
  - dice: 3
  - fight: sz-9
  - expect: {units: {sz-9: {}}}
---
title: "P13: a patrol stops surface ships and defends at 4, and submarines pass"
base: pacific
round: 2
turn: usa
phase: noncombat-move
units:
  sz-9: {}
  sz-8: {japan: {destroyer: 1, submarine: 1}}
  hawaii: {usa: {fighter: 2}}
play:
  - move: {units: {fighter: 1}, path: hawaii > sz-9, mission: patrol}
  - end: turn
  - end: phase
  - refused: {move: {units: {destroyer: 1}, path: sz-8 > sz-9 > sz-10}}
    rule: C3.6
  - move: {units: {destroyer: 1}, path: sz-8 > sz-9}
  - end: phase
  - dice: 4
  - fight: sz-9
  - end: phase
  - move: {units: {submarine: 1}, path: sz-8 > sz-9 > sz-10}
  - expect: {units: {sz-9: {usa: {fighter: 1}}, sz-10: {japan: {submarine: 1}}}}
---
title: "P13: it lands before its next combat move, and has its whole move"
base: pacific
round: 2
turn: usa
phase: noncombat-move
units:
  sz-9: {}
  sz-8: {japan: {destroyer: 1, submarine: 1}}
  hawaii: {usa: {fighter: 2}}
play:
  - move: {units: {fighter: 1}, path: hawaii > sz-9, mission: patrol}
  - end: turn
  - end: turn
  - end: turn
  - expect: {units: {sz-9: {usa: {fighter: 1}}}}
  - end: phase
  - expect: {phase: combat-move, units: {sz-9: {}, hawaii: {usa: {fighter: 2}}}}
  - move: {units: {fighter: 2}, path: hawaii > sz-9 > sz-8}
---
title: "P13: it may land on a carrier in its zone"
base: pacific
round: 2
turn: usa
phase: noncombat-move
units:
  sz-9: {usa: {carrier: 1}}
  hawaii: {usa: {fighter: 1}}
play:
  - move: {units: {fighter: 1}, path: hawaii > sz-9, mission: patrol}
  - end: turn
  - end: turn
  - end: turn
  - end: phase
  - choose: sz-9
  - expect: {phase: combat-move, units: {sz-9: {usa: {carrier: 1, fighter: 1}}}}
---
title: "P13: with no friendly coast or deck it is lost"
base: pacific
round: 2
turn: usa
phase: purchase
owners: {hawaii: japan}
units:
  sz-9: {usa: {fighter: 1}}
  hawaii: {}
play:
  - end: phase
  - expect: {units: {sz-9: {}, hawaii: {}}}
---
title: "P13: only a rested fighter on land patrols, next door and clear of enemies"
base: pacific
round: 2
turn: usa
phase: noncombat-move
units:
  sz-9: {usa: {carrier: 1, fighter: 1}}
  hawaii: {usa: {fighter: 1}}
play:
  - refused: {move: {units: {fighter: 1}, path: hawaii > sz-9 > sz-10, mission: patrol}}
    rule: P13
  - refused: {move: {units: {fighter: 1}, path: sz-9 > sz-10, mission: patrol}}
    rule: P13
  - refused: {move: {units: {fighter: 1}, path: midway > sz-20, mission: patrol}}
    rule: P13
  - move: {units: {fighter: 1}, path: sz-9 > hawaii}
  - refused: {move: {units: {fighter: 2}, path: hawaii > sz-9, mission: patrol}}
    rule: P13
---
title: "P14: kamikazes are aimed first, hit on 2 without reply, and stop the bombardment"
base: pacific
round: 2
turn: usa
phase: combat-move
units:
  sz-22: {usa: {battleship: 1, destroyer: 1, submarine: 1, transport: 1, infantry: 1}}
  sz-24: {}
  bonin: {japan: {infantry: 1}}
play:
  - move: {units: {battleship: 1, destroyer: 1, transport: 1}, path: sz-22 > sz-24}
  - move: {units: {infantry: 1}, path: sz-24 > bonin}
  - end: phase
  - dice: 2
  - dice: [2, 2, 3]
  - choose: battleship
  - choose: battleship-again
  - choose: destroyer
  - choose: done
  - expect: {units: {sz-24: {usa: {destroyer: 1, transport: 1}}}}
  - fight: bonin
  - expect: {units: {bonin: {japan: {infantry: 1}}}}
---
title: "P14: held back, they change nothing"
base: pacific
round: 2
turn: usa
phase: combat-move
units:
  sz-22: {usa: {battleship: 1, destroyer: 1, submarine: 1, transport: 1, infantry: 1}}
  sz-24: {}
  bonin: {japan: {infantry: 1}}
play:
  - move: {units: {battleship: 1, destroyer: 1, transport: 1}, path: sz-22 > sz-24}
  - move: {units: {infantry: 1}, path: sz-24 > bonin}
  - end: phase
  - choose: done
  - dice: 2
  - fight: bonin
  - expect: {units: {bonin: {}}}
---
title: "P14: there are six, for Japan's own turn too, and never against submarines"
base: pacific
round: 2
turn: japan
phase: combat-move
units:
  sz-23: {usa: {destroyer: 7, submarine: 1}}
play:
  - end: phase
  - refused: {choose: submarine}
  - dice: 1
  - choose: destroyer
  - choose: destroyer
  - choose: destroyer
  - choose: destroyer
  - choose: destroyer
  - choose: destroyer
  - expect: {units: {sz-23: {usa: {destroyer: 1, submarine: 1}}}}
  - end: turn
  - end: phase
  - end: phase
  - refused: {choose: destroyer}
---
title: "P15: in Japan's first turn only China defends at full strength"
base: pacific
round: 1
turn: japan
phase: combat-move
units:
  french-indochina: {japan: {infantry: 2}}
  yunnan: {china: {infantry: 1}}
  shan-state: {uk: {fighter: 1}}
play:
  - move: {units: {infantry: 1}, path: french-indochina > yunnan}
  - move: {units: {infantry: 1}, path: french-indochina > shan-state}
  - end: phase
  - dice: [1, 2, 1, 2]
  - fight: yunnan
  - fight: shan-state
  - expect: {units: {yunnan: {}, shan-state: {japan: {infantry: 1}}}}
---
title: "P14: a transport sinks with the troops that were to land, and the island is not taken"
base: pacific
round: 2
turn: usa
phase: combat-move
units: {sz-24: {}, sz-19: {usa: {transport: 1, infantry: 2}}, bonin: {}}
play:
  - move: {units: {transport: 1}, path: sz-19 > sz-24}
  - move: {units: {infantry: 2}, path: sz-24 > bonin}
  - end: phase
  - dice: 1
  - choose: transport
  - choose: done
  - expect: {owners: {bonin: japan}, units: {bonin: {}, sz-24: {}}}
---
title: "P14: the other transport's troops still land"
base: pacific
round: 2
turn: usa
phase: combat-move
units: {sz-24: {}, sz-19: {usa: {transport: 2, infantry: 4}}, bonin: {}}
play:
  - move: {units: {transport: 2}, path: sz-19 > sz-24}
  - move: {units: {infantry: 4}, path: sz-24 > bonin}
  - end: phase
  - dice: 1
  - choose: transport
  - choose: done
  - expect: {owners: {bonin: usa}, units: {bonin: {usa: {infantry: 2}}}}
---
title: "P14, P16: a Japan that is saved so keeps its cash, and scores nothing for it"
base: pacific
round: 2
turn: usa
phase: combat-move
units: {sz-36: {usa: {transport: 1, infantry: 1}}, japan: {japan: {factory: 1}}}
play:
  - move: {units: {infantry: 1}, path: sz-36 > japan}
  - end: phase
  - dice: 1
  - choose: transport
  - choose: done
  - expect: {owners: {japan: japan}, money: {japan: 19, usa: 75}}
  - end: turn
  - end: turn
  - expect: {records: {victory-points: 1}}
---
title: "P4, P14: a ship that they sink has taken no convoy"
base: pacific
round: 2
turn: usa
phase: combat-move
units: {sz-37: {}}
play:
  - move: {units: {destroyer: 1}, path: sz-38 > sz-37}
  - end: phase
  - dice: 1
  - choose: destroyer
  - choose: done
  - expect: {owners: {sz-37: japan}, records: {kamikazes: 5}}
---
title: "P4, P14: the submarine beside it has"
base: pacific
round: 2
turn: usa
phase: combat-move
units: {sz-37: {}}
play:
  - move: {units: {destroyer: 1, submarine: 1}, path: sz-38 > sz-37}
  - end: phase
  - dice: 1
  - choose: destroyer
  - choose: done
  - expect: {owners: {sz-37: usa}}
---
title: "P14, E10: a sunk carrier's fighters defend its zone, and then fly one space"
base: pacific
round: 2
phase: combat-move
units: {sz-25: {usa: {carrier: 1, fighter: 2}}, sz-24: {japan: {transport: 1, infantry: 1}}}
play:
  - move: {units: {transport: 1}, path: sz-24 > sz-25}
  - move: {units: {infantry: 1}, path: sz-25 > guam}
  - end: phase
  - dice: 1
  - choose: carrier
  - choose: done
  - end: phase
  - expect: {units: {sz-25: {}, guam: {usa: {marine: 1, fighter: 2}}}}
---
title: "P14, C5.5: in their own turn they keep their range"
base: pacific
round: 2
turn: usa
phase: combat-move
units: {sz-24: {usa: {carrier: 1, fighter: 1}, uk: {fighter: 1}}}
play:
  - end: phase
  - dice: 1
  - choose: carrier
  - choose: done
  - end: phase
  - move: {units: {fighter: 1}, path: sz-24 > sz-19 > wake}
  - expect: {units: {sz-24: {}}}
---
title: "P3: a battery that stops the landing saves that economy's cash, and no more"
base: pacific
rules: [tmi.coastal-battery]
round: 2
phase: combat-move
purses: {australia: 30}
units:
  sz-54: {japan: {transport: 1, infantry: 1}}
  india: {uk: {aa_gun: 1, factory: 1}}
play:
  - move: {units: {infantry: 1}, path: sz-54 > india}
  - expect: {money: {japan: 36}}
  - dice: 1
  - end: turn
  - expect: {owners: {india: uk}, money: {japan: 38, uk: 47}, purses: {australia: 30}}
  - expect: {records: {victory-points: 1}}
---
title: "P3: so does one in New South Wales"
base: pacific
rules: [tmi.coastal-battery]
round: 2
phase: combat-move
purses: {australia: 30}
units:
  sz-30: {japan: {transport: 1, infantry: 1}}
  new-south-wales: {uk: {aa_gun: 1, factory: 1}}
play:
  - move: {units: {infantry: 1}, path: sz-30 > new-south-wales}
  - dice: 1
  - end: turn
  - expect: {money: {japan: 38, uk: 47}, purses: {australia: 30}, records: {victory-points: 1}}
