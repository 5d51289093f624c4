title: The Road to Moscow
notes: |
  June 1941, for two players. Germany has eight rounds to take Moscow, or to hold Karelia, the
  Caucasus and Kazakhstan when a round ends.

  Germany has panzers and shock troops, and both sides have artillery that fires before a battle.
  The Soviet player may first move the factories east, and can burn what must be given up.

  The other powers sit this one out, but defend their land.
base: classic
rules:
  - elf.panzers
  - elf.shock-troops
  - max.artillery-bombardment
  - max.factory-relocation
  - third.scorched-earth
order: [germany, ussr, uk, japan, usa]
sit-out: [uk, japan, usa]
homelands: {ukraine: ussr}
values: {western-europe: 3, russia: 10, novosibirsk: 4, kazakh: 3}
victory:
  printed: false
  goals:
    - {capitals: 1}
    - {side: axis, hold: [karelia, caucasus, kazakh], when: round-end}
  last-round: 8
  then: allies
owners: {ukraine: ussr}
money: {germany: 32, ussr: 24}
units:
  eastern-europe:
    germany: {infantry: 9, shock_troops: 2, artillery: 2, armor: 3, panzer: 2, fighter: 2, bomber: 1}
  finland-norway: {germany: {infantry: 4, artillery: 1}}
  western-europe: {germany: {infantry: 2, aa_gun: 1}}
  ukraine: {ussr: {infantry: 8, artillery: 1, armor: 1}}
  karelia: {ussr: {infantry: 10, artillery: 1, armor: 1, fighter: 1, aa_gun: 1, factory: 1}}
  russia: {ussr: {infantry: 8, artillery: 2, armor: 2, fighter: 1, aa_gun: 1, factory: 1}}
