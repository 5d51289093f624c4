title: Germany ferries an infantry to Norway for 4 IPCs
base: classic
rules: [tmi.merchant-marine]
round: 2
turn: germany
phase: noncombat-move
units:
  baltic-sz: {}
play:
  - move: {units: {infantry: 1}, path: germany > baltic-sz > finland-norway}
  - expect:
      money: {germany: 28}
      units:
        finland-norway: {germany: {infantry: 4, armor: 1, fighter: 1}}
---
title: No ferry crosses two zones, as from Canada to Britain
# Same without: only a transport could.
base: classic
rules: [tmi.merchant-marine]
turn: uk
phase: noncombat-move
units:
  eastern-canada: {uk: {infantry: 1}}
  eastern-canada-sz: {}
play:
  - refused:
      {move: {units: {infantry: 1}, path: eastern-canada > eastern-canada-sz > north-sea-sz > united-kingdom}}
---
title: As many cross the Caspian as are paid for
base: classic
rules: [tmi.merchant-marine]
phase: noncombat-move
money: {ussr: 11}
play:
  - refused: {move: {units: {infantry: 3}, path: caucasus > caspian-sz > kazakh}}
    rule: tmi.merchant-marine
  - move: {units: {infantry: 2}, path: caucasus > caspian-sz > kazakh}
  - refused: {move: {units: {infantry: 1}, path: kazakh > novosibirsk}}
  - expect:
      money: {ussr: 3}
---
title: A transport is used first, unless the ferry is asked for
base: classic
rules: [{tmi.merchant-marine: {fare: 2}}]
round: 2
turn: germany
phase: noncombat-move
play:
  - move: {units: {infantry: 1}, path: germany > baltic-sz > finland-norway, mission: ferry}
  - expect:
      money: {germany: 30}
  - move: {units: {infantry: 2}, path: germany > baltic-sz > finland-norway}
  - expect:
      money: {germany: 30}
  - move: {units: {infantry: 1}, path: germany > baltic-sz > finland-norway}
  - expect:
      money: {germany: 28}
---
title: Enemy ships stop the ferry
base: classic
rules: [tmi.merchant-marine]
round: 2
turn: germany
phase: noncombat-move
units:
  baltic-sz: {uk: {submarine: 1}}
play:
  - refused: {move: {units: {infantry: 1}, path: germany > baltic-sz > finland-norway}}
    rule: tmi.merchant-marine
---
title: Armor, attackers and infantry that has moved are not ferried
base: classic
rules: [tmi.merchant-marine]
round: 2
turn: germany
phase: combat-move
units:
  baltic-sz: {}
  karelia: {}
  germany: {germany: {armor: 1}}
play:
  - refused: {move: {units: {infantry: 1}, path: western-europe > baltic-sz > karelia}}
  - end: phase
  - end: phase
  - refused: {move: {units: {armor: 1}, path: germany > baltic-sz > finland-norway}}
  - move: {units: {infantry: 1}, path: western-europe > germany}
  - refused: {move: {units: {infantry: 1}, path: germany > baltic-sz > finland-norway}}
    rule: C6.3
  - refused: {move: {units: {infantry: 1}, path: western-europe > baltic-sz > karelia}}
    rule: C12.1
---
title: It carries a group that is too big for the transport there
base: classic
rules: [tmi.merchant-marine]
turn: germany
phase: noncombat-move
play:
  - move: {units: {infantry: 3}, path: germany > baltic-sz > finland-norway}
  - expect: {money: {germany: 20}, units: {finland-norway: {germany: {infantry: 6, armor: 1, fighter: 1}}}}
