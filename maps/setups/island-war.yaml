title: Island War
notes: |
  The Pacific in 1943, for two players. The islands are worth fighting for: Hawaii, Midway, Wake,
  the Solomons, the Carolines, the Philippines and Okinawa. When a round ends, the United States
  wins with five of them, and Japan with all seven. After ten rounds, Japan has held out.

  Battleships take two hits, destroyers hunt submarines, and Japan's planes may fly one way.
  American pilots who come down near their fleet can be rescued.

  The other powers sit this one out, but defend their land.
base: classic
rules:
  - elf.destroyers
  - max.improved-merchant-marine
  - max.pilots-over-sea
  - third.kamikaze
  - third.two-hit-battleships
order: [usa, japan, ussr, germany, uk]
sit-out: [ussr, germany, uk]
capitals: {usa: western-usa}
values:
  {hawaiian-islands: 3, midway-island: 2, wake-island: 2, solomon-islands: 2, caroline-islands: 3,
  okinawa: 3, eastern-usa: 6}
victory:
  printed: false
  goals:
    - {capitals: 1}
    - side: allies
      hold: &islands
        [hawaiian-islands, midway-island, wake-island, solomon-islands, caroline-islands,
        philippine-islands, okinawa]
      at-least: 5
      when: round-end
    - {side: axis, hold: *islands, when: round-end}
  last-round: 10
  then: axis
units:
  hawaiian-islands: {usa: {infantry: 4, fighter: 1, bomber: 1}}
  midway-island: {usa: {infantry: 3, fighter: 1}}
  hawaii-sz: {usa: {fighter: 2, improved_transport: 2, submarine: 1, carrier: 1, destroyer: 2}}
  western-usa: {usa: {infantry: 4, armor: 1, fighter: 1, aa_gun: 1, factory: 1}}
  caroline-islands: {japan: {infantry: 3, fighter: 1}}
  wake-island: {japan: {infantry: 2}}
  china: {usa: {infantry: 8}}
  sinkiang: {usa: {infantry: 4}}
  india: {uk: {infantry: 8, fighter: 1}}
  soviet-far-east: {ussr: {infantry: 6, armor: 1}}
  yakut: {ussr: {infantry: 8}}
