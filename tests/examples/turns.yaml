title: C1.1 A round is one turn each
base: classic
play:
  - expect: {round: 1, turn: [ussr], phase: research}
  - end: turn
  - expect: {turn: [germany], money: {ussr: 48}}
  - end: turn
  - expect: {turn: [uk], money: {germany: 64}}
  - end: turn
  - expect: {turn: [japan], money: {uk: 60}}
  - end: turn
  - expect: {turn: [usa], money: {japan: 50}}
  - end: turn
  - expect: {round: 2, turn: [ussr], money: {usa: 72}, winner: null}
---
title: C1.2 Each phase ends before the next, battles are fought and units placed
base: classic
play:
  - refused: {buy: {infantry: 1}, rule: C1.2}
  - end: phase
  - refused: {research: 1, rule: C1.2}
  - refused: {move: {units: {infantry: 1}, path: [karelia, ukraine]}, rule: C1.2}
  - buy: {infantry: 2}
  - end: phase
  - expect: {phase: combat-move}
  - refused: {place: {space: russia, units: {infantry: 2}}, rule: C1.2}
  - end: phase
  - expect: {phase: combat}
  - end: phase
  - expect: {phase: noncombat-move}
  - end: phase
  - refused: {end: phase, rule: C1.2}
  - place: {space: russia, units: {infantry: 2}}
  - end: phase
  - expect: {money: {ussr: 42}}
---
title: C1.6 You move only your own units, and use only your own factories
base: classic
turn: [uk]
phase: purchase
play:
  - buy: {infantry: 1}
  - end: phase
  - refused: {move: {units: {infantry: 1}, path: [karelia, ukraine]}, rule: C1.6}
  - refused: {move: {units: {infantry: 1}, path: [karelia, ukraine], power: ussr}, rule: C1.6}
  - end: phase
  - end: phase
  - end: phase
  - refused: {place: {space: karelia, units: {infantry: 1}}, rule: C13.1}
---
title: C1.7 Stacks and new factories have no limit
base: classic
turn: [usa]
phase: place
bought: {usa: {factory: 5, infantry: 60}}
play:
  - place: {space: alaska, units: {factory: 1}}
  - place: {space: brazil, units: {factory: 1}}
  - place: {space: china, units: {factory: 1}}
  - place: {space: mexico, units: {factory: 1}}
  - place: {space: panama, units: {factory: 1}}
  - place: {space: eastern-usa, units: {infantry: 60}}
  - expect: {units: {panama: {usa: {factory: 1}}}, bought: {usa: {}}}
---
title: Case 1. Industrial Technology cheapens this turn's purchase
base: classic
turn: [usa]
play:
  - refused: {research: 8, rule: C2.1}
  - dice: [6, 2, 5]
  - research: 2
  - expect: {money: {usa: 26}, technologies: {usa: [industrial-technology], uk: []}}
  - refused: {research: 1, rule: C2.1}
  - end: phase
  - refused: {buy: {infantry: 14}, rule: C2.4}
  - buy: {infantry: 13}
  - expect: {money: {usa: 0}}
---
title: C2.1 Each 6 is a breakthrough, and a known one is rerolled
base: classic
technologies: {ussr: [jet-power]}
play:
  - dice: [6, 6, 6, 6, 1, 2, 2, 3, 4, 1, 6]
  - research: 4
  - expect:
      money: {ussr: 4}
      technologies: {ussr: [jet-power, rockets, super-submarines, long-range-aircraft, heavy-bombers]}
---
title: C2.4 Unspent cash is kept, and a purchase can be put back
base: classic
phase: purchase
play:
  - buy: {armor: 2, infantry: 1}
  - put-back: {armor: 1}
  - refused: {put-back: {fighter: 1}, rule: C2.4}
  - expect: {money: {ussr: 16}, bought: {ussr: {armor: 1, infantry: 1}}}
---
title: Case 42. The buyer says which factory built a ship
base: classic
turn: [japan]
phase: place
bought: {japan: {infantry: 4, transport: 1}}
units: {manchuria: {japan: {factory: 1}}}
play:
  - place: {space: japan-sz, units: {transport: 1}}
  - place: {space: manchuria, units: {infantry: 3}}
  - refused: {place: {space: manchuria, units: {infantry: 1}}, rule: C13.2}
---
title: Case 43. A ship with no friendly zone is lost, unrefunded
base: classic
turn: [uk]
phase: purchase
units: {north-sea-sz: {germany: {submarine: 1}}}
play:
  - buy: {carrier: 1}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - refused: {place: {space: north-sea-sz, units: {carrier: 1}}, rule: C13.1}
  - end: phase
  - expect: {money: {uk: 42}, bought: {uk: {}}, units: {north-sea-sz: {germany: {submarine: 1}}}}
---
title: C13.1 Where units enter
base: classic
turn: [japan]
phase: place
bought: {japan: {fighter: 1, infantry: 1, submarine: 1, aa_gun: 1}}
units: {japan-sz: {japan: {carrier: 1, transport: 1}}}
play:
  - refused: {place: {space: japan-sz, units: {fighter: 1}}, rule: C13.1}
  - refused: {place: {space: japan-sz, units: {infantry: 1}}, rule: C13.1}
  - refused: {place: {space: manchuria, units: {infantry: 1}}, rule: C13.1}
  - refused: {place: {space: okinawa-sz, units: {submarine: 1}}, rule: C13.1}
  - refused: {place: {space: japan, units: {submarine: 1}}, rule: C13.1}
  - refused: {place: {space: japan, units: {aa_gun: 1}}, rule: C3.5}
