title: "J1: a British fighter may patrol the North Sea"
base: europe-pacific
round: 2
turn: uk
phase: noncombat-move
units:
  north-sea-sz: {}
play:
  - move: {units: {fighter: 1}, path: united-kingdom > north-sea-sz, mission: patrol}
  - end: turn
  - expect: {units: {north-sea-sz: {uk: {fighter: 1}}}}
---
title: "J5: an American battleship defends at 4 in round 2"
base: europe-pacific
round: 2
turn: japan
phase: combat-move
units:
  sz-8: {japan: {destroyer: 1}}
  sz-9: {usa: {battleship: 1}}
play:
  - move: {units: {destroyer: 1}, path: sz-8 > sz-9}
  - end: phase
  - dice: 4
  - fight: sz-9
  - expect: {units: {sz-9: {usa: {battleship: 1}}}}
---
title: "J7: Britain kills two and retreats, America captures, and the Soviets must enter"
base: europe-pacific
round: 2
turn: uk
phase: combat-move
units:
  karelia: {uk: {armor: 2, fighter: 1}, usa: {armor: 1}, ussr: {infantry: 1}}
  finland: {germany: {infantry: 3}}
play:
  - move: {units: {armor: 2}, path: karelia > finland, power: uk}
  - move: {units: {armor: 1}, path: karelia > finland, power: usa}
  - move: {units: {infantry: 1}, path: karelia > finland, power: ussr}
  - end: phase
  - dice: [1, 1, 6, 6, 6, 1, 6]
  - fight: {space: finland, power: uk}
  - retreat: karelia
  - fight: {space: finland, power: usa}
  - expect:
      owners: {finland: usa}
      units:
        finland: {usa: {armor: 1}, ussr: {infantry: 1}}
        karelia: {uk: {armor: 2, fighter: 1}}
---
title: "J7: one space is finished before the next"
base: europe-pacific
round: 2
turn: uk
phase: combat-move
units:
  karelia: {uk: {armor: 2, fighter: 1}, usa: {armor: 1}, ussr: {infantry: 1}}
  finland: {germany: {infantry: 3}}
play:
  - move: {units: {armor: 1}, path: karelia > finland, power: uk}
  - move: {units: {armor: 1}, path: karelia > finland, power: usa}
  - move: {units: {infantry: 1}, path: karelia > finland, power: ussr}
  - move: {units: {fighter: 1}, path: karelia > finland > norway, power: uk}
  - end: phase
  - dice: [6, 1, 1, 1]
  - fight: {space: finland, power: uk}
  - refused: {fight: norway}
    rule: C7.1
---
title: "J7: when planes clear the way, those waiting choose who takes it"
base: europe-pacific
round: 2
turn: uk
phase: combat-move
units:
  karelia: {uk: {armor: 2, fighter: 1}, usa: {armor: 1}, ussr: {infantry: 1}}
  finland: {germany: {infantry: 1}}
play:
  - move: {units: {fighter: 1}, path: karelia > finland, power: uk}
  - move: {units: {armor: 1}, path: karelia > finland, power: usa}
  - move: {units: {infantry: 1}, path: karelia > finland, power: ussr}
  - end: phase
  - dice: [1, 6]
  - fight: {space: finland, power: uk}
  - choose: usa
  - expect: {owners: {finland: usa}}
---
title: "J7: each power raids by itself, under its own AA fire"
base: europe-pacific
round: 2
turn: uk
phase: combat-move
owners: {denmark: uk}
units:
  denmark: {uk: {bomber: 1}, usa: {bomber: 1}}
  germany: {germany: {aa_gun: 1, factory: 1}}
play:
  - raid: {units: {bomber: 1}, path: denmark > germany, power: uk}
  - raid: {units: {bomber: 1}, path: denmark > germany, power: usa}
  - end: phase
  - dice: [1, 6, 5]
  - raid: {space: germany, power: usa}
  - raid: {space: germany, power: uk}
  - expect: {money: {germany: 35}, units: {germany: {germany: {aa_gun: 1, factory: 1}, uk: {bomber: 1}}}}
---
title: "J7: troops still land when a second fleet clears their zone"
base: europe-pacific
round: 2
turn: uk
phase: combat-move
units:
  celtic-sea-sz: {uk: {destroyer: 1}, usa: {destroyer: 1, transport: 1, infantry: 1}}
  english-channel-sz: {germany: {destroyer: 1}}
  france: {}
play:
  - move: {units: {destroyer: 1}, path: celtic-sea-sz > english-channel-sz, power: uk}
  - move: {units: {destroyer: 1, transport: 1}, path: celtic-sea-sz > english-channel-sz, power: usa}
  - move: {units: {infantry: 1}, path: english-channel-sz > france}
  - end: phase
  - dice: [6, 1, 1, 6]
  - fight: {space: english-channel-sz, power: uk}
  - fight: {space: english-channel-sz, power: usa}
  - expect: {owners: {france: usa}}
