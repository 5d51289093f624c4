title: Super submarines cost 6, jets 10 and heavy bombers 12
base: classic
rules: [thompson.improved-prices]
phase: purchase
money: {ussr: 28}
technologies: {ussr: [super-submarines, jet-power, heavy-bombers]}
play:
  - buy: {submarine: 1}
  - expect: {money: {ussr: 22}}
  - buy: {fighter: 1}
  - expect: {money: {ussr: 12}}
  - buy: {bomber: 1}
  - expect: {money: {ussr: 0}}
---
title: Industrial technology cuts only the units that are not improved
base: classic
rules: [thompson.improved-prices]
phase: purchase
technologies: {ussr: [jet-power, industrial-technology]}
play:
  - buy: {fighter: 1}
  - expect: {money: {ussr: 14}}
  - buy: {submarine: 1}
  - expect: {money: {ussr: 7}}
---
title: The prices are options
base: classic
rules: [{thompson.improved-prices: {submarine: 4, fighter: 9, bomber: 11}}]
phase: purchase
technologies: {ussr: [super-submarines, jet-power, heavy-bombers]}
play:
  - buy: {submarine: 1, fighter: 1, bomber: 1}
  - expect: {money: {ussr: 0}}
---
title: The Axis head start makes German fighters cheaper
base: classic
rules: [thompson.improved-prices, printed.axis-technology]
turn: [germany]
phase: purchase
play:
  - buy: {fighter: 3}
  - expect: {money: {germany: 2}}
---
title: The pen's discount adds to the super submarine's
base: classic
rules: [thompson.improved-prices, tmi.sub-pens]
turn: [germany]
phase: purchase
technologies: {germany: [super-submarines]}
play:
  - buy: {u_boat: 1}
  - expect: {money: {germany: 28}}
