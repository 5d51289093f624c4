title: "J49c: a submarine stops beside a lone enemy one with no battle"
base: europe-pacific
rules: [joined.no-sub-duels, joined.advanced]
round: 2
turn: germany
phase: combat-move
units:
  danish-sea-sz: {germany: {submarine: 1}}
  north-sea-sz: {uk: {submarine: 1}}
play:
  - move: {units: {submarine: 1}, path: danish-sea-sz > north-sea-sz}
  - end: phase
  - dice: 1
  - end: phase
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}, uk: {submarine: 1}}}}
---
title: "J49c: or passes it"
base: europe-pacific
rules: [joined.no-sub-duels, joined.advanced]
round: 2
turn: germany
phase: noncombat-move
units:
  north-sea-sz: {uk: {submarine: 1}}
play:
  - move: {units: {submarine: 1}, path: danish-sea-sz > north-sea-sz > atlantic-sz}
---
title: "J49c: they fight only until the last surface ship sinks"
base: europe-pacific
rules: [joined.no-sub-duels, joined.advanced]
round: 2
turn: germany
phase: combat-move
units:
  danish-sea-sz: {germany: {submarine: 1}}
  north-sea-sz: {uk: {submarine: 1, transport: 1}}
play:
  - move: {units: {submarine: 1}, path: danish-sea-sz > north-sea-sz}
  - end: phase
  - dice: 1
  - fight: north-sea-sz
  - casualties: {transport: 1}
  - expect: {units: {north-sea-sz: {germany: {submarine: 1}, uk: {submarine: 1}}}}
---
title: "J49f: an interceptor's 3 hits"
base: europe-pacific
rules: [joined.german-fighters, joined.advanced]
round: 2
turn: uk
phase: combat-move
owners: {denmark: uk}
units:
  denmark: {uk: {fighter: 2, bomber: 1}}
  germany: {germany: {fighter: 1, factory: 1}}
play:
  - raid: {units: {bomber: 1}, path: denmark > germany}
  - end: phase
  - choose: intercept
  - dice: 3
  - raid: germany
  - expect: {money: {germany: 40}}
---
title: "J49f: a German fighter defends at 5"
base: europe-pacific
rules: [joined.german-fighters, joined.advanced]
round: 2
turn: uk
phase: combat-move
units:
  finland: {germany: {fighter: 1}}
play:
  - move: {units: {infantry: 1}, path: karelia > finland}
  - end: phase
  - dice: 5
  - fight: finland
  - expect: {units: {finland: {germany: {fighter: 1}}}}
---
title: "J49g: a roll of 4 with 2 escorts and 1 interceptor costs 5"
base: europe-pacific
rules: [joined.raid-fighter-modifier, joined.advanced]
round: 2
turn: uk
phase: combat-move
owners: {denmark: uk}
units:
  denmark: {uk: {fighter: 2, bomber: 1}}
  germany: {germany: {fighter: 1, factory: 1}}
play:
  - raid: {units: {fighter: 2, bomber: 1}, path: denmark > germany}
  - end: phase
  - choose: intercept
  - dice: [6, 6, 6, 4]
  - raid: germany
  - expect: {money: {germany: 35}}
---
title: "J49g: an interceptor cancels a roll of 1"
base: europe-pacific
rules: [joined.raid-fighter-modifier, joined.advanced]
round: 2
turn: uk
phase: combat-move
owners: {denmark: uk}
units:
  denmark: {uk: {fighter: 2, bomber: 1}}
  germany: {germany: {fighter: 1, factory: 1}}
play:
  - raid: {units: {bomber: 1}, path: denmark > germany}
  - end: phase
  - choose: intercept
  - dice: [6, 1]
  - raid: germany
  - expect: {money: {germany: 40}}
