title: Sea Lion
notes: |
  Autumn 1940. France has fallen, and Britain stands alone. Germany has six rounds to take London.

  Germany's bombers can drop paratroops, and can raid by night. Britain's gun is a coastal battery
  too, and its fighters may intercept raids by day. Both sides have destroyers.

  The other powers sit this one out, but defend their land.
base: classic
rules:
  - elf.destroyers
  - elf.paratroopers
  - max.interceptors
  - max.night-bombers
  - max.pilots-over-land
  - tmi.coastal-battery
sit-out: [ussr, japan, usa]
victory:
  printed: false
  goals: [{capitals: 1}]
  last-round: 6
  then: allies
owners: {ukraine: ussr}
values: {united-kingdom: 3, eastern-canada: 0, india: 0, australia: 0, union-of-south-africa: 0}
money: {germany: 48, uk: 12}
units:
  western-europe: {germany: {infantry: 6, paratrooper: 4, armor: 2, fighter: 3, bomber: 2, aa_gun: 1}}
  eastern-europe: {germany: {infantry: 3}}
  ukraine: {ussr: {infantry: 8, armor: 2}}
  baltic-sz: {germany: {transport: 4, submarine: 2, destroyer: 2, battleship: 1}}
  united-kingdom: {uk: {infantry: 5, armor: 1, fighter: 3, bomber: 1, aa_gun: 1, factory: 1}}
  north-sea-sz: {uk: {destroyer: 2, battleship: 1, transport: 1}}
  karelia-sz: {}
