title: One empty transport supplies two units of any kind
base: classic
rules: [max.supply-lines]
round: 2
turn: germany
phase: combat-move
units:
  libya: {germany: {infantry: 2, armor: 2}}
  central-mediterranean-sz: {germany: {transport: 1}}
  baltic-sz: {}
play:
  - refused: {move: {units: {infantry: 2, armor: 1}, path: libya > anglo-egypt-sudan}}
    rule: max.supply-lines
  - move: {units: {armor: 2}, path: libya > anglo-egypt-sudan}
  - refused: {move: {units: {infantry: 1}, path: libya > anglo-egypt-sudan}}
    rule: max.supply-lines
  - end: phase
---
title: A second chain supplies two more
base: classic
rules: [max.supply-lines]
round: 2
turn: germany
phase: combat-move
units:
  libya: {germany: {infantry: 6}}
  central-mediterranean-sz: {germany: {transport: 2}}
  baltic-sz: {}
play:
  - refused: {move: {units: {infantry: 5}, path: libya > anglo-egypt-sudan}}
    rule: max.supply-lines
  - move: {units: {infantry: 4}, path: libya > anglo-egypt-sudan}
  - end: phase
---
title: A transport with one infantry aboard supplies one
base: classic
rules: [max.supply-lines]
round: 2
turn: germany
phase: combat-move
units:
  libya: {germany: {infantry: 6}}
  central-mediterranean-sz: {germany: {transport: 1, infantry: 1}}
  baltic-sz: {}
play:
  - refused: {move: {units: {infantry: 2}, path: libya > anglo-egypt-sudan}}
    rule: max.supply-lines
  - move: {units: {infantry: 1}, path: libya > anglo-egypt-sudan}
  - end: phase
---
title: Armor or a gun aboard leaves no room
base: classic
rules: [max.supply-lines]
round: 2
turn: germany
phase: combat-move
units:
  libya: {germany: {infantry: 6}}
  central-mediterranean-sz: {germany: {transport: 2, armor: 1, aa_gun: 1}}
  baltic-sz: {}
play:
  - refused: {move: {units: {infantry: 1}, path: libya > anglo-egypt-sudan}}
    rule: max.supply-lines
---
title: An empty improved transport supplies three
base: classic
rules: [max.supply-lines, max.improved-merchant-marine]
round: 2
turn: germany
phase: combat-move
units:
  libya: {germany: {infantry: 6}}
  central-mediterranean-sz: {germany: {improved_transport: 1}}
  baltic-sz: {}
play:
  - refused: {move: {units: {infantry: 4}, path: libya > anglo-egypt-sudan}}
    rule: max.supply-lines
  - move: {units: {infantry: 3}, path: libya > anglo-egypt-sudan}
  - end: phase
---
title: An improved transport carries artillery and supplies one as well
base: classic
rules: [max.supply-lines, max.improved-merchant-marine, max.artillery]
round: 2
turn: germany
phase: combat-move
units:
  libya: {germany: {artillery: 2}}
  central-mediterranean-sz: {germany: {improved_transport: 1, artillery: 1}}
  baltic-sz: {}
play:
  - refused: {move: {units: {artillery: 2}, path: libya > anglo-egypt-sudan}}
    rule: max.supply-lines
  - move: {units: {artillery: 1}, path: libya > anglo-egypt-sudan}
  - end: phase
---
title: Panzers and shock troops need supply, and fill places as their kinds do
base: classic
rules: [max.supply-lines, elf.panzers, elf.shock-troops]
round: 2
turn: germany
phase: combat-move
units:
  libya: {germany: {panzer: 1, shock_troops: 1}}
  central-mediterranean-sz: {germany: {transport: 2, panzer: 1, shock_troops: 1}}
  baltic-sz: {}
play:
  - move: {units: {panzer: 1}, path: libya > anglo-egypt-sudan}
  - refused: {move: {units: {shock_troops: 1}, path: libya > anglo-egypt-sudan}}
    rule: max.supply-lines
  - end: phase
