title: Every turn begins with the purchase
base: classic
rules: [third.no-research]
play:
  - expect: {phase: purchase}
  - refused: {research: 1}
    rule: third.no-research
  - end: turn
  - expect: {turn: [germany], phase: purchase}
---
title: A set-up in the research phase starts at the purchase, with its technologies
base: classic
rules: [third.no-research]
phase: research
technologies: {ussr: [industrial-technology]}
play:
  - buy: {infantry: 12}
  - expect: {money: {ussr: 0}}
---
title: With Russia restricted, the first turn has three phases
base: classic
rules: [third.no-research, printed.soviet-restricted]
play:
  - end: phase
  - expect: {phase: noncombat-move}
