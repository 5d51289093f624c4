"""Victory points (P16), purses in set-ups (P3), and itemised income."""

import pytest

from rules.design.game_edits import edit_of
from rules.design.opening import from_game
from rules.design.terms import set_purse, set_record
from rules.design.writing import as_yaml
from rules.engine import turn
from rules.engine.accounts import account
from rules.engine.purchase import purses
from rules.engine.records import recorded
from rules.files.errors import FileProblem
from rules.files.setups import read_setup

# Japan's 19, with India's Borneo 3, Burma 1 and Hong Kong 2 and Australia's Sumatra 3, is 28.
GROWN = """base: pacific
round: 2
owners: {borneo: japan, burma: japan, hong-kong: japan, sumatra: japan, sz-44: japan, sz-47: japan}
units:
  {borneo: {}, burma: {}, hong-kong: {}, sumatra: {}, japan: {japan: {factory: 1}},
   kiangsi: {usa: {bomber: 5}}}
play:
"""
ROUND = "  - end: turn\n" * 3


def points(game):
    (gauge,) = turn.gauges(game.position)
    assert sum(n for _, n in gauge.parts) == gauge.shares["japan"]
    return gauge.shares["japan"]


def test_collecting_28_twice_scores_4():
    game = read_setup(GROWN + ROUND * 2)
    assert (game.state.money["japan"], points(game)) == (19 + 2 * 28, 4)


@pytest.mark.parametrize(("face", "left"), [(3, 1), (1, 2)])
def test_a_raid_of_15_takes_a_point_and_one_of_5_none(face, left):
    raid = f"""  - end: turn
  - end: turn
  - end: phase
  - raid: {{power: usa, units: {{bomber: 5}}, path: kiangsi > sz-37 > sz-36 > japan}}
  - end: phase
  - dice: {face}
  - fight: japan
"""
    game = read_setup(GROWN + raid)
    assert points(game) == left


def test_cash_seized_with_a_capital_scores():
    game = read_setup(
        "base: pacific\nround: 2\nphase: combat-move\nowners: {burma: japan}\n"
        "units: {burma: {japan: {infantry: 1}}, india: {}}\n"
        "play: [{move: {units: {infantry: 1}, path: burma > india}}, {end: turn}]"
    )
    assert points(game) == 4  # 19 + 1 + 5 collected, and India's 21


@pytest.mark.parametrize(("value", "winner"), [(219, None), (220, "axis")])
def test_japan_wins_on_ending_a_turn_with_22(value, winner):
    rich = f"own-rules: [{{title: Rich, income: [{{power: japan, ipcs: {value - 19}}}]}}]"
    victory = read_setup(f"base: pacific\nround: 2\n{rich}\nplay: [{{end: turn}}]").state.victory
    assert (victory and victory.side) == winner


def cash(game):
    return [purse.cash for purse in purses(game.position, "uk")]


def test_a_set_up_and_an_edit_say_how_much_is_australias():
    game = read_setup("base: pacific\npurses: {Australia: 40}")
    assert (cash(game), game.state.decision) == ([7, 40], None)
    game.push(edit_of(game, set_purse(from_game(game), "australia", 5)))
    assert cash(game) == [42, 5]
    with pytest.raises(FileProblem, match="which is 47"):
        read_setup("base: pacific\npurses: {australia: 48}")
    with pytest.raises(FileProblem, match="more than one treasury"):
        read_setup("base: classic\npurses: {australia: 1}")


def test_income_is_itemised():
    lost = "owners: {egypt: germany, uk-convoy-1-sz: germany}\nunits: {egypt: {}}"
    pos = read_setup(f"base: europe\nround: 2\n{lost}").position
    germany, uk = account(pos, "germany"), account(pos, "uk")
    assert [item.ipcs for item in germany.items] == [41, -1]
    assert [item.ipcs for item in (*germany.besides, *uk.besides)] == [1, -1]
    assert uk.income == turn.income(pos, "uk") == 25 - pos.worth("uk-convoy-1-sz")


def test_a_design_and_an_edit_keep_what_the_rules_remember():
    stated = {"kamikazes": 2, "victory-points": 7, "bonin": "australia"}
    game = read_setup(
        f"base: pacific\nround: 5\nowners: {{bonin: uk}}\nunits: {{bonin: {{}}}}\nrecords: {stated}"
    )
    assert recorded(read_setup(as_yaml(from_game(game))).position) == stated
    game.push(edit_of(game, set_record(from_game(game), "kamikazes", 0)))
    assert recorded(game.position) == stated | {"kamikazes": 0}


@pytest.mark.parametrize(
    ("base", "records", "why"),
    [
        ("pacific", "kamikazes: 7", "0 to 6"),
        ("pacific", "bonin: china", "Unknown choice"),
        ("classic", "kamikazes: 1", "keeps a record"),
    ],
)
def test_a_record_that_cannot_be_is_refused(base, records, why):
    with pytest.raises(FileProblem, match=why):
        read_setup(f"base: {base}\nrecords: {{{records}}}")
