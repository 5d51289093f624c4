title: Case 3. A gun captured in passing still fires
base: classic
turn: [germany]
phase: combat-move
units:
  karelia: {ussr: {aa_gun: 1, factory: 1}}
  eastern-europe: {germany: {armor: 1, bomber: 1}}
  russia: {ussr: {infantry: 1, aa_gun: 1}}
play:
  - move: {units: {armor: 1, bomber: 1}, path: [eastern-europe, karelia, russia]}
  - expect: {owners: {karelia: germany}, units: {karelia: {germany: {aa_gun: 1, factory: 1}}}}
  - dice: [2, 1, 3, 6]  # Karelia's gun, Russia's gun, the armor, the infantry
  - end: phase
  - end: phase
  - expect: {units: {russia: {germany: {armor: 1, aa_gun: 1}}}}
---
title: Case 7. Overflying a neutral takes it, but makes no airfield
base: classic
turn: [japan]
phase: combat-move
units: {novosibirsk: {ussr: {infantry: 1}}}
play:
  - move: {units: {fighter: 1}, path: [manchuria, mongolia, novosibirsk]}
  - expect: {money: {japan: 22}, owners: {mongolia: japan}}
  - end: phase
  - dice: [1, 6]
  - end: phase
  - refused: {move: {units: {fighter: 1}, path: [novosibirsk, mongolia]}, rule: C5.2}
  - move: {units: {fighter: 1}, path: [novosibirsk, mongolia, manchuria]}
---
title: Case 8. No neutral is overflown in the non-combat move
base: classic
phase: noncombat-move
play:
  - refused: {move: {units: {fighter: 1}, path: [russia, kazakh, afghanistan, india]}, rule: C4.1}
---
title: Case 9. Two AA shots out, none back
base: classic
turn: [uk]
phase: combat-move
play:
  - raid: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe, germany]}
  - dice: [2, 2, 4]
  - dice: 1
  - end: phase
  - end: phase
  - move: {units: {bomber: 1}, path: [germany, western-europe, north-sea-sz, united-kingdom]}
  - end: turn
  - expect:
      money: {germany: 28}
      units: {united-kingdom: {uk: {infantry: 2, armor: 1, fighter: 2, bomber: 1, aa_gun: 1, factory: 1}}}
---
title: Case 10. The attacker picks the AA loss, and the gun fires once
base: classic
turn: [germany]
phase: combat-move
units: {karelia: {ussr: {infantry: 1, aa_gun: 1}}, ukraine: {germany: {fighter: 2, bomber: 1}}}
play:
  - move: {units: {fighter: 2, bomber: 1}, path: [ukraine, karelia]}
  - end: phase
  - dice: [1, 3, 5, 6, 6, 6, 1, 1, 6]
  - fight: karelia
  - casualties: {bomber: 1}
  - expect: {units: {karelia: {germany: {fighter: 2}, ussr: {aa_gun: 1}}}}
---
title: Case 11. No suicide flights
base: classic
turn: [uk]
phase: combat-move
play:
  - refused:
      move: {units: {fighter: 1}, path: [united-kingdom, north-sea-sz, baltic-sz, germany]}
      rule: C5.3
---
title: Case 12. The carrier makes the flight legal, and must then come
base: classic
turn: [japan]
phase: combat-move
units: {hawaii-sz: {usa: {transport: 1}}}
play:
  - move: {units: {fighter: 1}, path: [japan, japan-sz, wake-island-sz, hawaii-sz]}
  - end: phase
  - dice: [1, 6]
  - end: phase
  - refused: {end: phase, rule: C5.4}
  - refused: {move: {units: {carrier: 1}, path: [caroline-islands-sz, borneo-sz, east-indies-sz]}, rule: C5.4}
  - move: {units: {carrier: 1}, path: [caroline-islands-sz, wake-island-sz]}
  - move: {units: {fighter: 1}, path: [hawaii-sz, wake-island-sz]}
  - refused: {move: {units: {carrier: 1}, path: [wake-island-sz, japan-sz]}, rule: C5.5}
  - end: turn
  - expect: {units: {wake-island-sz: {japan: {carrier: 1, fighter: 1}}}}
