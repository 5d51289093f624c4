title: Both factories move, one with its gun
base: classic
rules: [max.factory-relocation]
play:
  - choose: novosibirsk
  - choose: yes
  - refused: {choose: novosibirsk}
  - choose: kazakh
  - choose: no
  - expect:
      units:
        novosibirsk: {ussr: {factory: 1, aa_gun: 1}}
        kazakh: {ussr: {factory: 1}}
        karelia: {ussr: {infantry: 3, armor: 1, fighter: 1}}
---
title: No factory goes abroad, or where one began
base: classic
rules: [max.factory-relocation]
play:
  - choose: kazakh
  - choose: no
  - refused: {choose: karelia}
  - refused: {choose: persia}
  - choose: stay
---
title: A relocated factory has no limit, and one built on its old site has
base: classic
rules: [max.factory-relocation]
money: {ussr: 39}
play:
  - choose: kazakh
  - end: phase
  - buy: {infantry: 8, factory: 1}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - place: {space: kazakh, units: {infantry: 8}}
  - place: {space: karelia, units: {factory: 1}}
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: phase
  - buy: {infantry: 4}
  - end: phase
  - end: phase
  - end: phase
  - end: phase
  - refused: {place: {space: karelia, units: {infantry: 4}}}
    rule: C13.2
---
title: With the option, one must move
base: classic
rules: [{max.factory-relocation: {must: true}}]
play:
  - choose: stay
  - refused: {choose: stay}
  - choose: yakut
  - expect: {units: {yakut: {ussr: {infantry: 3, factory: 1}}}}
---
title: Left to the defaults, nothing moves
# Same without: the factories stay
base: classic
rules: [max.factory-relocation]
play:
  - end: turn
  - expect: {units: {kazakh: {}, novosibirsk: {}}}
---
title: It follows the bid and comes before the redeployment
base: classic
rules: [max.factory-relocation, club.bidding, max.soviet-first-turn]
play:
  - choose: {number: 0}
  - choose: {number: 0}
  - choose: kazakh
  - move: {units: {infantry: 3}, path: yakut > kazakh}
  - expect: {units: {kazakh: {ussr: {infantry: 3, factory: 1}}}}