---
title: A liberty ship supplies three
base: classic
rules: [max.supply-lines, thompson.liberty-ships]
round: 2
turn: germany
phase: combat-move
technologies: {germany: [thompson.liberty-ships]}
units:
  libya: {germany: {infantry: 6}}
  central-mediterranean-sz: {germany: {transport: 1}}
  baltic-sz: {}
play:
  - refused: {move: {units: {infantry: 4}, path: libya > anglo-egypt-sudan}}
    rule: max.supply-lines
  - move: {units: {infantry: 3}, path: libya > anglo-egypt-sudan}
  - end: phase
---
title: Taking the transport out of the chain leaves the attack unsupplied
base: classic
rules: [max.supply-lines]
round: 2
turn: germany
phase: combat-move
units:
  libya: {germany: {infantry: 6}}
  central-mediterranean-sz: {germany: {transport: 1}}
  baltic-sz: {}
play:
  - move: {units: {infantry: 2}, path: libya > anglo-egypt-sudan}
  - move: {units: {transport: 1}, path: central-mediterranean-sz > western-mediterranean-sz}
  - refused: {end: phase}
    rule: max.supply-lines
  - take-back: 2
  - end: phase
---
title: Troops that land need none, but fill their places
base: classic
rules: [max.supply-lines]
round: 2
turn: germany
phase: combat-move
units:
  libya: {germany: {infantry: 6}}
  central-mediterranean-sz: {germany: {transport: 1}}
  baltic-sz: {}
play:
  - move: {units: {infantry: 1}, path: libya > anglo-egypt-sudan}
  - move: {units: {infantry: 2}, path: southern-europe > central-mediterranean-sz > eastern-mediterranean-sz > anglo-egypt-sudan}
  - refused: {end: phase}
    rule: max.supply-lines
  - take-back: 1
  - end: phase
---
title: A blitz and a walk into empty land are attacks
base: classic
rules: [max.supply-lines]
round: 2
turn: germany
phase: combat-move
units:
  libya: {germany: {armor: 1, infantry: 1}}
  central-mediterranean-sz: {germany: {battleship: 1}}
  baltic-sz: {}
play:
  - refused: {move: {units: {armor: 1}, path: libya > french-equatorial-africa > libya}}
    rule: max.supply-lines
  - refused: {move: {units: {infantry: 1}, path: libya > french-equatorial-africa}}
    rule: max.supply-lines
---
title: Defence and non-combat moves need none
# Same without: supply bears only on attacks
base: classic
rules: [max.supply-lines]
round: 2
turn: germany
phase: noncombat-move
units:
  libya: {germany: {infantry: 6}}
  central-mediterranean-sz: {germany: {battleship: 1}}
  baltic-sz: {}
play:
  - move: {units: {infantry: 5}, path: libya > algeria}
  - end: turn
---
title: Supply runs inland through friendly land, and two fronts share it
base: classic
rules: [max.supply-lines]
round: 2
turn: germany
phase: combat-move
units:
  libya: {germany: {infantry: 6}}
  central-mediterranean-sz: {germany: {transport: 1}}
  baltic-sz: {}
play:
  - move: {units: {infantry: 1}, path: algeria > french-west-africa}
  - refused: {move: {units: {infantry: 2}, path: libya > anglo-egypt-sudan}}
    rule: max.supply-lines
  - move: {units: {infantry: 1}, path: libya > anglo-egypt-sudan}
  - end: phase
---
title: Enemy land cuts supply off from the coast, even once it is taken
base: classic
rules: [max.supply-lines]
round: 2
turn: germany
phase: combat-move
owners: {belgian-congo: germany}
units:
  libya: {germany: {infantry: 6}}
  central-mediterranean-sz: {germany: {transport: 1}}
  baltic-sz: {}
  belgian-congo: {germany: {infantry: 1}}
play:
  - move: {units: {infantry: 1}, path: libya > french-equatorial-africa}
  - refused: {move: {units: {infantry: 1}, path: belgian-congo > kenya-rhodesia}}
    rule: max.supply-lines