---
title: Case 12. Without the carrier it is not
base: classic
turn: [japan]
phase: combat-move
units: {caroline-islands-sz: {}}
play:
  - refused:
      move: {units: {fighter: 1}, path: [japan, japan-sz, wake-island-sz, hawaii-sz]}
      rule: C5.3
---
title: Case 13. The ships may retreat and leave a fighter to ditch
base: classic
turn: [japan]
phase: combat-move
units: {caroline-islands-sz: {japan: {carrier: 1}}}
play:
  - move: {units: {fighter: 1}, path: [philippine-islands, philippines-sz, okinawa-sz, wake-island-sz, hawaii-sz]}
  - move: {units: {carrier: 1}, path: [caroline-islands-sz, wake-island-sz, hawaii-sz]}
  - end: phase
  - dice: 6
  - fight: hawaii-sz
  - retreat: wake-island-sz
  - end: turn
  - expect:
      units:
        wake-island-sz: {japan: {carrier: 1}}
        hawaii-sz: {usa: {carrier: 1, fighter: 1, submarine: 1}}
---
title: Case 14. Three fighters can't count on one carrier (pitfall 4)
base: classic
turn: [japan]
phase: combat-move
units: {caroline-islands-sz: {japan: {carrier: 1}}, japan: {japan: {fighter: 3}}}
play:
  - refused: {move: {units: {fighter: 3}, path: [japan, japan-sz, wake-island-sz, hawaii-sz]}, rule: C5.3}
  - move: {units: {fighter: 2}, path: [japan, japan-sz, wake-island-sz, hawaii-sz]}
  - refused: {move: {units: {fighter: 1}, path: [japan, japan-sz, wake-island-sz, hawaii-sz]}, rule: C5.3}
---
title: C5.4 A carrier may count on a zone that is attacked by a later click
base: classic
turn: [japan]
phase: combat-move
units:
  caroline-islands-sz: {}
  solomon-islands-sz: {}
  japan-sz: {japan: {carrier: 1, battleship: 1}}
  wake-island-sz: {usa: {transport: 1}}
  north-pacific-sz: {usa: {transport: 1}}
play:
  - move: {units: {fighter: 1}, path: [philippine-islands, philippines-sz, okinawa-sz, wake-island-sz, hawaii-sz]}
  - refused: {end: phase, rule: C5.3}
  - move: {units: {battleship: 1}, path: [japan-sz, wake-island-sz]}
  - end: phase
---
title: C5.3 The way home may not cross a neutral
base: classic
turn: [germany]
phase: combat-move
units: {gibraltar: {uk: {infantry: 1}}}
play:
  - refused:
      move: {units: {fighter: 1}, path: [germany, western-europe, western-mediterranean-sz, gibraltar]}
      rule: C5.3
  - move: {units: {fighter: 1}, path: [western-europe, western-mediterranean-sz, gibraltar]}
---
title: Case 15. Land just taken is no airfield, though armor may enter
base: classic
turn: [germany]
phase: combat-move
units: {anglo-egypt-sudan: {}}
play:
  - move: {units: {infantry: 1}, path: [libya, anglo-egypt-sudan]}
  - end: phase
  - end: phase
  - refused:
      move: {units: {bomber: 1}, path: [germany, southern-europe, central-mediterranean-sz, libya, anglo-egypt-sudan]}
      rule: C5.2
  - move: {units: {armor: 1}, path: [libya, anglo-egypt-sudan]}
---
title: C5.1 One allowance serves both phases, and a plane that has not landed is lost
base: classic
phase: combat-move
units: {eastern-europe: {germany: {infantry: 1}}}
play:
  - move: {units: {fighter: 1}, path: [russia, karelia, eastern-europe]}
  - end: phase
  - dice: 6
  - fight: eastern-europe
  - retreat: break-off
  - end: phase
  - refused: {move: {units: {fighter: 1}, path: [eastern-europe, karelia, russia, kazakh]}, rule: C5.1}
  - end: phase
  - expect: {units: {eastern-europe: {germany: {infantry: 1}}}}
