title: "J2: the joined set-up, and J13: Germany 40, Japan 19, UK 33"
base: europe-pacific
play:
  - expect:
      money: {germany: 40, japan: 19, uk: 33, ussr: 0, usa: 0}
      units:
        danish-sea-sz: {germany: {submarine: 3}}
        vyborg: {}
        red-sea-sz: {uk: {submarine: 1}}
        sikang: {china: {infantry: 1, factory: 1}}
---
title: "J1: one purchase serves both boards, and nobody researches"
base: europe-pacific
round: 2
turn: uk
play:
  - refused: {research: {dice: 1, power: uk}}
  - buy: {infantry: 2, power: uk}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - place: {units: {infantry: 1}, space: india}
  - place: {units: {infantry: 1}, space: united-kingdom}
  - expect: {money: {uk: 27}, bought: {uk: {}}}
---
title: "J6: a round is an Axis turn and an Allied turn, and powers act in any order"
base: europe-pacific
play:
  - expect: {turn: [germany, japan], phase: purchase}
  - refused: {buy: {infantry: 1}}
  - refused: {buy: {infantry: 1, power: uk}}
  - buy: {infantry: 1, power: japan}
  - buy: {armor: 1, power: germany}
  - buy: {armor: 1, power: japan}
  - expect: {money: {germany: 35, japan: 11}}
  - put-back: {infantry: 1, armor: 1, power: japan}
  - put-back: {armor: 1}
  - end: turn
  - expect: {round: 1, turn: [ussr, uk, usa, china]}
  - end: turn
  - expect: {round: 2, turn: [germany, japan]}
---
title: "J6: British armor may enter what the USSR has just taken, but no plane lands there"
base: europe-pacific
round: 2
turn: ussr
phase: combat-move
units:
  finland: {}
  karelia: {ussr: {infantry: 1}, uk: {armor: 1, fighter: 1}}
play:
  - move: {units: {infantry: 1}, path: karelia > finland}
  - end: phase
  - end: phase
  - move: {units: {armor: 1}, path: karelia > finland}
  - refused: {move: {units: {fighter: 1}, path: karelia > finland}}
  - expect: {owners: {finland: ussr}}
---
title: "J8: in round 1 America buys nothing, and Britain places nothing in the Pacific"
base: europe-pacific
turn: uk
money: {usa: 20}
play:
  - refused: {buy: {infantry: 1, power: usa}, rule: europe-pacific.late-builds}
  - buy: {infantry: 1, power: uk}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - refused: {place: {units: {infantry: 1}, space: india}, rule: europe-pacific.late-builds}
  - place: {units: {infantry: 1}, space: egypt}
---
title: "J9: the Allies win at once, and battles still pending are not fought"
base: europe-pacific
round: 2
turn: ussr
phase: combat-move
owners: {poland: ussr}
units:
  poland: {ussr: {armor: 4}}
  germany: {germany: {infantry: 1, factory: 1}}
  hungary: {germany: {infantry: 1}}
play:
  - move: {units: {armor: 2}, path: poland > germany}
  - move: {units: {armor: 2}, path: poland > hungary}
  - end: phase
  - dice: [1, 1, 6]
  - fight: germany
  - expect: {winner: allies, units: {hungary: {germany: {infantry: 1}, ussr: {armor: 2}}}}
---
title: "J13: the USSR collects 24 in round 1, and Britain 80 and America 115 in round 2"
base: europe-pacific
play:
  - end: turn
  - expect: {money: {germany: 80, japan: 38, ussr: 24, uk: 33, usa: 0}}
  - end: turn
  - expect: {money: {germany: 80, japan: 38, ussr: 24, uk: 33, usa: 0}}
  - end: turn
  - expect: {money: {germany: 120, japan: 57, ussr: 48, uk: 113, usa: 115}}
---
title: "J14: with 1 IPC and raided for 6 the USSR owes 5, and has 15 after collecting 20"
base: europe-pacific
phase: combat-move
money: {ussr: 1}
owners: {soviet-convoy-sz: germany}
units:
  finland: {germany: {bomber: 1}}
  leningrad: {ussr: {factory: 1}}
play:
  - raid: {units: {bomber: 1}, path: finland > vyborg > leningrad}
  - end: phase
  - dice: 6
  - end: phase
  - expect: {money: {ussr: -5}}
  - move: {units: {bomber: 1}, path: leningrad > vyborg > finland}
  - end: turn
  - expect: {money: {ussr: 15}}
---
title: "J14: an Axis treasury stops at 0, and an Ally in debt buys nothing"
base: europe-pacific
round: 2
turn: uk
money: {germany: 1, ussr: -2}
units:
  germany: {germany: {factory: 1}}
  poland: {uk: {bomber: 1}}
owners: {poland: uk}
play:
  - refused: {buy: {infantry: 1, power: ussr}}
  - end: phase
  - raid: {units: {bomber: 1}, path: poland > germany}
  - end: phase
  - dice: 6
  - end: phase
  - expect: {money: {germany: 0}}
---
title: "J15: with Egypt German, Britain collects 79 and Germany 41"
base: europe-pacific
round: 2
money: {germany: 0, uk: 0}
owners: {egypt: germany}
units: {egypt: {germany: {factory: 1}}}
play:
  - end: turn
  - expect: {money: {uk: 79, germany: 41}}
