"""A space that is lit because the cargo could be dealt again takes the drop."""

from rules.engine.movement import plans
from rules.files.setups import read_setup

SHIPMATES = """
base: europe
phase: combat-move
units:
  danish-sea-sz: {germany: {transport: 2}}
  baltic-sea-sz: {germany: {transport: 1}}
  north-sea-sz: {}
play:
  - move: {units: {infantry: 1}, path: norway > danish-sea-sz}
  - move:
      units: {infantry: 1}
      path: finland > baltic-sea-sz
      fetch: danish-sea-sz > baltic-sea-sz
"""


def test_shipmates_from_different_coasts_are_judged_apart():
    game = read_setup(SHIPMATES)
    hand = [unit for unit in game.position.units("baltic-sea-sz") if unit.aboard]
    hand.sort(key=lambda unit: unit.route, reverse=True)
    # Only the one from Finland could have taken the idle Baltic transport.
    assert len(hand) == 2 and "united-kingdom" in plans.destinations(game.position, hand)
    game.push(*plans.plan(game.position, hand, "united-kingdom").moves)
    assert [unit.id for unit in game.position.find(u.id for u in hand) if not unit.aboard] == [
        hand[1].id
    ]
