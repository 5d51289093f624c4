title: "P1, P2: Japan, Britain, then the United States with China; each collects last"
base: pacific
play:
  - expect: {turn: [japan], phase: purchase}
  - refused: {research: 1}
  - end: turn
  - expect: {turn: [uk], money: {japan: 38}}
  - end: turn
  - expect: {turn: [usa, china], money: {uk: 94}}
  - end: turn
  - expect: {round: 2, turn: [japan], money: {usa: 150, china: 0}}
---
title: "P3: the convoys' 12 are divided at the start, and each economy buys for itself"
base: pacific
play:
  - refused: {choose: {number: 13}}
  - choose: {number: 9}
  - end: turn
  - refused: {buy: {armor: 5}}
    rule: pacific.treasuries
  - buy: {fighter: 2}
  - refused: {buy: {infantry: 1}}
  - use: pay-from
  - refused: {put-back: {fighter: 1}}
    rule: pacific.treasuries
  - refused: {buy: {infantry: 8}}
  - buy: {armor: 4, infantry: 1}
  - expect: {money: {uk: 0}}
---
title: "P3: each places only at its own factories"
base: pacific
turn: uk
play:
  - buy: {infantry: 3, transport: 1}
  - use: pay-from
  - buy: {infantry: 2, armor: 1}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - refused: {place: {space: india, units: {armor: 1}}}
  - refused: {place: {space: india, units: {infantry: 4}}}
  - refused: {place: {space: sz-30, units: {transport: 1}}}
  - place: {space: india, units: {infantry: 3}}
  - refused: {place: {space: india, units: {infantry: 1}}}
  - place: {space: sz-54, units: {transport: 1}}
  - place: {space: new-south-wales, units: {infantry: 2, armor: 1}}
  - end: turn
---
title: "P3: each collects for its own land, and the convoys are divided again"
base: pacific
turn: uk
phase: place
money: {uk: 0}
owners: {java: japan}
units: {java: {}}
play:
  - end: phase
  - choose: {number: 0}
  - end: turn
  - end: turn
  - refused: {buy: {artillery: 4}}
  - buy: {armor: 3}
  - use: pay-from
  - buy: {artillery: 7}
  - expect: {money: {uk: 0}}
---
title: "P3: taking New South Wales takes Australia's 26, and India goes on with all the convoys"
base: pacific
round: 2
phase: combat-move
owners: {queensland: japan}
units: {queensland: {japan: {infantry: 1}}, new-south-wales: {}}
play:
  - move: {units: {infantry: 1}, path: queensland > new-south-wales}
  - expect: {money: {japan: 45, uk: 21}}
  - end: turn
  - refused: {use: pay-from}
  - buy: {infantry: 7}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - place: {space: india, units: {infantry: 7}}
  - end: turn
  - expect: {money: {uk: 27}}
---
title: "P3: taking India takes its 21, and Australia still buys"
base: pacific
round: 2
phase: combat-move
owners: {burma: japan}
units: {burma: {japan: {infantry: 1}}, india: {}}
play:
  - move: {units: {infantry: 1}, path: burma > india}
  - expect: {money: {japan: 40, uk: 26}}
  - end: turn
  - buy: {battleship: 1}
  - expect: {money: {uk: 2}}
---
title: "P3: an ally holds freed Indian land until India is freed, but not Australian land"
base: pacific
turn: usa
phase: combat-move
owners: {india: japan, shan-state: japan, queensland: japan}
units:
  india: {}
  shan-state: {}
  queensland: {}
  burma: {usa: {infantry: 2}}
  south-australia: {usa: {infantry: 1}}
play:
  - move: {power: usa, units: {infantry: 1}, path: burma > shan-state}
  - move: {power: usa, units: {infantry: 1}, path: south-australia > queensland}
  - expect: {owners: {shan-state: usa, queensland: uk}}
  - move: {power: usa, units: {infantry: 1}, path: burma > india}
  - expect: {owners: {shan-state: uk, india: uk}}
---
title: "P3: a raid on India costs no more than India has"
base: pacific
round: 2
phase: combat-move
units: {french-indochina: {japan: {bomber: 4}}, india: {uk: {factory: 1}}}
play:
  - raid: {units: {bomber: 4}, path: french-indochina > shan-state > burma > india}
  - end: phase
  - dice: 6
  - fight: india
  - expect: {money: {uk: 26}}
---
title: "P6: China recruits 3 at the start, and buys nothing"
base: pacific
turn: usa
play:
  - refused: {buy: {power: china, units: {infantry: 1}}}
  - end: turn
  - expect: {units: {szechwan: {china: {infantry: 6, aa_gun: 1, factory: 1}, usa: {fighter: 1}}}}
---
title: "P6: with Yunnan lost as the turn begins it recruits 2, though it takes Yunnan back"
base: pacific
turn: usa
phase: combat-move
owners: {yunnan: japan}
units: {yunnan: {}}
play:
  - move: {power: china, units: {infantry: 1}, path: kwangsi > yunnan}
  - end: turn
  - expect: {units: {szechwan: {china: {infantry: 5, aa_gun: 1, factory: 1}, usa: {fighter: 1}}}}