---
title: "J16: three lost centres leave Britain 75, the USSR 20 and America 102"
base: europe-pacific
round: 2
money: {uk: 0}
owners: {uk-convoy-3-sz: germany, soviet-convoy-sz: germany, us-convoy-1-sz: germany}
play:
  - end: turn
  - expect: {money: {uk: 75, ussr: 20, usa: 102}}
---
title: "J21: Eastern USA places 7 ground troops and Moscow 2, but any number of planes"
base: europe-pacific
round: 2
turn: usa
phase: place
bought: {usa: {infantry: 8}, ussr: {infantry: 3, fighter: 3}}
play:
  - refused: {place: {units: {infantry: 8}, space: eastern-usa}, rule: europe-pacific.ground-limit}
  - place: {units: {infantry: 7}, space: eastern-usa}
  - refused: {place: {units: {infantry: 3}, space: moscow}, rule: europe-pacific.ground-limit}
  - place: {units: {infantry: 2, fighter: 3}, space: moscow}
  - refused: {place: {units: {infantry: 1}, space: philippines}}
  - refused: {use: {offer: enable, space: philippines}}
---
title: "J21: Germany places 6 infantry and 4 armor, and France 3 units in all"
base: europe-pacific
phase: place
bought: {germany: {infantry: 8, armor: 6, fighter: 1}}
play:
  - place: {units: {infantry: 6, armor: 4}, space: germany}
  - refused: {place: {units: {infantry: 1}, space: germany}}
  - place: {units: {infantry: 1, armor: 2}, space: france}
  - refused: {place: {units: {fighter: 1}, space: france}}
---
title: "J22: Moscow falls while the USSR has 9, which it keeps to build in Siberia"
base: europe-pacific
phase: combat-move
money: {ussr: 9, germany: 0}
owners: {belorussia: germany}
units:
  belorussia: {germany: {armor: 1}}
  moscow: {ussr: {factory: 1}}
play:
  - move: {units: {armor: 1}, path: belorussia > moscow}
  - expect: {owners: {moscow: germany}, money: {ussr: 9, germany: 0}}
  - end: turn
  - buy: {infantry: 2, power: ussr}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - place: {units: {infantry: 2}, space: siberia}
---
title: "J22: a power with no factory neither collects nor buys"
base: europe-pacific
money: {ussr: 9}
units: {moscow: {}, leningrad: {}, stalingrad: {}, archangel: {}, siberia: {}}
play:
  - end: turn
  - expect: {money: {ussr: 9}}
  - refused: {buy: {infantry: 1, power: ussr}, rule: europe-pacific.no-capital-loss}
---
title: "J24: with the road closed in rounds 1 and 2, America's first collection starts from -12"
base: europe-pacific
owners: {yunnan: japan}
units: {yunnan: {}}
play:
  - end: turn
  - expect: {money: {usa: -6}}
  - end: turn
  - expect: {units: {sikang: {china: {infantry: 2, factory: 1}}}}
  - end: turn
  - expect: {money: {usa: 103}}
---
title: "J24: Manchuria recruits at either factory, and America's cash buys one more at each"
base: europe-pacific
round: 2
turn: china
money: {usa: 10}
owners: {manchuria: china}
units: {manchuria: {}}
play:
  - refused: {buy: {armor: 1, power: china}}
  - buy: {infantry: 2, power: china}
  - expect: {money: {usa: 4}}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - choose: {number: 0}
  - refused: {place: {units: {infantry: 2}, space: sikang}}
  - place: {units: {infantry: 1}, space: sikang}
  - expect: {units: {sikang: {china: {infantry: 4, factory: 1}}}}
---
title: "J25: Britain pays 12, the USSR places the fighter, and America may not add another"
base: europe-pacific
round: 2
turn: uk
money: {usa: 50}
owners: {sz-6: japan}
play:
  - use: {offer: soviet-aircraft, unit: bomber, power: usa}
  - use: cancel-aircraft
  - use: {offer: soviet-aircraft, unit: fighter, power: uk}
  - expect: {money: {uk: 21, usa: 50, ussr: 0}, bought: {ussr: {fighter: 1}}}
  - refused: {use: {offer: soviet-aircraft, unit: fighter, power: usa}}
  - refused: {put-back: {fighter: 1, power: ussr}, rule: europe-pacific.soviet-aircraft}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - place: {units: {fighter: 1}, space: moscow, power: ussr}
---
title: "J25: no aircraft come while both convoys are closed"
base: europe-pacific
round: 2
turn: uk
owners: {sz-6: japan, archangel: germany}
units: {archangel: {}}
play:
  - refused: {use: {offer: soviet-aircraft, unit: fighter, power: uk}}
---
title: "J26: 2 infantry in India and 1 armor in New South Wales are legal, and 5 infantry are not"
base: europe-pacific
round: 2
turn: uk
phase: place
bought: {uk: {infantry: 5, armor: 1, fighter: 1}}
play:
  - refused: {place: {units: {infantry: 5}, space: india}, rule: europe-pacific.commonwealth-budget}
  - place: {units: {infantry: 2, fighter: 1}, space: india}
  - place: {units: {armor: 1}, space: new-south-wales}
  - refused: {place: {units: {infantry: 1}, space: india}}
