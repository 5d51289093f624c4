title: The lower bid is shared, spent and placed before round 1
base: classic
rules: [club.bidding]
play:
  - choose: {number: 20}
    power: ussr
  - choose: {number: 17}
    power: germany
  - refused: {choose: {number: 18}}
    rule: club.bidding
  - choose: {number: 9}
  - refused: {buy: {armor: 2}}
  - buy: {infantry: 1, armor: 1}
  - end: phase
  - refused: {place: {space: karelia, units: {infantry: 1}}}
    rule: club.bidding
  - refused: {place: {space: manchuria, units: {infantry: 1}}}
    rule: club.bidding
  - place: {space: libya, units: {infantry: 1, armor: 1}}
  - end: phase
  - buy: {transport: 1}
  - end: phase
  - place: {space: caroline-islands-sz, units: {transport: 1}}
  - end: phase
  - expect:
      round: 1
      turn: [ussr]
      phase: research
      money: {ussr: 24, germany: 33, japan: 25}
      units: {libya: {germany: {infantry: 2, armor: 2}}}
---
title: A script that ignores the bid plays the ordinary first turn
base: classic
rules: [club.bidding]
# Same without: both bid 0, and the tie takes none of the script's dice.
play:
  - dice: [6, 1]
  - research: 1
  - expect: {turn: [ussr], money: {germany: 32, japan: 25}, technologies: {ussr: [jet-power]}}
---
title: A tied bid is taken as cash, all of it by Japan
base: classic
rules: [club.bidding]
play:
  - choose: {number: 7}
  - dice: [4]
  - choose: {number: 7}
  - choose: {number: 0}
  - end: turn
  - expect: {round: 1, turn: [ussr], money: {germany: 32, japan: 32}}
---
title: No ship joins Allied ones and no fighter a carrier, whatever the other rules
base: classic
rules: [club.bidding, printed.hostile-placement]
units: {wake-island-sz: {usa: {submarine: 1}}}
play:
  - choose: {number: 20}
  - choose: {number: 30}
  - choose: {number: 0}
  - buy: {submarine: 1, fighter: 1}
  - end: phase
  - refused: {place: {space: caroline-islands-sz, units: {fighter: 1}}}
  - refused: {place: {space: wake-island-sz, units: {submarine: 1}}}
    rule: club.bidding
---
title: A factory from the bid works in round 1, within its limit
base: classic
rules: [club.bidding]
play:
  - choose: {number: 15}
  - choose: {number: 16}
  - buy: {factory: 1}
  - end: phase
  - place: {space: libya, units: {factory: 1}}
  - end: turn
  - end: turn
  - end: phase
  - buy: {infantry: 2}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - refused: {place: {space: libya, units: {infantry: 2}}}
    rule: C13.2
  - place: {space: libya, units: {infantry: 1}}
---
title: The bid pays list prices and brings no income
base: classic
rules: [club.bidding, printed.axis-technology, thompson.improved-prices, thompson.earned-ipcs, third.no-research]
play:
  - choose: {number: 12}
  - choose: {number: 13}
  - buy: {fighter: 1}
  - end: phase
  - place: {space: algeria, units: {fighter: 1}}
  - end: turn
  - expect: {turn: [ussr], phase: purchase, money: {ussr: 24, germany: 32}}
---
title: The highest bid is an option
base: classic
rules: [{club.bidding: {most: 10}}]
play:
  - refused: {choose: {number: 11}}
    rule: club.bidding
  - refused: {choose: {number: -1}}
    rule: club.bidding
  - choose: {number: 10}
---
title: There is no bidding once the game is under way
base: classic
rules: [club.bidding]
# Same without: the set-up starts after the beginning of round 1.
phase: purchase
play:
  - refused: {choose: {number: 5}}
  - buy: {infantry: 8}