---
title: A land route counts whoever holds it, but not across Suez
base: classic
rules: [max.supply-lines]
round: 2
turn: germany
phase: combat-move
owners: {syria-iraq: germany, anglo-egypt-sudan: germany}
units:
  libya: {germany: {infantry: 6}}
  central-mediterranean-sz: {germany: {battleship: 1}}
  baltic-sz: {}
  syria-iraq: {germany: {infantry: 3}}
  anglo-egypt-sudan: {germany: {infantry: 1}}
play:
  - move: {units: {infantry: 3}, path: syria-iraq > persia}
  - refused: {move: {units: {infantry: 1}, path: anglo-egypt-sudan > kenya-rhodesia}}
    rule: max.supply-lines
  - end: phase
---
title: Britain's chain to Europe is one ship long
base: classic
rules: [max.supply-lines]
round: 2
turn: uk
phase: combat-move
owners: {western-europe: uk}
units:
  western-europe: {uk: {infantry: 3}}
  eastern-canada-sz: {}
play:
  - refused: {move: {units: {infantry: 3}, path: western-europe > germany}}
    rule: max.supply-lines
  - move: {units: {infantry: 2}, path: western-europe > germany}
  - end: phase
---
title: The narrowest zone limits a long chain
base: classic
rules: [max.supply-lines]
round: 2
turn: usa
phase: combat-move
owners: {western-europe: usa}
units:
  western-europe: {usa: {infantry: 6}}
  eastern-usa-sz: {usa: {transport: 2}}
  eastern-canada-sz: {usa: {transport: 2}}
  north-sea-sz: {usa: {transport: 1}}
  west-spain-sz: {}
  western-usa-sz: {}
play:
  - refused: {move: {units: {infantry: 3}, path: western-europe > germany}}
    rule: max.supply-lines
  - move: {units: {infantry: 2}, path: western-europe > germany}
  - end: phase
---
title: Chains that fork add up
base: classic
rules: [max.supply-lines]
round: 2
turn: usa
phase: combat-move
owners: {western-europe: usa}
units:
  western-europe: {usa: {infantry: 6}}
  eastern-usa-sz: {usa: {transport: 2}}
  eastern-canada-sz: {usa: {transport: 2}}
  north-sea-sz: {usa: {transport: 1}}
  west-spain-sz: {usa: {transport: 1}}
  western-usa-sz: {}
play:
  - move: {units: {infantry: 4}, path: western-europe > germany}
  - refused: {move: {units: {infantry: 1}, path: western-europe > germany}}
    rule: max.supply-lines
  - end: phase
---
title: A transport closes the gap after the attack is ordered
base: classic
rules: [max.supply-lines]
round: 2
turn: usa
phase: combat-move
owners: {western-europe: usa}
units:
  western-europe: {usa: {infantry: 6}}
  eastern-usa-sz: {usa: {transport: 2}}
  eastern-canada-sz: {usa: {transport: 2}}
  north-sea-sz: {}
  west-spain-sz: {}
  western-usa-sz: {}
play:
  - move: {units: {infantry: 2}, path: western-europe > germany}
  - refused: {end: phase}
    rule: max.supply-lines
  - move: {units: {transport: 1}, path: eastern-canada-sz > north-sea-sz}
  - end: phase
---
title: A transport closes the gap before the attack is ordered
base: classic
rules: [max.supply-lines]
round: 2
turn: usa
phase: combat-move
owners: {western-europe: usa}
units:
  western-europe: {usa: {infantry: 6}}
  eastern-usa-sz: {usa: {transport: 2}}
  eastern-canada-sz: {usa: {transport: 2}}
  north-sea-sz: {}
  west-spain-sz: {}
  western-usa-sz: {}
play:
  - move: {units: {transport: 1}, path: eastern-canada-sz > north-sea-sz}
  - refused: {end: phase}
    rule: C3.1
  - move: {units: {infantry: 2}, path: western-europe > germany}
  - end: phase
