title: A try costs 10, and is all of the turn's research
base: classic
rules: [elf.atomic-weapons]
turn: uk
phase: research
play:
  - dice: 5
  - use: atomic-research
  - expect: {money: {uk: 20}}
  - refused: {research: 1, rule: elf.atomic-weapons}
  - refused: {use: atomic-research}
---
title: There is no try after ordinary research
base: classic
rules: [elf.atomic-weapons]
turn: uk
phase: research
play:
  - dice: 1
  - research: 1
  - refused: {use: atomic-research, rule: elf.atomic-weapons}
---
title: A 6 and then an 11 bring nothing
base: classic
rules: [elf.atomic-weapons]
turn: uk
phase: research
units:
  united-kingdom: {uk: {bomber: 1}}
  western-europe: {germany: {infantry: 1}}
play:
  - dice: 6
  - dice: [6, 6, 5]
  - use: atomic-research
  - end: phase
  - end: phase
  - move: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - dice: 1
  - fight: western-europe
  - refused: {choose: units}
  - expect: {technologies: {uk: []}}
---
title: The defender picks ten units, and nothing fires back
base: classic
rules: [elf.atomic-weapons]
turn: uk
phase: research
units:
  united-kingdom: {uk: {bomber: 1}}
  western-europe: {germany: {infantry: 10, armor: 2, aa_gun: 1, factory: 1}}
play:
  - dice: 6
  - use: atomic-research
  - end: phase
  - end: phase
  - move: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - dice: 1
  - dice: [6]
  - fight: western-europe
  - choose: units
  - casualties: {infantry: 9, armor: 1}
  - expect: {units: {western-europe: {uk: {bomber: 1}, germany: {infantry: 1, armor: 1, aa_gun: 1, factory: 1}}}}
---
title: With fewer than ten, all go, from a raid too
base: classic
rules: [elf.atomic-weapons]
turn: uk
phase: research
units:
  united-kingdom: {uk: {bomber: 1}}
  western-europe: {germany: {infantry: 3, fighter: 1, factory: 1}}
play:
  - dice: 6
  - use: atomic-research
  - end: phase
  - end: phase
  - raid: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - fight: western-europe
  - choose: units
  - expect: {money: {germany: 32}}
  - expect: {units: {western-europe: {uk: {bomber: 1}, germany: {factory: 1}}}}
---
title: A bomber that is shot down drops nothing
base: classic
rules: [elf.atomic-weapons]
turn: uk
phase: research
units:
  united-kingdom: {uk: {bomber: 1}}
  western-europe: {germany: {infantry: 1, aa_gun: 1}}
play:
  - dice: 6
  - use: atomic-research
  - end: phase
  - end: phase
  - move: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - dice: 1
  - fight: western-europe
  - expect: {units: {western-europe: {germany: {infantry: 1, aa_gun: 1}}}}
---
title: One success is one weapon, and an ordinary attack follows
base: classic
rules: [elf.atomic-weapons]
turn: uk
phase: research
units:
  united-kingdom: {uk: {bomber: 2}}
  western-europe: {germany: {infantry: 12}}
play:
  - dice: 6
  - use: atomic-research
  - end: phase
  - end: phase
  - move: {units: {bomber: 2}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - dice: 6
  - dice: [4]
  - fight: western-europe
  - choose: units
  - refused: {choose: units}
  - retreat: yes
  - expect: {units: {western-europe: {uk: {bomber: 2}, germany: {infantry: 1}}}}
---
title: The rolls and the toll are options
base: classic
rules: [{elf.atomic-weapons: {first_roll: 4, second_roll: 7, victims: 2}}]
turn: uk
phase: research
units:
  united-kingdom: {uk: {bomber: 1}}
  western-europe: {germany: {infantry: 3}}
play:
  - dice: 6
  - dice: [4, 3, 4]
  - use: atomic-research
  - end: phase
  - end: phase
  - move: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - fight: western-europe
  - choose: units
  - expect: {units: {western-europe: {uk: {bomber: 1}, germany: {infantry: 1}}}}
---
title: Heavy units are removed whole
base: classic
rules: [elf.atomic-weapons, realism.technology]
turn: uk
phase: research
units:
  united-kingdom: {uk: {bomber: 1}}
  western-europe: {germany: {heavy_infantry: 11}}
play:
  - dice: 6
  - use: atomic-research
  - end: phase
  - end: phase
  - move: {units: {bomber: 1}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - fight: western-europe
  - choose: units
  - expect: {units: {western-europe: {uk: {bomber: 1}, germany: {heavy_infantry: 1}}}}
---
title: The two kinds are separate stocks, with one bomb to a bomber
base: classic
rules: [elf.atomic-weapons, tmi.technology-b]
turn: uk
phase: research
technologies: {uk: [atomic]}
units:
  united-kingdom: {uk: {bomber: 2}}
  western-europe: {germany: {infantry: 17}}
play:
  - dice: 6
  - use: atomic-research
  - end: phase
  - use: atomic-bomb
  - end: phase
  - move: {units: {bomber: 2}, path: united-kingdom > north-sea-sz > western-europe}
  - end: phase
  - dice: 1
  - fight: western-europe
  - choose: units
  - choose: units
  - expect: {units: {western-europe: {uk: {bomber: 2}, germany: {infantry: 1}}}}
