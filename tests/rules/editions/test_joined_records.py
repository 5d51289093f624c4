"""A design made from a joined game keeps what its rules remember."""

from rules.design.opening import from_game
from rules.design.writing import as_yaml
from rules.editions.europe_pacific.turn.factory_states import disabled
from rules.engine.actions import Edit
from rules.engine.records import recorded
from rules.files.setups import read_setup

ADVANCED = "base: europe-pacific\nrules: [joined.advanced]\n"


def again(text):
    return read_setup(as_yaml(from_game(read_setup(ADVANCED + text))))


def test_the_bid_and_the_initial_placement_are_not_repeated():
    game = again("play: [choose: {number: 22}, end: turn, choose: {number: 11}, end: turn]")
    assert (game.state.turn, game.state.phase) == (("germany", "japan"), "purchase")
    assert (game.state.money["germany"], game.state.money["japan"]) == (40, 21)


def test_a_game_that_is_still_to_bid_does_so():
    assert again("").state.decision.rule == "europe-pacific.victory-bid"


def test_the_target_factories_and_raids_are_kept():
    game = again(
        """
round: 2
turn: uk
phase: place
records: {axis-target: 17, raid-points: 2}
play: [use: {offer: enable, space: philippines}, use: {offer: disable, space: egypt}]
"""
    )
    kept = {"axis-target": 17, "raid-points": 2, "philippines": "enabled", "egypt": "disabled"}
    assert kept.items() <= recorded(game.position).items()


def test_a_word_about_a_factory_that_is_not_there_does_not_disable_a_later_one():
    game = read_setup(ADVANCED + "round: 2\nrecords: {malaya: disabled, egypt: disabled}")
    assert sorted(disabled(game.position)) == ["egypt", "philippines"]
    game.push(Edit(units={"malaya": {"uk": {"factory": 1}}}, records={"malaya": "disabled"}))
    assert "malaya" in disabled(game.position)
