title: "E1: the order is Germany, U.S.S.R., UK, USA, with no research and no new factories"
base: europe
round: 2
play:
  - expect: {turn: [germany], phase: purchase}
  - refused: {research: 1}
    rule: europe.no-technology
  - refused: {buy: {factory: 1}}
    rule: europe.fixed-factories
  - end: turn
  - expect: {turn: [ussr], phase: purchase, money: {germany: 80}}
  - end: turn
  - expect: {turn: [uk], money: {ussr: 48}}
  - end: turn
  - expect: {turn: [usa], money: {uk: 50}}
  - end: turn
  - expect: {round: 3, turn: [germany], money: {usa: 80}}
---
title: "E2: Germany spends 12 first, where it has units, and then the Allies share 12"
base: europe
play:
  - expect: {turn: [germany], money: {germany: 12}}
  - refused: {buy: {bomber: 1}}
  - buy: {infantry: 1, submarine: 1}
  - end: phase
  - refused: {place: {space: libya, units: {infantry: 1}}}
    rule: europe.cash-advance
  - refused: {place: {space: baltic-sea-sz, units: {submarine: 1}}}
    rule: europe.cash-advance
  - place: {space: tunisia, units: {infantry: 1}}
  - place: {space: mid-atlantic-sz, units: {submarine: 1}}
  - end: phase
  - choose: {number: 7}
  - refused: {choose: {number: 6}}
  - choose: {number: 0}
  - expect: {turn: [ussr], money: {ussr: 7}}
  - buy: {infantry: 2}
  - end: phase
  - place: {space: iran, units: {infantry: 2}}
  - end: turn
  - expect: {turn: [usa], money: {usa: 5}}
  - end: turn
  - expect:
      round: 1
      turn: [germany]
      phase: purchase
      money: {germany: 41, ussr: 25, uk: 25, usa: 45}
      units: {mid-atlantic-sz: {germany: {submarine: 2}}, iran: {ussr: {infantry: 3}}}
---
title: "E2: a bid for sides comes before the advance"
base: europe
rules: [club.bidding]
play:
  - choose: {number: 9}
  - choose: {number: 5}
  - expect: {turn: [germany], money: {germany: 5}}
  - end: phase
  - end: phase
  - expect: {turn: [germany], money: {germany: 12}}
  - end: turn
  - end: turn
  - expect: {turn: [germany], phase: purchase, money: {germany: 57, ussr: 36}}
---
title: "E2: a Soviet first turn without purchases leaves the advance alone"
base: europe
rules: [max.soviet-first-turn]
play:
  - end: turn
  - buy: {infantry: 4}
  - expect: {turn: [ussr], money: {ussr: 0}}
---
title: "E14: with Egypt and Trans-Jordan, Germany gets 40 from the bank and 3 from the Allies"
base: europe
round: 2
phase: place
owners: {egypt: germany, trans-jordan: germany}
units: {egypt: {}}
play:
  - end: phase
  - choose: {number: 1}
  - refused: {choose: {number: 3}}
  - choose: {number: 2}
  - expect: {turn: [ussr], money: {germany: 83, ussr: 23, uk: 23, usa: 40}}
  - end: turn
  - end: turn
  - expect: {money: {uk: 48}}
---
title: "E14: Allies who lack the sum pay what they have"
base: europe
round: 2
phase: place
owners: {egypt: germany, trans-jordan: germany}
units: {egypt: {}}
money: {germany: 0, ussr: 1, uk: 1, usa: 0}
play:
  - end: phase
  - expect: {money: {germany: 42, ussr: 0, uk: 0, usa: 0}}
---
title: "E14: retaken land is British, even while London is lost"
base: europe
turn: ussr
phase: combat-move
owners: {iraq: germany, united-kingdom: germany}
units: {iraq: {}, united-kingdom: {}}
play:
  - move: {units: {infantry: 1}, path: iran > iraq}
  - expect: {owners: {iraq: uk}}
---
title: "E16: ships may be placed in a hostile zone"
base: europe
round: 2
phase: place
bought: {germany: {submarine: 1}}
units: {baltic-sea-sz: {uk: {destroyer: 1}}}
play:
  - place: {space: baltic-sea-sz, units: {submarine: 1}}
---
title: "E17: Germany wins by beginning a turn in Moscow"
base: europe
round: 2
phase: combat-move
owners: {belorussia: germany}
units: {belorussia: {germany: {infantry: 1}}, moscow: {}}
play:
  - move: {units: {infantry: 1}, path: belorussia > moscow}
  - end: turn
  - end: turn
  - end: turn
  - expect: {turn: [usa], winner: null}
  - end: turn
  - expect: {winner: axis}
---
title: "E17: a power without its own capital does not win"
base: europe
turn: usa
phase: place
owners: {moscow: germany, germany: uk}
units: {moscow: {}, germany: {}}
play:
  - end: turn
  - expect: {turn: [germany], winner: null}
  - end: turn
  - expect: {turn: [ussr], winner: null}
  - end: turn
  - expect: {turn: [uk], winner: allies}
