title: Technologies cost 5, take no dice, and unlock units at once
base: classic
rules: [realism.technology]
turn: germany
money: {germany: 60}
play:
  - refused: {research: 1}
    rule: realism.technology
  - research: jet fighters
  - research: advanced submarines
  - refused: {research: jet fighters}
  - end: phase
  - refused: {buy: {heavy_bomber: 1}}
    rule: realism.technology
  - research: heavy bombers
  - buy: {jet_fighter: 1, advanced_submarine: 1, heavy_bomber: 1}
  - expect: {money: {germany: 2}}
  - end: phase
  - refused: {research: rockets}
---
title: A try for an atomic weapon takes the place of buying a technology
base: classic
rules: [realism.technology, elf.atomic-weapons]
turn: germany
play:
  - dice: 1
  - use: atomic-research
  - refused: {research: rockets}
  - end: turn
  - research: rockets
  - refused: {use: atomic-research}
  - research: jet fighters
  - expect: {money: {uk: 20}}
---
title: Prices are options
base: classic
rules: [{realism.technology: {technology_price: 8, jet_price: 20}}]
turn: germany
play:
  - research: jet fighters
  - end: phase
  - buy: {jet_fighter: 1}
  - refused: {research: rockets}
  - expect: {money: {germany: 4}}
---
title: Industrial technology makes nothing cheaper
base: classic
rules: [realism.technology]
turn: germany
play:
  - research: industrial technology
  - end: phase
  - buy: {infantry: 1, heavy_infantry: 1, heavy_tank: 1}
  - expect: {money: {germany: 12}}
---
title: A jet defends at 5, and an old fighter still at 4
base: classic
rules: [realism.technology]
turn: germany
phase: combat-move
technologies: {ussr: [jet fighters]}
units: {caucasus: {ussr: {fighter: 1, jet_fighter: 1}}}
play:
  - move: {units: {infantry: 3}, path: [ukraine, caucasus]}
  - end: phase
  - dice: 5
  - fight: caucasus
  - retreat: ukraine
  - expect: {units: {ukraine: {germany: {infantry: 2, armor: 2, fighter: 1}}}}
---
title: A heavy bomber attacks at 5, and rolls one die
base: classic
rules: [realism.technology]
turn: uk
phase: combat-move
technologies: {uk: [heavy bombers]}
units:
  western-europe: {germany: {infantry: 2, factory: 1}}
  united-kingdom: {uk: {heavy_bomber: 2}}
play:
  - raid: {units: {heavy_bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe]}
  - move: {units: {heavy_bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe]}
  - end: phase
  - dice: 5
  - fight: western-europe
  - retreat: yes
  - expect: {money: {germany: 27}, units: {western-europe: {uk: {heavy_bomber: 2}, germany: {infantry: 1, factory: 1}}}}
---
title: Advanced submarines hit on 3, attacking and defending
base: classic
rules: [realism.technology]
turn: germany
phase: combat-move
units:
  baltic-sz: {germany: {advanced_submarine: 1}}
  north-sea-sz: {uk: {transport: 1, advanced_submarine: 1}}
play:
  - move: {units: {advanced_submarine: 1}, path: [baltic-sz, north-sea-sz]}
  - end: phase
  - dice: 3
  - fight: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {advanced_submarine: 1}}}}
---
title: Rockets cost 1, several fire, and their damage comes off the next income
base: classic
rules: [realism.technology]
turn: germany
phase: purchase
technologies: {germany: [rockets]}
play:
  - use: buy-rocket
  - use: buy-rocket
  - use: buy-rocket
  - refused: {use: buy-rocket}
  - use: put-back-rocket
  - expect: {money: {germany: 30}}
  - end: phase
  - end: phase
  - dice: [3, 4]
  - refused: {rocket: {target: united-kingdom, from: germany}}
  - rocket: united-kingdom
  - rocket: {target: karelia, from: germany}
  - refused: {rocket: karelia}
    rule: realism.technology
  - expect: {money: {uk: 30}}
  - end: turn
  - end: turn
  - expect: {money: {uk: 57}}
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - expect: {money: {uk: 87, ussr: 48}}
---
title: An unfired rocket lapses
base: classic
rules: [realism.technology]
turn: germany
phase: purchase
technologies: {germany: [rockets]}
play:
  - use: buy-rocket
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: phase
  - end: phase
  - end: phase
  - refused: {rocket: united-kingdom}
