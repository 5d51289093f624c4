title: The source's example, in which the cornered submarine escapes the fighter
base: classic
rules: [tmi.sub-pens]
phase: combat-move
play:
  - move: {units: {submarine: 1}, path: karelia-sz > north-sea-sz > baltic-sz}
  - move: {units: {fighter: 1}, path: karelia > baltic-sz}
  - end: phase
  - dice: 1
  - dice: [2, 6, 2]
  - fight: baltic-sz
  - casualties: {power: germany, units: {transport: 1}}
  - withdraw: {to: germany}
  - expect: {units: {baltic-sz: {ussr: {fighter: 1}, germany: {submarine: 1}}}}
---
title: The pen is no shelter from ships
# Same without: the submarine is cornered either way.
base: classic
rules: [tmi.sub-pens]
turn: uk
phase: combat
units: {baltic-sz: {uk: {fighter: 1, transport: 1}, germany: {submarine: 1}}}
play:
  - dice: [6, 6, 1, 6]
  - fight: baltic-sz
  - refused: {withdraw: {to: germany}}
---
title: A Japanese submarine shelters too, and the transport fights on
base: classic
rules: [tmi.sub-pens]
turn: uk
phase: combat
units: {baltic-sz: {uk: {fighter: 1}, germany: {transport: 1}, japan: {submarine: 1}}}
play:
  - dice: [6, 6, 1, 6]
  - fight: baltic-sz
  - withdraw: {to: germany}
  - expect: {units: {baltic-sz: {uk: {fighter: 1}, japan: {submarine: 1}}}}
---
title: There is no pen while the Allies hold Germany
# Same without: there is no pen either way.
base: classic
rules: [tmi.sub-pens]
turn: uk
phase: combat
owners: {germany: uk}
units: {germany: {}, baltic-sz: {uk: {fighter: 1}, germany: {submarine: 1}}}
play:
  - dice: [6, 1]
  - fight: baltic-sz
  - refused: {withdraw: {to: germany}}
---
title: A U-boat costs 6 and goes only in the Baltic, and a submarine costs 8
base: classic
rules: [tmi.sub-pens]
turn: germany
phase: purchase
money: {germany: 20}
play:
  - buy: {u_boat: 1, submarine: 1}
  - expect: {money: {germany: 6}}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - refused: {place: {space: central-mediterranean-sz, units: {u_boat: 1}}, rule: tmi.sub-pens}
  - place: {space: baltic-sz, units: {u_boat: 1}}
  - expect: {units: {baltic-sz: {germany: {transport: 1, submarine: 2}}}}
  - place: {space: central-mediterranean-sz, units: {submarine: 1}}
---
title: Only Germany builds U-boats
base: classic
rules: [tmi.sub-pens]
turn: japan
phase: purchase
play:
  - refused: {buy: {u_boat: 1}, rule: tmi.sub-pens}
---
title: The price is an option
base: classic
rules: [{tmi.sub-pens: {price: 7}}]
turn: germany
phase: purchase
money: {germany: 20}
play:
  - buy: {u_boat: 1}
  - expect: {money: {germany: 13}}
---
title: A U-boat is a super submarine too, and the discounts add up
base: classic
rules: [tmi.sub-pens, thompson.improved-prices]
turn: germany
phase: purchase
money: {germany: 20}
technologies: {germany: [super-submarines]}
units: {north-sea-sz: {germany: {u_boat: 1}, uk: {battleship: 1}}}
play:
  - buy: {u_boat: 1}
  - end: phase
  - end: phase
  - dice: 3
  - fight: north-sea-sz
  - expect: {money: {germany: 16}, units: {north-sea-sz: {germany: {u_boat: 1}}}}
---
title: For Germany the technology counts as held
base: classic
rules: [tmi.sub-pens, tmi.technology-c]
turn: germany
play:
  - dice: [6, 2, 2, 2, 4]
  - research: 1
  - expect: {technologies: {germany: [anti-tank]}}
---
title: With the technology, Soviet submarines shelter in Karelia, and their ally's do not
base: classic
rules: [tmi.technology-c]
turn: germany
phase: combat
technologies: {ussr: [sub-pens]}
units: {karelia-sz: {germany: {fighter: 1}, ussr: {submarine: 1}, uk: {submarine: 1}}}
play:
  - dice: [6, 1]
  - fight: karelia-sz
  - withdraw: {to: karelia, units: {submarine: 2}}
  - expect: {units: {karelia-sz: {germany: {fighter: 1}, ussr: {submarine: 1}}}}
---
title: With the technology, Japan has a pen at home
base: classic
rules: [tmi.technology-c]
turn: usa
phase: combat
technologies: {japan: [sub-pens]}
units: {japan-sz: {usa: {bomber: 1}, japan: {submarine: 1}}}
play:
  - dice: 1
  - dice: [6]
  - fight: japan-sz
  - withdraw: {to: japan}
  - expect: {units: {japan-sz: {usa: {bomber: 1}, japan: {submarine: 1}}}}
