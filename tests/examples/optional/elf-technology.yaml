title: Every total of the table
base: classic
rules: [elf.technology]
money: {ussr: 60}
play:
  - dice: [6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 1, 1, 1, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6]
  - research: 10
  - expect: {technologies: {ussr: [jet-power, rockets, long-range-aircraft, industrial-technology, heavy-bombers, radar, multiple-aa-guns, artillery, troop-trucks, super-carriers]}}
---
title: A 4 is a choice, then the other one, and then rolled again
base: classic
rules: [elf.technology]
play:
  - dice: [6, 6, 6, 1, 3, 2, 2, 3, 1, 2, 6]
  - research: 3
  - choose: heavy tanks
  - expect: {technologies: {ussr: [heavy-tanks, super-submarines, radar]}}
---
title: Radar hits on 2
base: classic
rules: [elf.technology]
turn: uk
phase: combat-move
technologies: {germany: [radar]}
units:
  western-europe: {germany: {fighter: 2, aa_gun: 1, factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - raid: {units: {bomber: 2}, path: [united-kingdom, north-sea-sz, western-europe]}
  - end: phase
  - dice: [2, 3, 5]
  - raid: western-europe
  - expect: {money: {germany: 27}}
---
title: Radar does not help against armor
base: classic
rules: [elf.technology, tmi.anti-tank]
turn: germany
phase: combat-move
technologies: {ussr: [radar]}
units: {karelia: {ussr: {aa_gun: 1}}}
play:
  - move: {units: {armor: 1}, path: [ukraine, karelia]}
  - dice: 2
  - end: phase
  - expect: {owners: {karelia: germany}}
---
title: Guns stack only for the power that has the technology
base: classic
rules: [elf.technology]
turn: germany
phase: noncombat-move
technologies: {germany: [multiple-aa-guns]}
play:
  - move: {units: {aa_gun: 1}, path: [germany, western-europe]}
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - refused: {move: {units: {aa_gun: 1}, path: [russia, karelia]}}
    rule: C3.5
---
title: Each of several guns fires at each plane
base: classic
rules: [elf.technology]
turn: uk
phase: combat-move
technologies: {germany: [multiple-aa-guns]}
units:
  western-europe: {germany: {aa_gun: 2, factory: 1}}
  united-kingdom: {uk: {bomber: 3}}
play:
  - raid: {units: {bomber: 3}, path: [united-kingdom, north-sea-sz, western-europe]}
  - end: phase
  - dice: [1, 6, 6, 6, 6, 1, 4]
  - raid: western-europe
  - expect: {money: {germany: 28}, units: {western-europe: {uk: {bomber: 1}, germany: {aa_gun: 2, factory: 1}}}}
---
title: Without the technology only one of several guns fires
base: classic
rules: [elf.technology, tmi.multiple-aa]
# Same without: the table gives nothing by itself
turn: uk
phase: combat-move
units:
  western-europe: {germany: {aa_gun: 2, factory: 1}}
  united-kingdom: {uk: {fighter: 2, bomber: 2}}
play:
  - raid: {units: {bomber: 1}, path: [united-kingdom, north-sea-sz, western-europe]}
  - end: phase
  - dice: [6, 1]
  - raid: western-europe
  - expect: {money: {germany: 31}}
---
title: A second gun joins the fire at aircraft
base: classic
rules: [elf.technology, tmi.anti-tank]
turn: germany
phase: combat-move
technologies: {ussr: [multiple-aa-guns]}
units: {karelia: {ussr: {infantry: 1, aa_gun: 2}}}
play:
  - move: {units: {armor: 1, fighter: 1}, path: [ukraine, karelia]}
  - end: phase
  - dice: [6, 1, 1, 6]
  - fight: karelia
  - choose: aircraft
  - expect: {units: {karelia: {germany: {armor: 1, aa_gun: 2}}}}
---
title: Or it waits for the armor
base: classic
rules: [elf.technology, tmi.anti-tank]
turn: germany
phase: combat-move
technologies: {ussr: [multiple-aa-guns]}
units: {karelia: {ussr: {infantry: 1, aa_gun: 2}}}
play:
  - move: {units: {armor: 1, fighter: 1}, path: [ukraine, karelia]}
  - end: phase
  - dice: [6, 1, 1, 6]
  - fight: karelia
  - choose: armor
  - expect: {units: {karelia: {germany: {fighter: 1}, ussr: {aa_gun: 2}}}}
---
title: Each gun fires once as artillery, on 2, at land or sea
base: classic
rules: [elf.technology]
turn: germany
phase: combat
technologies: {germany: [artillery]}
units: {eastern-europe: {germany: {aa_gun: 1}}}
play:
  - dice: [2, 3]
  - use: artillery
  - choose: karelia
  - casualties: {armor: 1}
  - use: artillery
  - choose: western-mediterranean-sz
  - expect: {units: {karelia: {ussr: {infantry: 3, fighter: 1, aa_gun: 1, factory: 1}}, western-mediterranean-sz: {uk: {battleship: 1}}}}
  - refused: {use: artillery}
  - end: phase
  - refused: {move: {units: {aa_gun: 1}, path: [eastern-europe, ukraine]}}
---
title: A gun fires a shell or a rocket, and a shell is one hit
base: classic
rules: [elf.technology, third.two-hit-battleships]
turn: germany
phase: combat
technologies: {germany: [artillery, rockets]}
play:
  - dice: 2
  - use: artillery
  - choose: western-mediterranean-sz
  - expect: {units: {western-mediterranean-sz: {uk: {battleship: 1}}}}
  - refused: {rocket: {target: united-kingdom, from: western-europe}}
  - rocket: {target: united-kingdom, from: germany}
  - expect: {money: {uk: 28}}
---
title: Submersible submarines are safe from artillery
base: classic
rules: [elf.technology, thompson.submersible-subs]
turn: germany
phase: combat
technologies: {germany: [artillery]}
units: {north-sea-sz: {uk: {submarine: 1, battleship: 1}}}
play:
  - dice: 1
  - use: artillery
  - choose: north-sea-sz
  - expect: {units: {north-sea-sz: {uk: {submarine: 1}}}}
---
title: One shot in all at an assault, and the attacker picks the ship
base: classic
rules: [elf.technology]
turn: uk
phase: combat-move
technologies: {germany: [artillery]}
units:
  north-sea-sz: {uk: {battleship: 1, transport: 2}}
  united-kingdom: {uk: {infantry: 2, armor: 1, fighter: 1}}
  western-europe: {germany: {aa_gun: 1}}
play:
  - move: {units: {infantry: 2, armor: 1}, path: [united-kingdom, north-sea-sz, western-europe]}
  - dice: 1
  - end: phase
  - choose: transport with 2 infantry
  - expect: {units: {north-sea-sz: {uk: {battleship: 1, transport: 1}}, western-europe: {uk: {armor: 1, aa_gun: 1}}}}
---
title: Against an assault a 2 misses
base: classic
rules: [elf.technology]
turn: uk
phase: combat-move
technologies: {germany: [artillery]}
units:
  north-sea-sz: {uk: {battleship: 1, transport: 2}}
  united-kingdom: {uk: {infantry: 2, armor: 1, fighter: 1}}
  western-europe: {germany: {aa_gun: 1}}
play:
  - move: {units: {infantry: 2, armor: 1}, path: [united-kingdom, north-sea-sz, western-europe]}
  - dice: 2
  - end: phase
  - expect: {units: {north-sea-sz: {uk: {battleship: 1, transport: 2}}}}
---
title: Two guns sink both transports, and the coast is not taken
base: classic
rules: [elf.technology]
turn: uk
phase: combat-move
technologies: {germany: [artillery, multiple-aa-guns]}
units:
  north-sea-sz: {uk: {battleship: 1, transport: 2}}
  united-kingdom: {uk: {infantry: 2, armor: 1, fighter: 1}}
  western-europe: {germany: {aa_gun: 2}}
play:
  - move: {units: {infantry: 2, armor: 1}, path: [united-kingdom, north-sea-sz, western-europe]}
  - dice: 1
  - end: phase
  - expect: {owners: {western-europe: germany}, units: {north-sea-sz: {uk: {battleship: 1}}}}
---
title: The shot at the ships is the gun's one job
base: classic
rules: [elf.technology]
turn: uk
phase: combat-move
technologies: {germany: [artillery]}
units:
  north-sea-sz: {uk: {battleship: 1, transport: 2}}
  united-kingdom: {uk: {infantry: 2, armor: 1, fighter: 1}}
  western-europe: {germany: {infantry: 1, aa_gun: 1}}
play:
  - move: {units: {infantry: 2, armor: 1}, path: [united-kingdom, north-sea-sz, western-europe]}
  - move: {units: {fighter: 1}, path: [united-kingdom, north-sea-sz, western-europe]}
  - dice: 1
  - end: phase
  - choose: landing
  - choose: battleship
  - fight: western-europe
  - expect: {units: {western-europe: {uk: {infantry: 1, armor: 1, fighter: 1, aa_gun: 1}}}}
---
title: The shot waits for the sea battle
base: classic
rules: [elf.technology]
turn: uk
phase: combat-move
technologies: {germany: [artillery]}
units:
  north-sea-sz: {uk: {battleship: 1, transport: 1}}
  germany: {germany: {aa_gun: 1}}
  baltic-sz: {germany: {transport: 1}}
play:
  - move: {units: {infantry: 2}, path: [united-kingdom, north-sea-sz, baltic-sz, germany]}
  - move: {units: {battleship: 1}, path: [north-sea-sz, baltic-sz]}
  - dice: [4, 6, 1]
  - end: phase
  - fight: baltic-sz
  - choose: transport
  - expect: {owners: {germany: germany}, money: {germany: 32}, units: {baltic-sz: {uk: {battleship: 1}}}}
---
title: Trucks move infantry 2, with no blitz
base: classic
rules: [elf.technology]
turn: germany
phase: combat-move
technologies: {germany: [troop-trucks]}
units: {karelia: {}}
play:
  - refused: {move: {units: {infantry: 1}, path: [ukraine, karelia, russia]}}
    rule: C3.4
  - move: {units: {infantry: 4}, path: [germany, eastern-europe, karelia]}
  - expect: {owners: {karelia: germany}}
---
title: Super carriers hold three fighters
base: classic
rules: [elf.technology]
turn: japan
phase: noncombat-move
technologies: {japan: [super-carriers]}
units: {japan: {japan: {fighter: 3}}, japan-sz: {japan: {carrier: 1}}}
play:
  - move: {units: {fighter: 3}, path: [japan, japan-sz]}
  - end: turn
  - expect: {units: {japan-sz: {japan: {carrier: 1, fighter: 3}}}}
---
title: Heavy tanks defend at 3
base: classic
rules: [elf.technology]
turn: germany
phase: combat-move
technologies: {ussr: [heavy-tanks]}
units: {caucasus: {ussr: {armor: 1}}}
play:
  - move: {units: {infantry: 1}, path: [ukraine, caucasus]}
  - end: phase
  - dice: 3
  - fight: caucasus
  - expect: {units: {caucasus: {ussr: {armor: 1}}}}
---
title: The technologies' numbers are options
base: classic
rules: [{elf.technology: {radar_hits_on: 4, artillery_hits_on: 5, truck_move: 3}}]
turn: germany
phase: combat-move
technologies: {germany: [artillery, troop-trucks], ussr: [radar]}
units: {north-sea-sz: {uk: {transport: 1}}}
play:
  - raid: {units: {bomber: 1}, path: [germany, eastern-europe, karelia]}
  - end: phase
  - dice: [5, 4]
  - use: artillery
  - choose: north-sea-sz
  - raid: karelia
  - end: phase
  - move: {units: {infantry: 1}, path: [western-europe, germany, eastern-europe, ukraine]}
  - expect: {money: {ussr: 24}, units: {north-sea-sz: {}}}
---
title: The range of artillery is an option, and a carrier takes its fighters down
base: classic
rules: [{elf.technology: {artillery_range: 2}}]
phase: combat
technologies: {ussr: [artillery-fire]}
units: {north-sea-sz: {germany: {carrier: 1, fighter: 2}}}
play:
  - dice: 2
  - use: artillery
  - choose: north-sea-sz
  - expect: {units: {north-sea-sz: {}}}
