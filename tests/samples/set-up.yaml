title: The road to Kiev
notes: |
  The Soviets strike first.
  Zoë plays them.
base: classic
rules: [third.two-hit-battleships, {tmi.baltic-straits: {kiel: true}}]
unit-values: {bomber: {cost: 12}}
victory: {goals: [{capitals: 2}], last-round: 9}
seed: 7
undo-rolls: true
players: {ussr: Zoë}
round: 2
turn: ussr
phase: combat-move
owners: {persia: germany}
money: {ussr: 11}
technologies: {germany: [heavy-bombers]}
bought: {ussr: {infantry: 3}}
units:
  persia: &garrison {germany: {infantry: 2, bomber: 1}}
  libya: *garrison
damage: {north-sea-sz: {uk: {battleship: 1}}}
play:
  - move: {units: {infantry: 3, armor: 1}, path: [karelia, ukraine]}
  - refused: {move: {units: {infantry: 1}, path: [russia, caucasus]}}
  - end: phase
  - dice: 6
  - dice: [1, 6, 6, 6, 1]
  - fight: ukraine
  - casualties: {armor: 1}
    power: ussr
  - retreat: karelia
  - dice: fair
  - expect: {owners: {ukraine: germany}}