---
title: "J38: at France a roll of 3 costs 3"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: uk
phase: combat-move
units:
  france: {germany: {factory: 1}}
  united-kingdom: {uk: {bomber: 1}, usa: {bomber: 1}}
play:
  - raid: {units: {bomber: 1}, path: united-kingdom > english-channel-sz > france, power: uk}
  - end: phase
  - dice: 3
  - raid: france
  - expect: {money: {germany: 37}}
  - end: phase
  - move: {units: {bomber: 1}, path: france > english-channel-sz > united-kingdom}
  - end: turn
  - buy: {units: {infantry: 3}, power: germany}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - place: {space: france, units: {infantry: 1}, power: germany}
---
title: "J38: a 5 costs 3, and disables the factory"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: uk
phase: combat-move
units:
  france: {germany: {factory: 1}}
  united-kingdom: {uk: {bomber: 1}, usa: {bomber: 1}}
play:
  - raid: {units: {bomber: 1}, path: united-kingdom > english-channel-sz > france, power: uk}
  - end: phase
  - dice: 5
  - raid: france
  - expect: {money: {germany: 37}}
  - end: phase
  - move: {units: {bomber: 1}, path: france > english-channel-sz > united-kingdom}
  - end: turn
  - buy: {units: {infantry: 3}, power: germany}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - refused: {place: {space: france, units: {infantry: 1}, power: germany}}
---
title: "J39: landed infantry and artillery roll at 2 and 1"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: uk
phase: combat-move
units:
  english-channel-sz: {usa: {transport: 1, infantry: 1, artillery: 1}}
  france: {germany: {infantry: 2}}
play:
  - move: {units: {infantry: 1, artillery: 1}, path: english-channel-sz > france}
  - end: phase
  - dice: [2, 2, 1, 1]
  - fight: france
  - expect: {units: {france: {germany: {infantry: 1}}}}
---
title: "J41: 3 marines with an armor and an infantry roll at 3, 2 and 1"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: uk
phase: combat-move
units:
  english-channel-sz: {usa: {transport: 3, marine: 3, armor: 1, infantry: 1}}
  france: {germany: {infantry: 5}}
play:
  - move: {units: {marine: 3, armor: 1, infantry: 1}, path: english-channel-sz > france}
  - end: phase
  - dice: 1
  - dice: [6, 2, 2, 6, 3]  # infantry, two marines, armor, marine
  - fight: france
  - expect: {units: {france: {germany: {infantry: 3}}}}
---
title: "J41: artillery paired with a marine supports nobody else"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: uk
phase: combat-move
units:
  english-channel-sz: {usa: {transport: 2, marine: 2, infantry: 1, artillery: 1}}
  france: {germany: {infantry: 4}}
play:
  - move: {units: {marine: 2, infantry: 1, artillery: 1}, path: english-channel-sz > france}
  - end: phase
  - dice: 1
  - dice: [2, 2, 2, 2]
  - fight: france
  - expect: {units: {france: {germany: {infantry: 2}}}}
---
title: "J42: a bombardment roll of 3 hits for Britain"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: uk
phase: combat-move
units:
  english-channel-sz: {uk: {transport: 1, destroyer: 1, infantry: 1}}
  france: {germany: {infantry: 1}}
play:
  - move: {units: {infantry: 1}, path: english-channel-sz > france}
  - end: phase
  - dice: [3, 6, 1]
  - fight: france
  - expect: {units: {france: {}}}
---
title: "J42: and misses for Germany"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: germany
phase: combat-move
units:
  english-channel-sz: {germany: {transport: 1, destroyer: 1, infantry: 1}}
  united-kingdom: {uk: {infantry: 1}}
play:
  - move: {units: {infantry: 1}, path: english-channel-sz > united-kingdom}
  - end: phase
  - dice: [3, 6, 1]
  - fight: united-kingdom
  - expect: {units: {united-kingdom: {uk: {infantry: 1}}}}
---
title: "J43: a battleship damaged by Britain sinks on one American hit"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: uk
phase: combat-move
units:
  celtic-sea-sz: {uk: {destroyer: 1}, usa: {destroyer: 1}}
  english-channel-sz: {germany: {battleship: 1}}
play:
  - move: {units: {destroyer: 1}, path: celtic-sea-sz > english-channel-sz, power: uk}
  - move: {units: {destroyer: 1}, path: celtic-sea-sz > english-channel-sz, power: usa}
  - end: phase
  - dice: [1, 1, 1, 6]
  - fight: {space: english-channel-sz, power: uk}
  - fight: {space: english-channel-sz, power: usa}
  - expect: {units: {english-channel-sz: {usa: {destroyer: 1}}}}