---
title: "P6: Szechwan's fall costs no cash, and nothing is recruited or built there"
base: pacific
round: 2
phase: combat-move
owners: {yunnan: japan}
units: {yunnan: {japan: {infantry: 1}}, szechwan: {china: {factory: 1}}}
play:
  - move: {units: {infantry: 1}, path: yunnan > szechwan}
  - expect: {money: {usa: 75, japan: 19}}
  - end: turn
  - end: turn
  - end: turn
  - expect: {units: {szechwan: {japan: {infantry: 1, factory: 1}}}}
  - buy: {infantry: 1}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - refused: {place: {space: szechwan, units: {infantry: 1}}}
    rule: pacific.recruits
---
title: "P7: Siam goes to India, and Britain picks an economy for other Japanese land"
base: pacific
turn: uk
phase: combat-move
money: {uk: 0}
units: {siam: {}, bonin: {}, sz-24: {uk: {transport: 1, infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: malaya > siam}
  - move: {units: {infantry: 1}, path: sz-24 > bonin}
  - end: phase
  - end: phase
  - choose: australia
  - end: phase
  - end: phase
  - choose: {number: 0}
  - end: turn
  - end: turn
  - refused: {buy: {infantry: 6}}
  - buy: {fighter: 1, armor: 1}
  - use: pay-from
  - buy: {infantry: 11}
  - expect: {money: {uk: 0}}
---
title: "P8, P9: Japan buys neither factories nor marines"
base: pacific
play:
  - refused: {buy: {factory: 1}}
    rule: pacific.factories
  - refused: {buy: {marine: 1}}
    rule: pacific.american-marines
---
title: "P8: an American factory needs American or Japanese land, and Hawaii places 2"
base: pacific
turn: usa
phase: place
owners: {bonin: usa, borneo: usa}
units: {bonin: {}, borneo: {}}
bought: {usa: {factory: 1, marine: 3}}
play:
  - refused: {place: {power: usa, space: borneo, units: {factory: 1}}}
    rule: pacific.factories
  - place: {power: usa, space: bonin, units: {factory: 1}}
  - refused: {place: {power: usa, space: hawaii, units: {marine: 3}}}
  - place: {power: usa, space: hawaii, units: {marine: 2}}
---
title: "P17: Japan wins by beginning a turn in New South Wales"
base: pacific
turn: uk
phase: place
owners: {new-south-wales: japan}
units: {new-south-wales: {}}
play:
  - end: turn
  - expect: {winner: null}
  - end: turn
  - expect: {winner: axis}
---
title: "P17: the Allies win when Japan collects 9"
base: pacific
phase: place
owners: {french-indochina: uk, shantung: china, manchuria: china, korea: china}
units: {french-indochina: {}, shantung: {}, manchuria: {}, korea: {}}
play:
  - end: turn
  - expect: {winner: allies, money: {japan: 28}}
---
title: "P17: play goes on when Japan collects 10"
base: pacific
phase: place
owners: {french-indochina: uk, shantung: china, manchuria: china, bonin: usa}
units: {french-indochina: {}, shantung: {}, manchuria: {}, bonin: {}}
play:
  - end: turn
  - expect: {winner: null, money: {japan: 29}}
---
title: "P17: the Allies win when the power that took Japan begins its next turn there"
base: pacific
turn: usa
phase: place
owners: {japan: usa}
units: {japan: {}}
play:
  - end: turn
  - end: turn
  - expect: {turn: [uk], winner: null}
  - end: turn
  - expect: {winner: allies}
---
title: "P3, P17: a capital moved to Queensland is Australia's"
base: pacific
round: 2
phase: combat-move
capitals: {uk: queensland}
purses: {australia: 30}
owners: {new-south-wales: japan}
units: {new-south-wales: {japan: {infantry: 1}}, queensland: {}}
play:
  - expect: {purses: {australia: 30}}
  - move: {units: {infantry: 1}, path: new-south-wales > queensland}
  - expect: {money: {japan: 49, uk: 17}}
---
title: "P17: with the capital moved to Burma, India wins nothing"
base: pacific
round: 2
turn: usa
capitals: {uk: burma}
owners: {india: japan}
units: {india: {}}
play:
  - end: turn
  - expect: {turn: japan, winner: null}
---
title: "P17: and Burma does"
base: pacific
round: 2
turn: usa
capitals: {uk: burma}
owners: {burma: japan}
units: {burma: {}}
play:
  - end: turn
  - expect: {winner: axis}
---
title: "P7, P14, P16: a set-up states points, kamikazes and a conquest's economy"
base: pacific
round: 9
turn: uk
owners: {bonin: uk}
units: {bonin: {}}
purses: {australia: 0}
records: {Victory points: 21, kamikazes: 0, Bonin: Australia}
play:
  - end: turn
  - choose: {number: 12}
  - expect: {purses: {australia: 21}, records: {kamikazes: 0}}
  - end: turn
  - end: turn
  - expect: {winner: axis}