---
title: A new factory overseas is no source
base: classic
rules: [max.supply-lines]
round: 2
turn: uk
phase: combat-move
units:
  india: {uk: {infantry: 2, factory: 1}}
  eastern-canada-sz: {}
play:
  - refused: {move: {units: {infantry: 1}, path: india > french-indo-china-burma}}
    rule: max.supply-lines
---
title: A captured factory is no source
base: classic
rules: [max.supply-lines]
round: 2
turn: germany
phase: combat-move
owners: {southern-europe: uk}
units:
  libya: {germany: {infantry: 6}}
  central-mediterranean-sz: {germany: {transport: 1}}
  baltic-sz: {}
  southern-europe: {uk: {factory: 1}}
play:
  - refused: {move: {units: {infantry: 1}, path: libya > anglo-egypt-sudan}}
    rule: max.supply-lines
---
title: Japan forages in Asia and the U.S.S.R., but nowhere else
base: classic
rules: [max.supply-lines]
round: 2
turn: japan
phase: combat-move
owners: {caucasus: japan, alaska: japan}
units:
  caucasus: {japan: {infantry: 3}}
  alaska: {japan: {infantry: 1}}
  japan-sz: {}
play:
  - move: {units: {infantry: 3}, path: manchuria > china}
  - move: {units: {infantry: 3}, path: caucasus > russia}
  - refused: {move: {units: {infantry: 1}, path: alaska > western-canada}}
    rule: max.supply-lines
  - end: phase
---
title: A closed canal breaks a chain
base: classic
rules: [max.supply-lines]
round: 2
turn: germany
phase: combat-move
owners: {italian-east-africa: germany}
units:
  libya: {}
  central-mediterranean-sz: {germany: {transport: 1}}
  baltic-sz: {}
  italian-east-africa: {germany: {infantry: 1}}
  eastern-mediterranean-sz: {germany: {transport: 1}}
  red-sea-sz: {germany: {transport: 1}}
  anglo-egypt-sudan: {}
  syria-iraq: {}
play:
  - refused: {move: {units: {infantry: 1}, path: italian-east-africa > kenya-rhodesia}}
    rule: max.supply-lines
---
title: An open canal carries a chain
# Same without: the chain is whole
base: classic
rules: [max.supply-lines]
round: 2
turn: germany
phase: combat-move
owners: {union-of-south-africa: germany, anglo-egypt-sudan: germany, syria-iraq: germany}
units:
  libya: {germany: {infantry: 6}}
  central-mediterranean-sz: {germany: {transport: 1}}
  baltic-sz: {}
  union-of-south-africa: {germany: {infantry: 3}}
  eastern-mediterranean-sz: {germany: {transport: 1}}
  red-sea-sz: {germany: {transport: 1}}
  mozambique-sz: {germany: {transport: 1}}
  anglo-egypt-sudan: {}
  syria-iraq: {}
play:
  - move: {units: {infantry: 2}, path: union-of-south-africa > kenya-rhodesia}
  - end: phase
  - expect: {owners: {kenya-rhodesia: germany}}
---
title: A closed strait breaks a chain
base: classic
rules: [max.supply-lines, tmi.baltic-straits]
round: 2
turn: uk
phase: combat-move
owners: {eastern-europe: uk, karelia: germany}
units:
  eastern-europe: {uk: {infantry: 1}}
  karelia: {}
  baltic-sz: {uk: {transport: 1}}
play:
  - refused: {move: {units: {infantry: 1}, path: eastern-europe > germany}}
    rule: max.supply-lines
---
title: Dropped troops need none
base: classic
rules: [max.supply-lines, third.paratroopers]
round: 2
turn: germany
phase: combat-move
units:
  libya: {germany: {infantry: 2, bomber: 1}}
  central-mediterranean-sz: {germany: {battleship: 1}}
  baltic-sz: {}
play:
  - refused: {move: {units: {infantry: 1}, path: libya > anglo-egypt-sudan}}
    rule: max.supply-lines
  - move: {units: {infantry: 1, bomber: 1}, path: libya > anglo-egypt-sudan, mission: airlift}
  - end: phase