---
title: C2.2 Long Range Aircraft
base: classic
phase: noncombat-move
technologies: {ussr: [long-range-aircraft]}
units: {karelia: {ussr: {fighter: 1, bomber: 1}}}
play:
  - refused:
      move: {units: {fighter: 1}, path: karelia > russia > kazakh > persia > india > sinkiang > novosibirsk > yakut}
      rule: C5.1
  - move: {units: {fighter: 1}, path: karelia > russia > kazakh > persia > india > sinkiang > china}
  - move:
      units: {bomber: 1}
      path: karelia > russia > kazakh > persia > india > sinkiang > china > manchuria > yakut
---
title: C2.2 Heavy bombers roll three dice in attack
base: classic
turn: [germany]
phase: combat-move
technologies: {germany: [heavy-bombers]}
units: {caucasus: {ussr: {infantry: 3}}}
play:
  - move: {units: {bomber: 1}, path: [germany, eastern-europe, ukraine, caucasus]}
  - end: phase
  - dice: [4, 4, 4, 3, 3, 3]
  - dice: 1
  - end: phase
  - expect: {units: {caucasus: {germany: {bomber: 1}}}}
---
title: C2.2 Heavy bombers roll one die in defence
base: classic
phase: combat-move
technologies: {germany: [heavy-bombers]}
units: {ukraine: {germany: {bomber: 1}}}
play:
  - move: {units: {infantry: 3}, path: [caucasus, ukraine]}
  - end: phase
  - dice: 1
  - end: phase
  - expect: {units: {ukraine: {ussr: {infantry: 2}}}}
---
title: C5.2 Fighters land on an ally's carrier, two to a deck, and bombers don't
base: classic
turn: [uk]
phase: noncombat-move
units: {north-sea-sz: {usa: {carrier: 1, fighter: 1}}}
play:
  - refused: {move: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz]}, rule: C5.2}
  - refused: {move: {units: {fighter: 2}, path: [united-kingdom, north-sea-sz]}, rule: C5.2}
  - move: {units: {fighter: 1}, path: [united-kingdom, north-sea-sz]}
  - end: turn
  - expect: {units: {north-sea-sz: {usa: {carrier: 1, fighter: 1}, uk: {fighter: 1}}}}
---
title: C5.5 A fighter never rides free on its own turn, but an ally's does
base: classic
turn: [usa]
phase: noncombat-move
units: {hawaii-sz: {usa: {carrier: 1, fighter: 1}, uk: {fighter: 1}}}
play:
  - move: {units: {carrier: 1}, path: [hawaii-sz, midway-sz]}
  - expect: {units: {hawaii-sz: {usa: {fighter: 1}}, midway-sz: {usa: {carrier: 1}, uk: {fighter: 1}}}}
---
title: C5.5 An attacking fighter outlives its carrier
base: classic
turn: [usa]
phase: combat-move
units: {midway-sz: {japan: {submarine: 1}}}
play:
  - move: {units: {carrier: 1, fighter: 1}, path: [hawaii-sz, midway-sz]}
  - end: phase
  - dice: 1
  - end: phase
  - move: {units: {fighter: 1}, path: [midway-sz, western-usa-sz, western-usa]}
  - expect: {units: {midway-sz: {}, western-usa: {usa: {infantry: 2, fighter: 2, aa_gun: 1, factory: 1}}}}
---
title: C5.6 An ally's fighter holds its fire, and is a casualty only if its owner agrees
base: classic
turn: [usa]
phase: combat-move
units: {hawaii-sz: {usa: {carrier: 1}, uk: {fighter: 2}}, midway-sz: {japan: {battleship: 1}}}
play:
  - move: {units: {carrier: 1}, path: [hawaii-sz, midway-sz]}
  - end: phase
  - dice: [2, 1, 2, 1]
  - dice: 1
  - fight: midway-sz
  - casualties: {units: {uk: {fighter: 1}}}
  - choose: yes
  - casualties: {units: {uk: {fighter: 1}}, round: 2}
  - choose: no
  - expect: {units: {midway-sz: {japan: {battleship: 1}}}}
---
title: C5.8 Overflights are rolled in route order, once for each plane and gun
base: classic
turn: [uk]
phase: combat-move
units: {united-kingdom: {uk: {bomber: 2}}, eastern-europe: {germany: {infantry: 1}}}
play:
  - move: {units: {bomber: 2}, path: united-kingdom > north-sea-sz > western-europe > germany > eastern-europe}
  - dice: [1, 2, 2, 4, 6]
  - dice: 1
  - end: phase
  - end: phase
  - expect: {units: {eastern-europe: {uk: {bomber: 1}}}}
