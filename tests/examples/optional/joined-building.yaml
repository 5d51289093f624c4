title: "J27: a bid of 22 gives Germany 14, the Allies 11 and Japan 21"
base: europe-pacific
rules: [joined.advanced]
play:
  - expect: {turn: germany, money: {germany: 14, japan: 21}}
  - refused: {buy: {transport: 1}, rule: joined.initial-placement}
  - use: upgrade
  - choose: danish-sea-sz
  - choose: submarine-to-destroyer
  - expect: {money: {germany: 10}, units: {danish-sea-sz: {germany: {submarine: 2, destroyer: 1}}}}
  - buy: {infantry: 3}
  - end: phase
  - refused: {place: {units: {infantry: 3}, space: libya}}
  - place: {units: {infantry: 3}, space: tunisia}
  - end: phase
  - choose: {number: 0}
  - choose: {number: 11}
  - expect: {money: {germany: 40, uk: 11}}
  - buy: {armor: 2}
  - end: phase
  - refused: {place: {units: {armor: 2}, space: india}, rule: joined.initial-placement}
  - place: {units: {armor: 2}, space: egypt}
  - end: phase
  - expect: {round: 1, turn: [germany, japan], money: {germany: 40, japan: 21, uk: 33, ussr: 0}}
---
title: "J27: a bid of 19 gives Germany 13, the Allies 9 and Japan 19"
base: europe-pacific
rules: [joined.advanced]
play:
  - choose: {number: 19}
  - expect: {money: {germany: 13, japan: 19}}
  - end: turn
  - expect: {money: {ussr: 9}}
---
title: "J28: lend-lease is at most 17, buys infantry or aircraft, and the rest goes back"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: uk
money: {usa: 50, ussr: 4}
play:
  - use: {offer: lend-lease, power: uk}
  - refused: {choose: {number: 18}}
  - choose: {number: 10}
  - use: {offer: lend-lease, power: usa}
  - refused: {choose: {number: 8}}
  - choose: {number: 7}
  - refused: {buy: {armor: 1, power: ussr}}
  - buy: {fighter: 1, infantry: 1, artillery: 1, power: ussr}
  - end: phase
  - expect: {money: {ussr: 0, uk: 23, usa: 45}}
---
title: "J28: it is 14 with Egypt and Iraq lost, and a USSR in debt may spend it"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: uk
money: {ussr: -5}
owners: {egypt: germany, iraq: germany}
units: {egypt: {}, iraq: {}}
play:
  - use: {offer: lend-lease, power: uk}
  - refused: {choose: {number: 15}}
  - choose: {number: 14}
  - buy: {infantry: 4, power: ussr}
  - refused: {buy: {infantry: 1, power: ussr}}
  - use: {offer: lend-lease, power: uk}
  - refused: {choose: {number: 11}}
  - choose: {number: 12}
  - expect: {money: {ussr: -5, uk: 21}}
---
title: "J28: it needs both convoys"
# Same without: the basic set has no lend-lease at all.
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: uk
owners: {soviet-convoy-sz: germany}
play:
  - refused: {use: {offer: lend-lease, power: uk}}
---
title: "J30: Germany's 3 infantry go one each to Germany, Northern Italy and France"
base: europe-pacific
rules: [joined.advanced]
phase: place
bought: {germany: {infantry: 3}}
play:
  - refused: {place: {units: {infantry: 2}, space: germany}, rule: joined.use-every-factory}
  - place: {units: {infantry: 1}, space: germany}
  - place: {units: {infantry: 1}, space: northern-italy}
  - refused: {place: {units: {infantry: 1}, space: germany}}
  - place: {units: {infantry: 1}, space: france}
  - end: phase
---
title: "J30: a ship counts for the factory that built it"
base: europe-pacific
rules: [joined.advanced]
phase: place
bought: {germany: {infantry: 3, submarine: 1}}
play:
  - place: {units: {submarine: 1}, space: bay-of-biscay-sz}
  - refused: {place: {units: {infantry: 3}, space: germany}}
  - place: {units: {infantry: 2}, space: germany}
---
title: "J31: India forfeits 20, the disabled Philippines nothing, and America pays for China"
base: europe-pacific
rules: [joined.advanced]
round: 2
phase: combat-move
money: {uk: 5}
owners: {burma: japan, tsinghai: japan}
units:
  burma: {japan: {infantry: 1}}
  tsinghai: {japan: {infantry: 1}}
  india: {uk: {factory: 1}}
  sikang: {china: {factory: 1}}
  philippines: {usa: {factory: 1}}
  sz-38: {japan: {transport: 1, infantry: 1}}
play:
  - move: {units: {infantry: 1}, path: burma > india}
  - move: {units: {infantry: 1}, path: tsinghai > sikang}
  - move: {units: {infantry: 1}, path: sz-38 > philippines}
  - end: phase
  - end: phase
  - expect: {owners: {philippines: japan}, money: {uk: -15, usa: -4, japan: 19}}
---
title: "J31 and J36: France forfeits 12, and its captor may enable it at once"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: uk
phase: combat-move
owners: {eastern-france: uk}
units: {eastern-france: {uk: {infantry: 1}}, france: {germany: {factory: 1}}}
play:
  - move: {units: {infantry: 1}, path: eastern-france > france}
  - expect: {money: {germany: 28}}
  - end: phase
  - end: phase
  - end: phase
  - use: {offer: enable, space: france}
---
title: "J32: Leningrad is freed, disabled and lost again, and the USSR pays 0"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: ussr
phase: combat-move
owners: {leningrad: germany, baltic-states: germany}
units:
  leningrad: {germany: {factory: 1}}
  karelia: {ussr: {infantry: 1}}
  baltic-states: {germany: {armor: 1}}
