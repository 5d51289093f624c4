title: One British unit in Karelia costs the U.S.S.R. its 3 IPCs
base: classic
rules: [tmi.economic-penalty]
phase: place
money: {ussr: 0}
units: {karelia: {ussr: {infantry: 3}, uk: {fighter: 1}}}
play:
  - end: turn
  - expect: {money: {ussr: 21}}
---
title: Russia pays 4 of its 8, however many foreigners are there
base: classic
rules: [tmi.economic-penalty]
phase: place
money: {ussr: 0}
units: {russia: {uk: {infantry: 2}, usa: {armor: 1}}}
play:
  - end: turn
  - expect: {money: {ussr: 20}}
---
title: What Russia still pays is an option, and a foreign gun counts
base: classic
rules: [{tmi.economic-penalty: {capital_pays: 1}}]
phase: place
money: {ussr: 0}
units: {russia: {usa: {aa_gun: 1}}}
play:
  - end: turn
  - expect: {money: {ussr: 17}}
---
title: Conquered land pays in full
# Same without: only the original Soviet territories are penalised.
base: classic
rules: [tmi.economic-penalty]
phase: place
money: {ussr: 0}
owners: {finland-norway: ussr}
units: {finland-norway: {uk: {infantry: 1}}}
play:
  - end: turn
  - expect: {money: {ussr: 26}}
---
title: The penalty is judged when income is collected, even at the start of the turn
base: classic
rules: [tmi.economic-penalty, tmi.supply-tokens]
turn: usa
phase: place
money: {ussr: 0}
units: {karelia: {uk: {infantry: 1}}}
play:
  - end: turn
  - expect: {money: {ussr: 21}}
