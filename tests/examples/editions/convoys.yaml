title: "E12: three centres taken leave usa 36, uk 17 and germany 40"
base: europe
turn: germany
phase: combat-move
money: {germany: 0, uk: 0, usa: 0}
play:
  - move: {units: {submarine: 1}, path: mid-atlantic-sz > us-convoy-1-sz}
  - move: {units: {submarine: 1}, path: south-atlantic-sz > uk-convoy-1-sz}
  - move: {units: {submarine: 1}, path: azores-sea-sz > uk-convoy-3-sz}
  - expect:
      owners: {us-convoy-1-sz: germany, uk-convoy-1-sz: germany, uk-convoy-3-sz: germany}
      money: {germany: 0, uk: 0, usa: 0}
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - expect: {money: {germany: 40, uk: 17, usa: 36}}
---
title: "E12: crossing takes a centre, control outlasts the ship, and a take-back undoes it"
base: europe
turn: germany
phase: combat-move
play:
  - move: {units: {submarine: 1}, path: south-atlantic-sz > uk-convoy-1-sz > central-atlantic-sz}
  - expect: {owners: {uk-convoy-1-sz: germany}}
  - take-back: last
  - expect: {owners: {uk-convoy-1-sz: uk}}
  - move: {units: {submarine: 1}, path: south-atlantic-sz > central-atlantic-sz}
  - move: {units: {submarine: 1}, path: central-atlantic-sz > uk-convoy-2-sz}
  - end: turn
  - expect: {owners: {uk-convoy-1-sz: uk, uk-convoy-2-sz: germany}}
---
title: "E12: transports, planes and non-combat moves take nothing, and control never blocks"
base: europe
turn: germany
phase: combat-move
units: {barents-sea-sz: {germany: {transport: 1, submarine: 1}}, white-sea-sz: {}}
play:
  - refused: {move: {units: {fighter: 1}, path: norway > norwegian-sea-sz > soviet-convoy-sz}}
  - refused: {move: {units: {transport: 1}, path: barents-sea-sz > north-atlantic-sz > soviet-convoy-sz}}
  - end: phase
  - end: phase
  - move: {units: {submarine: 1, transport: 1}, path: barents-sea-sz > soviet-convoy-sz}
  - end: turn
  - expect: {owners: {soviet-convoy-sz: ussr}}
---
title: "E12: any Ally frees a centre for its owner, by winning the battle there"
base: europe
turn: usa
phase: combat-move
owners: {uk-convoy-4-sz: germany}
units: {uk-convoy-4-sz: {germany: {transport: 1}}}
play:
  - move: {units: {destroyer: 1}, path: us-east-coast-sz > davis-strait-sz > uk-convoy-4-sz}
  - expect: {owners: {uk-convoy-4-sz: germany}}
  - end: phase
  - dice: [1, 6]
  - fight: uk-convoy-4-sz
  - expect: {owners: {uk-convoy-4-sz: uk}}
---
title: "E12: a ship that begins on an enemy's centre gives up its move to take it"
base: europe
turn: germany
phase: combat-move
units: {uk-convoy-2-sz: {germany: {submarine: 1}}, uk-convoy-1-sz: {germany: {submarine: 1}}}
play:
  - end: phase
  - choose: "yes"
  - choose: "no"
  - end: phase
  - expect: {owners: {uk-convoy-1-sz: germany, uk-convoy-2-sz: uk}}
  - refused: {move: {units: {submarine: 1}, path: uk-convoy-1-sz > azores-sea-sz}}
  - move: {units: {submarine: 1}, path: uk-convoy-2-sz > azores-sea-sz > bay-of-biscay-sz}
---
title: "E13: with Archangel lost the U.S.S.R. collects 24 less 1 and less 4"
base: europe
turn: ussr
phase: place
money: {ussr: 0}
owners: {archangel: germany}
units: {archangel: {}}
play:
  - end: turn
  - expect: {money: {ussr: 19}, owners: {soviet-convoy-sz: ussr}}
---
title: "P4: a submarine spends one move on the convoy where it begins, and moves one zone"
base: pacific
turn: japan
phase: combat-move
units: {sz-49: {japan: {submarine: 2}}}
play:
  - move: {units: {submarine: 1}, path: sz-49 > sz-51 > sz-52}
  - expect: {owners: {sz-49: uk, sz-52: japan}}
  - move: {units: {submarine: 1}, path: sz-49 > sz-48}
  - expect: {owners: {sz-49: japan}}
  - refused: {move: {units: {submarine: 1}, path: sz-48 > sz-47}}
  - end: phase