---
title: A launcher may move first, and not afterwards
base: classic
rules: [realism.technology]
turn: germany
phase: purchase
technologies: {germany: [rockets]}
owners: {karelia: germany}
units: {karelia: {}, eastern-europe: {}}
play:
  - use: buy-rocket
  - end: phase
  - move: {units: {aa_gun: 1}, path: [germany, eastern-europe]}
  - end: phase
  - dice: 2
  - rocket: russia
  - end: phase
  - refused: {move: {units: {aa_gun: 1}, path: [eastern-europe, karelia]}}
---
title: Damage lapses with the territory
base: classic
rules: [realism.technology]
turn: germany
phase: purchase
technologies: {germany: [rockets]}
units: {karelia: {ussr: {factory: 1}}}
play:
  - use: buy-rocket
  - end: phase
  - move: {units: {infantry: 1}, path: [ukraine, karelia]}
  - end: phase
  - dice: 3
  - rocket: karelia
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - expect: {money: {germany: 66, ussr: 45}}
---
title: A rocket's numbers are options
base: classic
rules: [{realism.technology: {rocket_price: 2, rocket_range: 3, rocket_most: 5, paid_at_once: true}}]
turn: germany
phase: purchase
technologies: {germany: [rockets]}
play:
  - use: buy-rocket
  - end: phase
  - end: phase
  - dice: 5
  - rocket: {target: russia, from: germany}
  - expect: {money: {germany: 30, ussr: 19}}
---
title: One bought rocket a turn may be aimed at units
base: classic
rules: [realism.technology, tmi.advanced-rockets]
turn: germany
phase: purchase
technologies: {germany: [rockets]}
play:
  - use: buy-rocket
  - use: buy-rocket
  - end: phase
  - end: phase
  - dice: 1
  - rocket: {target: eastern-canada-sz, from: western-europe}
  - refused: {rocket: {target: north-sea-sz, aim: units}}
  - rocket: {target: karelia, from: germany}
  - refused: {rocket: karelia}
  - expect: {units: {eastern-canada-sz: {}}}
---
title: Artillery launches the rockets, unless it attacks
base: classic
rules: [realism.technology, realism.artillery]
turn: germany
phase: purchase
technologies: {germany: [rockets]}
units: {ukraine: {germany: {artillery: 2}}, germany: {germany: {factory: 1}}, southern-europe: {}}
play:
  - use: buy-rocket
  - use: buy-rocket
  - end: phase
  - move: {units: {artillery: 1}, path: [ukraine, caucasus]}
  - end: phase
  - dice: 3
  - rocket: russia
  - refused: {rocket: russia}
---
title: Its refusals cite it, and not the printed technologies
base: classic
rules: [realism.technology]
turn: germany
phase: purchase
technologies: {germany: [rockets]}
play:
  - refused: {buy: {heavy_tank: 1}, rule: realism.technology}
  - refused: {use: convert, rule: realism.technology}
  - use: buy-rocket
  - end: phase
  - refused: {use: buy-rocket, rule: realism.technology}
  - refused: {rocket: karelia, rule: realism.technology}
  - end: phase
  - refused: {rocket: russia, rule: realism.technology}
  - rocket: karelia
  - refused: {rocket: karelia, rule: realism.technology}
---
title: The German pens take 2 off an advanced submarine too
base: classic
rules: [realism.technology, tmi.sub-pens]
turn: germany
units: {baltic-sz: {}}
play:
  - end: phase
  - refused: {buy: {advanced_u_boat: 1}, rule: realism.technology}
  - research: advanced submarines
  - buy: {advanced_u_boat: 1}
  - expect: {money: {germany: 19}}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - refused: {place: {space: central-mediterranean-sz, units: {advanced_u_boat: 1}}}
  - place: {space: baltic-sz, units: {advanced_u_boat: 1}}
  - expect: {units: {baltic-sz: {germany: {advanced_submarine: 1}}}}
---
title: Only a bomber that was built heavy flies two infantry
base: classic
rules: [realism.technology, third.paratroopers]
turn: germany
phase: combat-move
technologies: {germany: [heavy-bombers]}
units:
  ukraine: {germany: {bomber: 1, infantry: 2}}
  eastern-europe: {germany: {heavy_bomber: 1, infantry: 2}}
play:
  - refused: {move: {units: {bomber: 1, infantry: 2}, path: ukraine > karelia, mission: airlift}}
  - move: {units: {heavy_bomber: 1, infantry: 2}, path: eastern-europe > karelia, mission: airlift}