play:
  - move: {units: {infantry: 1}, path: karelia > leningrad}
  - end: turn
  - choose: disable
  - end: phase
  - move: {units: {armor: 1}, path: baltic-states > leningrad}
  - dice: [1, 6]
  - end: phase
  - end: phase
  - expect: {owners: {leningrad: germany}, money: {ussr: 0}}
---
title: "J32: Leningrad is freed, enabled and lost again, and the USSR pays 4"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: ussr
phase: combat-move
owners: {leningrad: germany, baltic-states: germany}
units:
  leningrad: {germany: {factory: 1}}
  karelia: {ussr: {infantry: 1}}
  baltic-states: {germany: {armor: 1}}
play:
  - move: {units: {infantry: 1}, path: karelia > leningrad}
  - end: turn
  - choose: enable
  - end: phase
  - move: {units: {armor: 1}, path: baltic-states > leningrad}
  - dice: [1, 6]
  - end: phase
  - end: phase
  - expect: {owners: {leningrad: germany}, money: {ussr: -4}}
---
title: "J33: Siberia places 8 infantry, and no artillery"
base: europe-pacific
rules: [joined.advanced]
turn: ussr
phase: place
bought: {ussr: {infantry: 11, artillery: 1}}
play:
  - refused: {place: {units: {artillery: 1}, space: siberia}, rule: joined.siberian-infantry}
  - place: {units: {infantry: 8}, space: siberia}
---
title: "J34, J35 and J37: India places 14 IPCs, New South Wales 19 and Egypt 8"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: uk
phase: place
bought: {uk: {infantry: 10, artillery: 1, armor: 4}}
play:
  - refused: {place: {units: {armor: 3}, space: india}, rule: joined.india-budget}
  - place: {units: {infantry: 3, armor: 1}, space: india}
  - refused: {place: {units: {infantry: 5, armor: 1}, space: new-south-wales}, rule: joined.anzac-budget}
  - place: {units: {artillery: 1, infantry: 5}, space: new-south-wales}
  - refused: {place: {units: {armor: 2}, space: egypt}, rule: joined.egypt-budget}
  - refused: {place: {units: {infantry: 3}, space: egypt}}
---
title: "J34, J35 and J37: 13 without Burma, 18 without New Zealand, and all 8 in Egypt"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: uk
phase: place
owners: {burma: japan, new-zealand: japan}
units: {burma: {}, new-zealand: {}}
bought: {uk: {infantry: 8, artillery: 1, armor: 6}}
play:
  - refused: {place: {units: {infantry: 3, armor: 1}, space: india}, rule: joined.india-budget}
  - place: {units: {infantry: 1, armor: 2}, space: india}
  - refused: {place: {units: {artillery: 1, armor: 3}, space: new-south-wales}, rule: joined.anzac-budget}
  - place: {units: {infantry: 1, armor: 3}, space: new-south-wales}
  - place: {units: {infantry: 1, armor: 1}, space: egypt}
---
title: "J36: America enables the Philippines in round 2, and builds there in round 3"
base: europe-pacific
rules: [joined.advanced]
round: 2
turn: usa
phase: place
bought: {usa: {infantry: 1}}
play:
  - use: {offer: enable, space: philippines}
  - refused: {place: {units: {infantry: 1}, space: philippines}, rule: joined.factory-switch}
  - place: {units: {infantry: 1}, space: hawaii}
  - end: turn
  - end: turn
  - buy: {infantry: 1, power: usa}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - place: {units: {infantry: 1}, space: philippines}
  - refused: {use: {offer: disable, space: philippines}}
---
title: "J36: only a limited or captured factory is disabled, and it is then not owed a unit"
base: europe-pacific
rules: [joined.advanced]
phase: place
bought: {germany: {infantry: 3}}
play:
  - refused: {use: {offer: disable, space: germany}}
  - use: {offer: disable, space: france}
  - place: {units: {infantry: 2}, space: germany}
---
title: "J37: Germany, with North Africa and Egypt, places 5 IPCs there"
base: europe-pacific
rules: [joined.advanced]
phase: place
owners: {egypt: germany}
units: {egypt: {germany: {factory: 1}}}
bought: {germany: {infantry: 5, armor: 1}}
play:
  - refused: {place: {units: {infantry: 2}, space: egypt}, rule: joined.egypt-budget}
  - place: {units: {armor: 1}, space: egypt}
---
title: "J49a: 11 IPCs buy 2 infantry and 1 armor in India"
base: europe-pacific
rules: [joined.pacific-placement, joined.advanced]
play:
  - end: turn
  - choose: {number: 0}
  - choose: {number: 11}
  - buy: {infantry: 2, armor: 1}
  - end: phase
  - place: {units: {infantry: 2, armor: 1}, space: india}
---
title: "J49b: Siberia gets 1 free infantry in an Allied turn"
base: europe-pacific
rules: [joined.siberian-reserves, joined.advanced]
turn: ussr
units: {siberia: {ussr: {factory: 1}}}
play:
  - end: turn
  - expect: {units: {siberia: {ussr: {infantry: 1, factory: 1}}}}
---
title: "J49b: Siberia gets 2 free infantry in an Allied turn"
base: europe-pacific
rules: [{joined.siberian-reserves: {infantry: 2}}, joined.advanced]
turn: ussr
units: {siberia: {ussr: {factory: 1}}}
play:
  - end: turn
  - expect: {units: {siberia: {ussr: {infantry: 2, factory: 1}}}}
