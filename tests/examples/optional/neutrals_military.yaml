title: Germany conquers Spain, and its colonies go to the U.K.
base: classic
rules: [tmi.neutrals-military]
turn: germany
phase: combat-move
money: {germany: 3}
units: {western-europe: {germany: {infantry: 6, armor: 4}}}
play:
  - move: {units: {infantry: 6, armor: 4}, path: western-europe > spain}
  - expect: {money: {germany: 0}, owners: {spain: neutral}}
  - end: phase
  - expect:
      units: {spain: {germany: {infantry: 6, armor: 4}, uk: {infantry: 5, fighter: 1}}}
  - dice: 6
  - dice: [1, 1, 1, 1, 1, 1]
  - end: turn
  - expect:
      money: {germany: 36}
      owners: {spain: germany, rio-de-oro: uk, angola: uk, mozambique: uk}
      units:
        spain: {germany: {infantry: 6, armor: 4}}
        rio-de-oro: {uk: {infantry: 1}}
        angola: {uk: {infantry: 1}}
        mozambique: {uk: {infantry: 1}}
---
title: Germany retreats from Spain, which joins the U.K. at full strength
base: classic
rules: [tmi.neutrals-military]
turn: germany
phase: combat-move
money: {uk: 0}
units: {western-europe: {germany: {infantry: 6, armor: 4}}}
play:
  - move: {units: {infantry: 6, armor: 4}, path: western-europe > spain}
  - end: phase
  - dice: 6
  - dice: [1, 1, 1]
  - fight: spain
  - casualties: {infantry: 2, fighter: 1}
    power: uk
  - retreat: western-europe
  - expect: {owners: {spain: uk}, units: {spain: {uk: {infantry: 5, fighter: 1}}}}
  - end: turn
  - end: turn
  - expect: {money: {uk: 37}}
---
title: If both sides die the attack has failed, and Japan's failure goes to the U.S.A.
base: classic
rules: [{tmi.neutrals-military: {mongolia_infantry: 1}}]
turn: japan
phase: combat-move
play:
  - move: {units: {infantry: 1}, path: manchuria > mongolia}
  - dice: 1
  - end: turn
  - expect: {owners: {mongolia: usa}, units: {mongolia: {usa: {infantry: 1}}}}
---
title: A Soviet failure goes to Germany
base: classic
rules: [tmi.neutrals-military]
phase: combat-move
play:
  - move: {units: {infantry: 1}, path: caucasus > turkey}
  - dice: 1
  - end: turn
  - expect: {units: {turkey: {germany: {infantry: 5, armor: 1}}}}
---
title: An American failure goes to Germany too
base: classic
rules: [tmi.neutrals-military]
turn: usa
phase: combat-move
play:
  - move: {units: {infantry: 1}, path: china > mongolia}
  - dice: 1
  - end: turn
  - expect: {units: {mongolia: {germany: {infantry: 2}}}}
---
title: Planes alone may attack but never win, and a British failure goes to Japan
base: classic
rules: [tmi.neutrals-military]
turn: uk
phase: combat-move
money: {uk: 3}
units: {syria-iraq: {uk: {fighter: 1}}}
play:
  - move: {units: {fighter: 1}, path: syria-iraq > saudi-arabia}
  - end: phase
  - dice: [1, 6]
  - end: phase
  - move: {units: {fighter: 1}, path: saudi-arabia > syria-iraq}
  - expect:
      money: {uk: 0}
      owners: {saudi-arabia: japan}
      units: {saudi-arabia: {japan: {infantry: 1}}}
---
title: A plane that flies on only overflies, even if it paused there
base: classic
rules: [tmi.neutrals-military]
turn: germany
phase: combat-move
money: {germany: 5}
units: {gibraltar: {uk: {infantry: 1}}}
play:
  - move: {units: {fighter: 1}, path: western-europe > spain}
  - move: {units: {fighter: 1}, path: spain > gibraltar}
  - end: phase
  - dice: [1, 6]
  - end: phase
  - move: {units: {fighter: 1}, path: gibraltar > spain > western-europe}
  - expect: {money: {germany: 2}, owners: {spain: neutral, angola: neutral}, units: {spain: {}}}
---
title: Taking an invasion back leaves no trace
base: classic
rules: [tmi.neutrals-military]
turn: germany
phase: combat-move
money: {germany: 3}
play:
  - move: {units: {infantry: 1}, path: western-europe > spain}
  - expect: {owners: {spain: neutral}}
  - take-back: 1
  - end: phase
  - expect: {money: {germany: 3}, owners: {spain: neutral, angola: neutral}, units: {spain: {}}}
---
title: Troops that win their sea battle pay, and meet the garrison
base: classic
rules: [tmi.neutrals-military]
turn: uk
phase: combat-move
money: {uk: 3}
owners: {angola: usa}
units:
  west-spain-sz: {germany: {transport: 1}}
  north-sea-sz: {uk: {transport: 1, battleship: 1, infantry: 1}}
play:
  - move: {units: {infantry: 1}, path: north-sea-sz > west-spain-sz > spain}
  - move: {units: {battleship: 1}, path: north-sea-sz > west-spain-sz}
  - end: phase
  - dice: [1, 6]
  - fight: west-spain-sz
  - expect:
      money: {uk: 0}
      owners: {rio-de-oro: japan, angola: usa}
      units: {spain: {uk: {infantry: 1}, japan: {infantry: 5, fighter: 1}}}
  - dice: 1
  - end: phase
  - expect: {units: {spain: {japan: {infantry: 5, fighter: 1}}}}
---
title: A landing that is stopped at sea is no attack
# Same without: nobody entered the neutral.
base: classic
rules: [tmi.neutrals-military]
turn: uk
phase: combat-move
money: {uk: 3}
units:
  west-spain-sz: {germany: {battleship: 1}}
  north-sea-sz: {uk: {transport: 1, infantry: 1}}
play:
  - move: {units: {infantry: 1}, path: north-sea-sz > west-spain-sz > spain}
  - end: phase
  - dice: 1
  - end: phase
  - expect: {money: {uk: 3}, owners: {spain: neutral, angola: neutral}}
---
title: A garrison's fighter has no jet power
base: classic
rules: [tmi.neutrals-military]
turn: germany
phase: combat-move
technologies: {uk: [jet-power]}
units: {finland-norway: {germany: {infantry: 1}}}
play:
  - move: {units: {infantry: 1}, path: finland-norway > sweden}
  - end: phase
  - dice: 5
  - fight: sweden
  - retreat: finland-norway
  - expect: {units: {finland-norway: {germany: {infantry: 1}}}}
---
title: A neutral that a set-up gives to a power has no garrison, and pays its worth
base: classic
rules: [{tmi.neutrals-military: {spain_worth: 6}}]
turn: germany
phase: combat
money: {germany: 0}
units: {spain: {germany: {infantry: 1}}}
play:
  - end: turn
  - expect: {money: {germany: 38}, owners: {angola: neutral}}
---
title: Paratroops meet the garrison too
base: classic
rules: [tmi.neutrals-military, third.paratroopers]
turn: germany
phase: combat-move
money: {germany: 3}
play:
  - move: {units: {infantry: 1, bomber: 1}, path: germany > switzerland, mission: airlift}
  - end: phase
  - dice: 1
  - end: phase
  - expect:
      money: {germany: 0}
      units: {switzerland: {uk: {infantry: 4}, germany: {bomber: 1}}}
