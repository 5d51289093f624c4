title: A 3 saves the pilot over land held when the turn began
base: classic
rules: [max.pilots-over-land]
turn: ussr
phase: combat
units:
  ukraine: {ussr: {armor: 3}, germany: {fighter: 2}}
play:
  - dice: 1
  - fight: ukraine
  - dice: 6
  - dice: [3, 4]
  - end: turn
  - end: phase
  - buy: {fighter: 2}
  - expect: {money: {germany: 12}}
---
title: The roll and the discount are options
base: classic
rules: [{max.pilots-over-land: {saved_on: 5, discount: 7}}]
turn: ussr
phase: combat
units:
  ukraine: {ussr: {armor: 2}, germany: {fighter: 1}}
play:
  - dice: 1
  - fight: ukraine
  - dice: 5
  - end: turn
  - end: phase
  - buy: {fighter: 1}
  - expect: {money: {germany: 27}}
---
title: Bombers' crews are not saved
# Same without: bombers are outside the rule.
base: classic
rules: [max.pilots-over-land]
turn: ussr
phase: combat
units:
  ukraine: {ussr: {armor: 2}, germany: {bomber: 1}}
play:
  - dice: 1
  - fight: ukraine
  - dice: 1
  - end: turn
  - end: phase
  - buy: {fighter: 1}
  - expect: {money: {germany: 20}}
---
title: Discounts add up, and pilots roll real dice under Low Luck
base: classic
rules: [max.pilots-over-land, thompson.improved-prices, club.low-luck]
turn: ussr
phase: combat
technologies: {germany: [jet-power]}
units:
  ukraine: {ussr: {armor: 4}, germany: {fighter: 2}}
play:
  - dice: 1
  - fight: ukraine
  - dice: 3
  - end: turn
  - end: phase
  - buy: {fighter: 2}
  - expect: {money: {germany: 20}}
---
title: An attacker's pilot is saved over land that it takes, and lapses after one purchase
base: classic
rules: [max.pilots-over-land]
turn: ussr
phase: combat
units:
  ukraine: {ussr: {armor: 1, fighter: 2}, germany: {infantry: 2}}
play:
  - dice: 1
  - fight: ukraine
  - casualties: {fighter: 2}
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: phase
  - expect: {money: {ussr: 51}}
  - buy: {fighter: 1}
  - expect: {money: {ussr: 43}}
  - put-back: {fighter: 1}
  - expect: {money: {ussr: 51}}
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: phase
  - buy: {fighter: 1}
  - expect: {money: {ussr: 66}}
---
title: No pilot is saved over land that stays the enemy's
# Same without: nobody is there to find him.
base: classic
rules: [max.pilots-over-land]
turn: ussr
phase: combat
units:
  ukraine: {ussr: {fighter: 1}, germany: {infantry: 2}}
play:
  - dice: 1
  - fight: ukraine
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: phase
  - buy: {fighter: 1}
  - expect: {money: {ussr: 36}}
---
title: Troops in an ally's land save the pilot
base: classic
rules: [max.pilots-over-land]
turn: germany
phase: combat
units:
  karelia: {germany: {armor: 3}, uk: {infantry: 1, fighter: 1}}
play:
  - dice: 1
  - end: turn
  - end: phase
  - buy: {fighter: 1}
  - expect: {money: {uk: 22}}
---
title: A 2 saves the pilot where a ship was when the turn began, but a 3 does not
base: classic
rules: [max.pilots-over-sea]
turn: ussr
phase: combat
units:
  north-sea-sz: {ussr: {battleship: 3}, germany: {carrier: 1, fighter: 2}}
play:
  - dice: 1
  - fight: north-sea-sz
  - dice: 6
  - dice: [2, 3]
  - end: turn
  - end: phase
  - buy: {fighter: 2}
  - expect: {money: {germany: 12}}
---
title: Japan's pilots are lost
# Same without: Japan is left out.
base: classic
rules: [max.pilots-over-sea]
turn: uk
phase: combat
units:
  north-sea-sz: {uk: {battleship: 3}, japan: {carrier: 1, fighter: 2}}
play:
  - dice: 1
  - fight: north-sea-sz
  - dice: 1
  - end: turn
  - end: phase
  - buy: {fighter: 1}
  - expect: {money: {japan: 13}}
---
title: A fighter that ditches was not shot down
# Same without: it ran out of deck.
base: classic
rules: [max.pilots-over-sea]
turn: ussr
phase: combat
units:
  west-spain-sz: {ussr: {submarine: 1}, germany: {carrier: 1, fighter: 1}}
play:
  - dice: 1
  - fight: west-spain-sz
  - dice: 1
  - end: turn
  - end: phase
  - buy: {fighter: 1}
  - expect: {money: {germany: 20}}
---
title: Pilots from land and sea add up, and make cash go further
base: classic
rules: [max.pilots-over-sea, max.pilots-over-land]
turn: ussr
phase: combat
money: {germany: 16}
units:
  north-sea-sz: {ussr: {battleship: 2}, germany: {carrier: 1, fighter: 1}}
  ukraine: {ussr: {armor: 2}, germany: {fighter: 1}}
play:
  - dice: 1
  - fight: north-sea-sz
  - dice: 1
  - end: turn
  - end: phase
  - buy: {fighter: 2}
  - expect: {money: {germany: 0}}