---
title: Case 37. A raid takes no more than the victim has
base: classic
turn: [uk]
phase: combat-move
money: {germany: 12}
technologies: {uk: [heavy-bombers]}
play:
  - raid: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, baltic-sz, germany]}
  - end: phase
  - dice: [2, 6, 5, 4]
  - raid: germany
  - expect: {money: {germany: 0, uk: 30}}
---
title: C10.1 Only bombers raid, and only factories
base: classic
turn: [germany]
phase: combat-move
play:
  - refused: {raid: {units: {fighter: 1}, path: [ukraine, karelia]}, rule: C10.1}
  - refused: {raid: {units: {bomber: 1}, path: [germany, eastern-europe, ukraine, caucasus]}, rule: C10.1}
---
title: C10.2 The gun fires at raiders and attackers separately, and raids come first
base: classic
turn: [germany]
phase: combat-move
units: {caucasus: {ussr: {infantry: 1}}}
play:
  - raid: {units: {bomber: 1}, path: [germany, eastern-europe, karelia]}
  - move: {units: {fighter: 1}, path: [ukraine, karelia]}
  - move: {units: {infantry: 1}, path: [ukraine, caucasus]}
  - end: phase
  - refused: {fight: caucasus, rule: C7.1}
  - dice: [2, 5]
  - dice: 1
  - end: phase
  - expect:
      money: {ussr: 19}
      units:
        karelia: {ussr: {infantry: 3, armor: 1, fighter: 1, aa_gun: 1, factory: 1}, germany: {bomber: 1}}
---
title: Case 38. One rocket a turn
base: classic
turn: [germany]
phase: combat
technologies: {germany: [rockets]}
play:
  - refused: {rocket: eastern-usa, rule: C10.3}
  - dice: [4]
  - rocket: {target: united-kingdom, from: western-europe}
  - expect: {money: {uk: 26, germany: 32}}
  - refused: {rocket: karelia, rule: C10.3}
  - end: phase
  - refused: {move: {units: {aa_gun: 1}, path: [western-europe, baltic-sz]}, rule: C12.1}
  - move: {units: {aa_gun: 1}, path: [germany, eastern-europe]}
---
title: C10.3 A gun may move up to fire, and rockets come before battles
base: classic
technologies: {ussr: [rockets]}
phase: combat-move
units: {karelia: {ussr: {infantry: 3}}, ukraine: {germany: {infantry: 1}}}
play:
  - refused: {move: {units: {aa_gun: 1}, path: [russia, kazakh]}, rule: C3.1}
  - move: {units: {aa_gun: 1}, path: [russia, karelia]}
  - move: {units: {infantry: 3}, path: [karelia, ukraine]}
  - end: phase
  - dice: 1
  - fight: ukraine
  - refused: {rocket: germany, rule: C7.1}
---
title: C10.3 Rockets need the technology
base: classic
turn: [germany]
phase: combat
technologies: {japan: [rockets]}
play:
  - refused: {rocket: united-kingdom, rule: C10.3}
---
title: C5.2 A fighter may fly to a full deck before a parked one leaves
base: classic
turn: japan
phase: noncombat-move
units: {caroline-islands-sz: {}, japan-sz: {japan: {carrier: 1, fighter: 2}}}
play:
  - move: {units: {fighter: 1}, path: manchuria > japan-sz}
  - refused: {end: phase, rule: C5.2}
  - move: {units: {fighter: 1}, path: japan-sz > japan}
  - end: turn
  - expect: {units: {japan-sz: {japan: {carrier: 1, fighter: 2}}}}
---
title: C5.2 But not if none of those on deck can leave
base: classic
turn: japan
phase: noncombat-move
units: {caroline-islands-sz: {}, japan-sz: {japan: {carrier: 1}}, japan: {japan: {fighter: 2}}}
play:
  - move: {units: {fighter: 2}, path: japan > japan-sz}
  - refused: {move: {units: {fighter: 1}, path: manchuria > japan-sz}, rule: C5.2}
