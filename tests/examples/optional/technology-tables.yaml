title: The author's example, where Japan gains long range and the first atomic technology
base: classic
rules: [tmi.technology-b, tmi.technology-c]
turn: [japan]
play:
  - dice: [6, 1, 6, 3, 2, 4, 4, 2]
  - research: 4
  - expect: {money: {japan: 5}, technologies: {japan: [long-range-aircraft, atomic]}}
---
title: With B alone, odd is A and even is B
base: classic
rules: [tmi.technology-b]
play:
  - dice: [6, 6, 5, 1, 6, 4]
  - research: 2
  - expect: {technologies: {ussr: [jet-power, super-battleship]}}
---
title: With C alone, odd is A and even is C
base: classic
rules: [tmi.technology-c]
play:
  - dice: [6, 6, 3, 1, 2, 4]
  - research: 2
  - expect: {technologies: {ussr: [jet-power, anti-tank]}}
---
title: With both, 5 and 6 are C
base: classic
rules: [tmi.technology-c, tmi.technology-b]
play:
  - dice: [6, 6, 5, 3, 6, 2]
  - research: 2
  - expect: {technologies: {ussr: [coastal-battery, sub-pens]}}
---
title: Super submarines are A2
base: classic
rules: [tmi.technology-b]
play:
  - dice: [6, 1, 2]
  - research: 1
  - expect: {technologies: {ussr: [super-submarines]}}
---
title: Rockets are A3
base: classic
rules: [tmi.technology-c]
play:
  - dice: [6, 1, 3]
  - research: 1
  - expect: {technologies: {ussr: [rockets]}}
---
title: A result gives its prerequisite first, and itself the second time
base: classic
rules: [tmi.technology-b]
play:
  - dice: [6, 6, 2, 6, 2, 6]
  - research: 2
  - expect: {technologies: {ussr: [rockets, long-range-rockets]}}
---
title: Advanced rocketry needs rockets
base: classic
rules: [tmi.technology-c]
play:
  - dice: [6, 4, 5]
  - research: 1
  - expect: {technologies: {ussr: [rockets]}}
---
title: Both dice are rolled again for a result that is held
base: classic
rules: [tmi.technology-b]
technologies: {ussr: [jet-power]}
play:
  - dice: [6, 1, 1, 2, 3]
  - research: 1
  - expect: {technologies: {ussr: [jet-power, heavy-carrier]}}
---
title: The free pick takes any technology whose prerequisite is held
base: classic
rules: [tmi.technology-c, tmi.technology-b]
technologies: {ussr: [atomic]}
play:
  - dice: [6, 5, 6]
  - research: 1
  - refused: {choose: long-range-rockets}
  - refused: {choose: atomic}
  - choose: advanced-atomic
  - expect: {technologies: {ussr: [atomic, advanced-atomic]}}
---
title: A second breakthrough is rolled after the free pick
base: classic
rules: [tmi.technology-c]
play:
  - dice: [6, 6, 2, 6, 2, 5]
  - research: 2
  - choose: Rockets
  - expect: {technologies: {ussr: [rockets, advanced-rocketry]}}
---
title: The last technology is picked without a question, and then research ends
base: classic
rules: [tmi.technology-c]
technologies: {ussr: [jets, rockets, super subs, long range, industrial tech, heavy bombers,
      paratroops, sub-pens, coastal-battery, advanced-rocketry]}
play:
  - dice: [6, 6, 2, 6]
  - research: 2
  - expect: {technologies: {ussr: [jets, rockets, super subs, long range, industrial tech, heavy bombers,
      paratroops, sub-pens, coastal-battery, advanced-rocketry, anti-tank]}}
---
title: A result whose rule is on for everyone counts as held
base: classic
rules: [tmi.technology-c, tmi.anti-tank]
play:
  - dice: [6, 2, 4, 2, 3]
  - research: 1
  - expect: {technologies: {ussr: [coastal-battery]}}
---
title: Thompson's technology is a second list, and a blank is rolled again
base: classic
rules: [thompson.liberty-ships]
play:
  - dice: [6, 6, 2, 5, 2, 2, 1, 2]
  - research: 2
  - expect: {technologies: {ussr: [liberty-ships, rockets]}}
---
title: With B, Thompson's technologies are on a first die of 5-6
base: classic
rules: [thompson.super-flattops, tmi.technology-b]
play:
  - dice: [6, 6, 6, 1, 3, 1]
  - research: 2
  - expect: {technologies: {ussr: [super-flattops, atomic]}}
---
title: With B and C, the first die is 1 to 4 for A, B, C and Thompson's
base: classic
rules: [thompson.spruce-goose, tmi.technology-b, tmi.technology-c]
play:
  - dice: [6, 6, 5, 1, 4, 3, 3, 4]
  - research: 2
  - expect: {technologies: {ussr: [spruce-goose, anti-tank]}}
