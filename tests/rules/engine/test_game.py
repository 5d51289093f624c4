"""Undo, taking back, and what playing steps can't say."""

import pytest

from rules.engine import turn
from rules.engine.actions import Buy, Choose, Concede, EndPhase, Fight, Move, Refused, TakeBack
from tests.rules.tables import drag, pick, standing, table


def test_no_die_is_rolled_while_moves_can_change():
    """Pitfall 7."""
    game = table("uk")
    before = game.state
    drag(game, pick(game, "united-kingdom", bomber=1), "germany", "western-europe")
    assert game.state.dice == before.dice
    game.undo()
    assert game.state == before
    game.redo()
    game.push(EndPhase())
    assert game.state.dice.rolled == 1
    with pytest.raises(Refused, match="roll of the dice"):
        game.undo()
    with pytest.raises(Refused):
        game.push(TakeBack((0,)))


def test_undo_crosses_phases_and_turns():
    game = table("germany", "purchase", units={"caucasus": {}})
    start = game.state
    game.push(Buy({"infantry": 1}))
    game.undo()
    game.push(EndPhase())
    assert not game.can_redo
    drag(game, pick(game, "ukraine", armor=1), "turkey")
    while game.state.turn != ("japan",):
        game.push(EndPhase())
    while game.can_undo:
        game.undo()
    assert game.state == start


def test_a_refused_push_changes_nothing():
    game = table(phase="purchase")
    before = game.state
    for actions in [(Buy({"armor": 1}), Buy({"battleship": 1})), ()]:
        with pytest.raises(Refused):
            game.push(*actions)
    assert (game.state, game.history) == (before, [])


def test_a_move_that_another_depends_on_goes_only_with_it():
    game = table("usa")
    before = game.state
    drag(game, pick(game, "eastern-usa", infantry=2), "north-sea-sz")
    drag(game, pick(game, "north-sea-sz", infantry=2), "eire")
    with pytest.raises(Refused, match="A later move depends on it"):
        game.push(TakeBack((0,)))
    game.push(TakeBack((0, 1)))
    assert (game.state, game.orders()) == (before, {})


def test_taking_back_the_first_into_a_neutral_passes_the_fee_to_the_next():
    game = table("germany")
    drag(game, pick(game, "western-europe", infantry=1), "spain")
    drag(game, pick(game, "western-europe", armor=1), "spain")
    game.push(TakeBack((0,)))
    assert (standing(game, "spain"), game.state.money["germany"]) == ({"armor": 1}, 29)


@pytest.mark.parametrize(
    "path", [(), ("russia",), ("russia", "atlantis"), ("russia", "ukraine"), ("karelia", "ukraine")]
)
def test_a_senseless_move_is_refused(path):
    game = table()
    with pytest.raises(Refused):
        game.push(Move((pick(game, "russia", armor=1)[0].id,), path))


def test_a_declared_battle_must_be_fought_and_a_landing_has_no_way_back():
    game = table("uk")
    drag(game, pick(game, "united-kingdom", infantry=2), "finland-norway")
    game.push(EndPhase())
    with pytest.raises(Refused, match=r"C1\.2"):
        game.push(EndPhase())
    game.load_dice(always=6)
    game.push(Fight("finland-norway"), Choose("hold"))
    with pytest.raises(Refused, match=r"C9\.4"):
        game.push(Choose("north-sea-sz"))


def test_losses_are_warned_of():
    game = table("uk", "purchase", units={"north-sea-sz": {"germany": {"submarine": 1}}})
    game.push(Buy({"carrier": 1}))
    assert [notice.rule for notice in turn.warnings(game.position)] == ["C13.4"]
    game = table("usa", "noncombat-move")
    drag(game, pick(game, "hawaii-sz", carrier=1), "midway-sz")
    assert [notice.rule for notice in turn.warnings(game.position)] == ["C12.2"]


@pytest.mark.parametrize(
    ("owners", "champions"),
    [
        ({}, ("germany", "japan")),
        ({"caucasus": "germany", "india": "japan"}, ("japan",)),  # 35/32 against 28/25
        ({"western-usa": "germany", "india": "japan"}, ("germany",)),
    ],
)
def test_the_individual_winner_has_grown_most(owners, champions):
    """C14.4."""
    game = table(owners=owners, units={space: {} for space in owners})
    game.push(Concede("allies"))
    assert (game.state.victory.side, game.state.victory.champions) == ("axis", champions)