---
title: "J43: after a sea battle a battleship bombards, and a destroyer does not"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: uk
phase: combat-move
units:
  celtic-sea-sz: {uk: {battleship: 1, destroyer: 1, transport: 1, infantry: 1}}
  english-channel-sz: {germany: {transport: 1}}
  france: {germany: {infantry: 2}}
play:
  - move: {units: {battleship: 1, destroyer: 1, transport: 1}, path: celtic-sea-sz > english-channel-sz}
  - move: {units: {infantry: 1}, path: english-channel-sz > france}
  - end: phase
  - dice: 2
  - fight: english-channel-sz
  - fight: france
  - expect: {units: {france: {germany: {infantry: 1}}}}
---
title: "J45: holding 4, Japan may buy 2 for 8 and not 3, and use them at once"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: japan
phase: purchase
money: {japan: 30}
units:
  sz-23: {usa: {destroyer: 7}}
play:
  - use: buy-kamikaze
  - use: buy-kamikaze
  - use: buy-kamikaze
  - use: buy-kamikaze
  - expect: {money: {japan: 14}}
  - use: buy-kamikaze
  - use: buy-kamikaze
  - expect: {money: {japan: 6}}
  - refused: {use: buy-kamikaze}
  - use: put-back-kamikaze
  - expect: {money: {japan: 10}}
  - end: phase
  - end: phase
  - dice: 1
  - choose: destroyer
  - choose: destroyer
  - choose: destroyer
  - choose: destroyer
  - choose: destroyer
  - refused: {choose: destroyer}
  - expect: {units: {sz-23: {usa: {destroyer: 2}}}}
---
title: "J51: the defender of Shansi hides, Japan captures it, and both remain"
base: europe-pacific
rules: [joined.chinese-civil-war]
round: 2
turn: japan
phase: combat-move
units:
  hopei: {japan: {infantry: 1}}
  shansi: {communists: {infantry: 1}}
owners: {hopei: japan}
play:
  - move: {units: {infantry: 1}, path: hopei > shansi}
  - end: phase
  - dice: 1
  - fight: shansi
  - choose: hide
  - expect:
      owners: {shansi: japan}
      units: {shansi: {japan: {infantry: 1}, communists: {infantry: 1}}}
  - end: turn
  - expect: {units: {shansi: {japan: {infantry: 1}, communists: {infantry: 1}}}}
---
title: "J51: Japan need not attack in shared land"
base: europe-pacific
rules: [joined.chinese-civil-war]
round: 2
turn: japan
phase: combat-move
owners: {shansi: japan}
units:
  shansi: {japan: {infantry: 1}, communists: {infantry: 1}}
play:
  - end: phase
  - dice: 1
  - end: phase
  - expect: {units: {shansi: {japan: {infantry: 1}, communists: {infantry: 1}}}}
---
title: "J51: but may"
base: europe-pacific
rules: [joined.chinese-civil-war]
round: 2
turn: japan
phase: combat-move
owners: {shansi: japan}
units:
  shansi: {japan: {infantry: 1}, communists: {infantry: 1}}
play:
  - end: phase
  - choose: attack
  - dice: [1, 6]
  - fight: shansi
  - expect: {units: {shansi: {japan: {infantry: 1}}}}
---
title: "J51: communists attack where they stand, and hide after a round"
base: europe-pacific
rules: [joined.chinese-civil-war]
round: 2
turn: uk
phase: combat-move
owners: {shansi: japan}
units:
  shansi: {japan: {infantry: 1}, communists: {infantry: 1}}
play:
  - end: phase
  - choose: attack
  - dice: 1
  - dice: [6, 6]
  - fight: shansi
  - choose: {option: hide, round: 1}
  - end: phase
  - expect: {units: {shansi: {japan: {infantry: 1}, communists: {infantry: 1}}}}
---
title: "J56: the American fighter joins communists only with a Chinese infantry"
base: europe-pacific
rules: [joined.chinese-civil-war]
round: 2
turn: uk
phase: combat-move
units:
  suiyuan: {communists: {infantry: 2}, china: {infantry: 1}, usa: {fighter: 1}}
  manchuria: {japan: {infantry: 4}}
play:
  - move: {units: {infantry: 2}, path: suiyuan > manchuria, power: communists}
  - move: {units: {fighter: 1}, path: suiyuan > manchuria, power: usa}
  - refused: {end: phase}
    rule: J56
  - move: {units: {infantry: 1}, path: suiyuan > manchuria, power: china}
  - end: phase
  - dice: [1, 1, 1, 1, 6, 6, 6, 6]
  - fight: manchuria
  - expect: {units: {manchuria: {communists: {infantry: 2}, china: {infantry: 1}, usa: {fighter: 1}}}}
