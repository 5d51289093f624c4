title: No research, purchase, attack or income
base: classic
rules: [max.soviet-first-turn]
play:
  - refused: {research: 1}
    rule: max.soviet-first-turn
  - refused: {buy: {infantry: 1}}
    rule: max.soviet-first-turn
  - refused: {move: {units: {infantry: 1}, path: karelia > ukraine}}
    rule: max.soviet-first-turn
  - end: turn
  - expect: {money: {ussr: 24}, turn: [germany]}
---
title: Troops and aircraft go any distance, once
base: classic
rules: [max.soviet-first-turn]
play:
  - move: {units: {infantry: 2, armor: 1}, path: soviet-far-east > karelia}
  - move: {units: {fighter: 1}, path: karelia > soviet-far-east}
  - refused: {move: {units: {fighter: 1}, path: soviet-far-east > yakut}}
  - end: turn
  - expect:
      units:
        soviet-far-east: {ussr: {fighter: 1}}
        karelia: {ussr: {infantry: 5, armor: 2, aa_gun: 1, factory: 1}}
---
title: They go nowhere else, not even by ferry
base: classic
rules: [max.soviet-first-turn, tmi.merchant-marine]
phase: noncombat-move
play:
  - refused: {move: {units: {infantry: 1}, path: caucasus > persia}}
    rule: max.soviet-first-turn
  - refused: {move: {units: {infantry: 1}, path: caucasus > caspian-sz > persia}}
    rule: max.soviet-first-turn
  - refused: {move: {units: {infantry: 1}, path: karelia > karelia-sz}}
    rule: max.soviet-first-turn
---
title: Enemy land in between is no bar
base: classic
rules: [max.soviet-first-turn]
owners: {yakut: japan}
units:
  yakut: {japan: {aa_gun: 1}}
play:
  - move: {units: {infantry: 2}, path: soviet-far-east > kazakh}
  - refused: {move: {units: {armor: 1}, path: soviet-far-east > yakut}}
    rule: max.soviet-first-turn
---
title: Ships and guns move as usual
base: classic
rules: [max.soviet-first-turn]
play:
  - move: {units: {submarine: 1}, path: karelia-sz > north-sea-sz}
  - refused: {move: {units: {aa_gun: 1}, path: russia > yakut}}
  - move: {units: {aa_gun: 1}, path: russia > caucasus}
---
title: The second turn is an ordinary one
base: classic
rules: [max.soviet-first-turn]
play:
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: phase
  - buy: {infantry: 1}
  - end: phase
  - refused: {move: {units: {infantry: 1}, path: yakut > russia}}
  - end: phase
  - end: phase
  - end: phase
  - place: {space: russia, units: {infantry: 1}}
  - end: turn
  - expect: {money: {ussr: 45}}
---
title: With supply tokens the lost collection is that of round 2
base: classic
rules: [max.soviet-first-turn, tmi.supply-tokens]
play:
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - expect: {round: 2, money: {ussr: 24}}
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - expect: {round: 3, money: {ussr: 48}}
---
title: With earned IPCs the lost collection is that of round 1
base: classic
rules: [max.soviet-first-turn, thompson.earned-ipcs]
play:
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - end: turn
  - expect: {money: {ussr: 24}}
  - end: turn
  - expect: {money: {ussr: 48}}
---
title: It follows a bid, and goes with the printed restriction
base: classic
rules: [max.soviet-first-turn, club.bidding, printed.soviet-restricted]
play:
  - choose: {number: 0}
  - choose: {number: 0}
  - move: {units: {infantry: 3}, path: yakut > karelia}
  - end: turn
  - expect: {money: {ussr: 24}}