---
title: Aircraft need none as a rule
base: classic
rules: [max.supply-lines]
round: 2
turn: germany
phase: combat-move
units:
  libya: {germany: {infantry: 1, fighter: 1}}
  central-mediterranean-sz: {germany: {battleship: 1}}
  baltic-sz: {}
play:
  - refused: {move: {units: {infantry: 1}, path: libya > anglo-egypt-sudan}}
    rule: max.supply-lines
  - move: {units: {fighter: 1}, path: libya > anglo-egypt-sudan}
  - end: phase
---
title: With the option, aircraft overseas need supply
base: classic
rules: [{max.supply-lines: {aircraft: true}}]
round: 2
turn: germany
phase: combat-move
units:
  libya: {germany: {infantry: 2, fighter: 1}}
  central-mediterranean-sz: {germany: {transport: 1}}
  baltic-sz: {}
play:
  - move: {units: {infantry: 1, fighter: 1}, path: libya > anglo-egypt-sudan}
  - refused: {move: {units: {infantry: 1}, path: libya > anglo-egypt-sudan}}
    rule: max.supply-lines
  - move: {units: {fighter: 1}, path: ukraine > caucasus}
  - end: phase
---
title: With the option, a coast is enough
base: classic
rules: [{max.supply-lines: {coast_suffices: true}}]
round: 2
turn: usa
phase: combat-move
owners: {kwangtung: usa}
units:
  kwangtung: {usa: {infantry: 3}}
play:
  - move: {units: {infantry: 3}, path: kwangtung > manchuria}
  - refused: {move: {units: {infantry: 1}, path: china > manchuria}}
    rule: max.supply-lines
  - end: phase
---
title: An ally's transport is no link as a rule
base: classic
rules: [max.supply-lines]
round: 2
turn: uk
phase: combat-move
owners: {western-europe: uk}
units:
  western-europe: {uk: {infantry: 1}}
  north-sea-sz: {usa: {transport: 1}}
  eastern-canada-sz: {}
play:
  - refused: {move: {units: {infantry: 1}, path: western-europe > germany}}
    rule: max.supply-lines
---
title: A shared transport serves once a round
base: classic
rules: [{max.supply-lines: {allied_transports: true}}]
round: 2
turn: uk
phase: combat-move
owners: {western-europe: uk}
units:
  western-europe: {uk: {infantry: 2}, usa: {infantry: 3}}
  north-sea-sz: {usa: {transport: 1}}
  eastern-canada-sz: {uk: {transport: 1}}
  west-spain-sz: {}
  germany: {germany: {infantry: 9}}
  western-usa-sz: {}
play:
  - move: {units: {infantry: 1}, path: western-europe > germany}
  - dice: 1
  - end: turn
  - end: turn
  - end: phase
  - end: phase
  - refused: {move: {units: {infantry: 1}, path: western-europe > germany}}
    rule: max.supply-lines
  - end: turn
  - end: turn
  - end: turn
  - end: phase
  - end: phase
  - move: {units: {infantry: 1}, path: western-europe > germany}
  - end: phase
---
title: Britain's own transport serves first, and leaves the American one free
base: classic
rules: [{max.supply-lines: {allied_transports: true}}]
round: 2
turn: uk
phase: combat-move
owners: {western-europe: uk}
units:
  western-europe: {uk: {infantry: 2}, usa: {infantry: 3}}
  north-sea-sz: {uk: {transport: 1}, usa: {transport: 1}}
  eastern-canada-sz: {uk: {transport: 1}}
  west-spain-sz: {}
  germany: {germany: {infantry: 9}}
  western-usa-sz: {}
play:
  - move: {units: {infantry: 1}, path: western-europe > germany}
  - dice: 1
  - end: turn
  - end: turn
  - end: phase
  - end: phase
  - refused: {move: {units: {infantry: 3}, path: western-europe > germany}}
    rule: max.supply-lines
  - move: {units: {infantry: 2}, path: western-europe > germany}
  - end: phase
