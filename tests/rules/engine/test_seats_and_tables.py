"""What examples can't show of the rules that change a turn: seats, secrets, odds and stages."""

from collections import Counter
from itertools import product

import pytest

from rules.engine import research, turn
from rules.engine.actions import Choose
from rules.files import saves
from rules.files.setups import read_setup

PLAYERS = "players: {ussr: Ann, uk: Ann, usa: Ann, germany: Bob, japan: Bob}"
B, C = "tmi.technology-b", "tmi.technology-c"
THOMPSON = "thompson.super-flattops, thompson.liberty-ships, thompson.spruce-goose"


def game_with(rules, more=""):
    return read_setup(f"base: classic\nseed: 1\nrules: [{rules}]\n{more}")


@pytest.mark.parametrize(
    ("ann", "bob", "die", "axis"),
    [(5, 9, 1, "Ann"), (9, 5, 6, "Bob"), (5, 5, 3, "Bob"), (5, 5, 4, "Ann"), (0, 0, 6, "Ann")],
)
def test_the_lower_bidder_plays_the_axis_and_a_die_settles_a_tie(ann, bob, die, axis):
    steps = f"[choose: {{number: {ann}}}, dice: [{die}], choose: {{number: {bob}}}, end: turn]"
    game = game_with("club.bidding", f"{PLAYERS}\nplay: {steps}")
    for power in game.rules.board.powers:
        assert (game.player(power) == axis) == (game.position.side(power) == "axis")


def test_the_first_bid_is_told_to_nobody_and_survives_a_save():
    game = game_with("club.bidding")
    events = game.push(Choose("bid", number=37))
    assert game.state.decision.secret and "37" not in f"{events} {game.state.decision}"
    game = saves.read_save(saves.encode(game), "the save")
    assert "bid 37" in game.push(Choose("bid", number=40))[0].text


@pytest.mark.parametrize(
    ("rules", "entries"),
    [("", 6), (B, 12), (f"{B}, {C}", 18), (THOMPSON, 9), (f"{THOMPSON}, {B}, {C}", 21)],
)
def test_every_entry_of_a_table_is_as_likely_as_any_other(rules, entries):
    rows = research.table(game_with(rules).position)
    rolls = [(faces, row.name) for row in rows for faces in product(*row.faces)]
    chances = Counter(name for _, name in rolls)
    assert len(dict(rolls)) == len(rolls)
    assert (len(chances), len(set(chances.values()))) == (entries, 1)


def test_the_table_spells_out_its_rolls():
    rolls = [
        {row.name: row.roll for row in research.table(game_with(rules).position)}["Rockets"]
        for rules in ("", B, f"{B}, {C}")
    ]
    assert rolls == ["2", "odd, then 3", "1-2, then 3"]


@pytest.mark.parametrize(
    ("rules", "place"), [("", 6), ("thompson.earned-ipcs", 2), ("tmi.supply-tokens", 0)]
)
def test_the_stages_of_a_turn_show_where_income_falls(rules, place):
    names = list(turn.stages(game_with(rules, "round: 2").position).values())
    assert (names.index("Collect income"), len(names)) == (place, 7)