---
title: C13.2 A factory on land worth nothing places one unit, ships included
base: classic
turn: [uk]
phase: place
bought: {uk: {infantry: 1, submarine: 1}}
units: {gibraltar: {uk: {factory: 1}}}
play:
  - place: {space: western-mediterranean-sz, units: {submarine: 1}}
  - refused: {place: {space: gibraltar, units: {infantry: 1}}, rule: C13.2}
---
title: C13.2 A recaptured set-up factory is unlimited again, from the next turn
base: classic
phase: combat-move
bought: {ussr: {infantry: 1}}
owners: {karelia: germany}
units: {karelia: {germany: {factory: 1}}}
play:
  - move: {units: {infantry: 1}, path: [russia, karelia]}
  - end: phase
  - end: phase
  - end: phase
  - refused: {place: {space: karelia, units: {infantry: 1}}, rule: C13.1}
  - place: {space: russia, units: {infantry: 1}}
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: phase
  - buy: {infantry: 8}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - place: {space: karelia, units: {infantry: 8}}
---
title: C13.3 A new factory needs land held all turn, and produces from the next
base: classic
phase: combat-move
bought: {ussr: {factory: 1, infantry: 1}}
units: {ukraine: {}}
play:
  - move: {units: {infantry: 1}, path: [caucasus, ukraine]}
  - end: phase
  - end: phase
  - end: phase
  - refused: {place: {space: ukraine, units: {factory: 1}}, rule: C13.3}
  - refused: {place: {space: india, units: {factory: 1}}, rule: C13.3}
  - refused: {place: {space: russia, units: {factory: 1}}, rule: C3.5}
  - place: {space: caucasus, units: {factory: 1}}
  - refused: {place: {space: caucasus, units: {infantry: 1}}, rule: C13.1}
---
title: Pitfall 10. Ships placed first leave the larger factory free
base: classic
turn: [uk]
phase: place
bought: {uk: {transport: 2, infantry: 3}}
owners: {finland-norway: uk, eastern-europe: uk}
units: {finland-norway: {uk: {factory: 1}}, eastern-europe: {uk: {factory: 1}}, baltic-sz: {}}
play:
  - place: {space: baltic-sz, units: {transport: 2}}
  - place: {space: eastern-europe, units: {infantry: 3}}
  - expect: {units: {baltic-sz: {uk: {transport: 2}}, eastern-europe: {uk: {infantry: 3, factory: 1}}}}
---
title: Pitfall 10. Ships placed first leave the smaller factory free
base: classic
turn: [uk]
phase: place
bought: {uk: {transport: 2, infantry: 4}}
owners: {finland-norway: uk, eastern-europe: uk}
units: {finland-norway: {uk: {factory: 1}}, eastern-europe: {uk: {factory: 1}}, baltic-sz: {}}
play:
  - place: {space: baltic-sz, units: {transport: 2}}
  - place: {space: finland-norway, units: {infantry: 2}}
  - refused: {place: {space: eastern-europe, units: {infantry: 2}}, rule: C13.2}
  - place: {space: eastern-europe, units: {infantry: 1}}
---
title: C14.2 The Axis wins with two Allied capitals when the turn ends
base: classic
turn: [germany]
phase: combat-move
owners: {united-kingdom: germany, karelia: germany}
units: {united-kingdom: {}, russia: {}, karelia: {germany: {infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: [karelia, russia]}
  - end: phase
  - expect: {winner: null}
  - end: turn
  - expect: {winner: axis}
  - refused: {end: phase, rule: C14}
---
title: C14.2 The Allies need both Axis capitals, whatever they have lost
base: classic
phase: combat-move
owners: {eastern-europe: ussr, japan: usa, united-kingdom: germany}
units: {japan: {}, germany: {}, united-kingdom: {}, eastern-europe: {ussr: {infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: [eastern-europe, germany]}
  - end: turn
  - expect: {winner: allies}
---
title: C14.2 One Axis capital is not enough
base: classic
owners: {germany: ussr}
units: {germany: {}}
play:
  - end: turn
  - expect: {winner: null}
---
title: Case 45. Production counts only when the round ends
base: classic
turn: [japan]
owners: {china: japan, western-usa: japan, india: japan, brazil: japan, caucasus: germany, karelia: germany, alaska: japan, australia: japan}
units: {china: {}, western-usa: {}, india: {}, caucasus: {}, karelia: {}, alaska: {}, australia: {}}
play:
  - end: turn
  - expect: {winner: null, turn: [usa]}
  - end: phase
  - end: phase
  - move: {units: {infantry: 1}, path: [sinkiang, china]}
  - end: turn
  - expect: {winner: null, round: 2}
---
title: C14.3 A production of exactly 84 wins
base: classic
turn: [usa]
owners: {china: japan, western-usa: japan, india: japan, brazil: japan, caucasus: germany, karelia: germany, alaska: japan, persia: japan}
units: {china: {}, western-usa: {}, india: {}, caucasus: {}, karelia: {}, alaska: {}}
play:
  - end: turn
  - expect: {winner: axis}
---
title: C7.1 A raid burns its share of a capital's cash before the walk-in takes the rest
base: classic
turn: germany
phase: combat-move
money: {germany: 0}
owners: {karelia: germany}
units: {karelia: {germany: {armor: 1, bomber: 1}}, russia: {ussr: {factory: 1}}}
play:
  - move: {units: {armor: 1}, path: [karelia, russia]}
  - refused: {move: {units: {infantry: 1}, path: [western-europe, spain]}, rule: C4.2}
  - raid: {units: {bomber: 1}, path: [karelia, russia]}
  - dice: 6
  - end: phase
  - end: phase
  - expect: {money: {germany: 18, ussr: 0}}