---
title: "P4: it may keep its other move for the non-combat move"
base: pacific
turn: japan
phase: combat-move
units: {sz-49: {japan: {submarine: 1}}}
play:
  - end: phase
  - choose: "yes"
  - end: phase
  - refused: {move: {units: {submarine: 1}, path: sz-49 > sz-42 > sz-41}}
  - move: {units: {submarine: 1}, path: sz-49 > sz-42}
  - expect: {owners: {sz-49: japan}}
---
title: "P4: nothing changes hands if the attacker retreats, or sinks with the defender"
base: pacific
round: 2
turn: japan
phase: combat-move
units:
  sz-48: {japan: {destroyer: 2}}
  sz-47: {uk: {destroyer: 1}}
  sz-49: {uk: {destroyer: 1}}
play:
  - move: {units: {destroyer: 1}, path: sz-48 > sz-47}
  - move: {units: {destroyer: 1}, path: sz-48 > sz-49}
  - end: phase
  - dice: [6, 6, 1, 1]
  - fight: sz-47
  - retreat: sz-48
  - fight: sz-49
  - end: phase
  - expect: {owners: {sz-47: uk, sz-49: uk}, units: {sz-49: {}}}
---
title: "P5: Java taken by transports alone pays Japan nothing"
base: pacific
round: 2
turn: japan
phase: combat-move
money: {japan: 0}
units: {java: {}, sz-43: {}, sz-44: {japan: {transport: 1, infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: sz-44 > sz-43 > java}
  - end: turn
  - expect: {owners: {java: japan, sz-43: uk}, money: {japan: 19}}
---
title: "P5: it pays 4 once a warship takes its route"
base: pacific
round: 2
turn: japan
phase: combat-move
money: {japan: 0}
owners: {java: japan}
units: {java: {}, sz-43: {}, sz-42: {japan: {destroyer: 1}}}
play:
  - move: {units: {destroyer: 1}, path: sz-42 > sz-43}
  - end: turn
  - expect: {owners: {sz-43: japan}, money: {japan: 23}}
---
title: "P5: land whose route is lost pays nobody"
base: pacific
round: 2
turn: usa
phase: place
money: {usa: 0}
owners: {sz-38: japan}
play:
  - end: turn
  - expect: {owners: {philippines: usa}, money: {usa: 72}}
---
title: "J23: a German fighter takes the Soviet convoy"
base: europe-pacific
round: 2
turn: [germany, japan]
phase: combat-move
units: {barents-sea-sz: {}}
play:
  - {move: {units: {fighter: 1}, path: norway > norwegian-sea-sz > soviet-convoy-sz}, power: germany}
  - end: phase
  - expect: {owners: {soviet-convoy-sz: germany}}
---
title: "J23: a Soviet submarine can't free it, but a British destroyer can"
base: europe-pacific
round: 2
turn: uk
phase: combat-move
owners: {soviet-convoy-sz: germany}
units: {barents-sea-sz: {}}
play:
  - refused:
      move: {units: {submarine: 1}, path: white-sea-sz > barents-sea-sz > soviet-convoy-sz, power: ussr}
  - {move: {units: {destroyer: 1}, path: north-sea-sz > norwegian-sea-sz > soviet-convoy-sz}, power: uk}
  - expect: {owners: {soviet-convoy-sz: ussr}}
---
title: "J23: a fighter takes nothing by flying over, or by dying in the battle"
base: europe-pacific
round: 2
turn: [germany, japan]
phase: combat-move
units: {soviet-convoy-sz: {uk: {destroyer: 1}}}
play:
  - {move: {units: {fighter: 1}, path: norway > norwegian-sea-sz > soviet-convoy-sz}, power: germany}
  - refused:
      move: {units: {fighter: 1}, path: france > bay-of-biscay-sz > azores-sea-sz, power: germany}
  - end: phase
  - dice: 1
  - end: phase
  - expect: {owners: {soviet-convoy-sz: ussr}, units: {soviet-convoy-sz: {}}}
---
title: "J23: nor by breaking off, though the defender's carrier is sunk"
base: europe-pacific
round: 2
turn: germany
phase: combat-move
units: {soviet-convoy-sz: {uk: {carrier: 1, fighter: 1}}}
play:
  - move: {units: {fighter: 1}, path: norway > norwegian-sea-sz > soviet-convoy-sz}
  - end: phase
  - dice: [1, 6, 6]
  - fight: soviet-convoy-sz
  - casualties: {carrier: 1}
  - retreat: "yes"
  - end: phase
  - expect: {owners: {soviet-convoy-sz: ussr}, units: {soviet-convoy-sz: {germany: {fighter: 1}}}}
