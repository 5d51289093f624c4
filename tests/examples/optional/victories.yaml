title: The Allies win with 110 when the round ends, and no sooner
base: classic
rules: [third.allied-economic-victory]
turn: japan
phase: place
owners:
  {western-europe: usa, southern-europe: usa, eastern-europe: ussr, ukraine: ussr, finland-norway: uk}
units: {western-europe: {}, southern-europe: {}, eastern-europe: {}, ukraine: {}, finland-norway: {}}
play:
  - end: turn
  - expect: {winner: none}
  - end: turn
  - expect: {winner: allies}
---
title: The Allies don't win with 109
# Same without: they are one short.
base: classic
rules: [third.allied-economic-victory]
turn: usa
phase: place
owners: {western-europe: usa, southern-europe: usa, eastern-europe: ussr, ukraine: ussr, libya: uk}
units: {western-europe: {}, southern-europe: {}, eastern-europe: {}, ukraine: {}, libya: {}}
play:
  - end: turn
  - expect: {winner: none}
---
title: The production that the Allies need is an option
base: classic
rules: [{third.allied-economic-victory: {production: 90}}]
turn: usa
phase: place
play:
  - end: turn
  - expect: {winner: allies}
---
title: Two enemy capitals win only once the side's own are free
base: classic
rules: [printed.total-victory]
turn: germany
phase: place
owners: {germany: uk, japan: usa, russia: germany}
units: {germany: {}, japan: {}, russia: {}, karelia: {uk: {infantry: 1}}}
play:
  - end: turn
  - expect: {winner: none}
  - end: phase
  - end: phase
  - move: {units: {infantry: 1}, path: karelia > russia}
  - end: turn
  - expect: {winner: allies}
---
title: An economic victory needs no capitals
# Same without: only the victory by capitals is held back.
base: classic
rules: [printed.total-victory, {third.allied-economic-victory: {production: 80}}]
turn: usa
phase: place
owners: {russia: germany}
units: {russia: {}}
play:
  - end: turn
  - expect: {winner: allies}
