"""The joined game's bid and victory points, which no playing step can state (J10-J12, J48)."""

import pytest
import yaml

from maps.topology import load_board
from rules.engine import turn
from rules.engine.actions import Choose, EndPhase, Refused
from rules.files.setups import read_setup

BOARD = load_board("europe-pacific")
# With France they are worth 3 + 6 + 5 + 5, and their three markers make no point.
NINETEEN = ["united-kingdom", "india", "new-south-wales"]


def game_with(axis=(), allied=(), units=None, **facts):
    """The named land has changed sides, and holds nothing but any factory."""
    owners = dict.fromkeys(axis, "germany") | dict.fromkeys(allied, "uk")
    kept = {s: {p: {"factory": 1}} if BOARD.spaces[s].factory else {} for s, p in owners.items()}
    setup = {"base": "europe-pacific", "round": 2, "owners": owners, "units": kept | (units or {})}
    return read_setup(yaml.safe_dump(setup | facts))


def points(game):
    (gauge,) = turn.gauges(game.position)
    assert sum(gauge.shares.values()) == sum(amount for _, amount in gauge.parts)
    return sum(gauge.shares.values())


def winner(game):
    return game.state.victory and game.state.victory.side


def test_j10_the_axis_starts_on_3():
    assert points(game_with()) == 3


@pytest.mark.parametrize(("markers", "expected"), [(19, 8), (16, 8), (15, 7)])
def test_j10_france_the_philippines_and_markers_less_2(markers, expected):
    plain = [id for id, s in BOARD.spaces.items() if s.owner in ("ussr", "china") and not s.factory]
    taken = ["philippines", *plain[: markers - 1]]
    assert len(taken) == markers
    assert points(game_with(taken, ["morocco", "crete"])) == expected


@pytest.mark.parametrize(("more", "won"), [(["moscow"], None), (["philippines"], "axis")])
def test_j11_ending_on_21_does_not_win_and_on_22_does(more, won):
    assert winner(game_with(NINETEEN + more, phase="place", play=[{"end": "turn"}])) == won


@pytest.mark.parametrize(("more", "won"), [([], None), (["egypt"], "axis")])
def test_j11_beginning_on_20_wins_and_on_19_does_not(more, won):
    assert winner(game_with(NINETEEN + more, turn="uk", play=[{"end": "turn"}])) == won


def bidding(first, second, die=1):
    game = read_setup("base: europe-pacific")
    game.players = {"ussr": "First", "germany": "Second"}
    game.load_dice([die])
    game.push(Choose("bid"))
    with pytest.raises(Refused):
        game.push(Choose("bid", number=25))
    events = game.push(Choose("bid", number=first))
    assert not game.can_undo and all(str(first) not in event.text for event in events)
    game.push(Choose("bid", number=second))
    return game.player("germany"), turn.gauges(game.position)[0].goal


def test_j12_the_higher_bid_plays_the_axis_and_must_reach_it():
    assert bidding(19, 21) == ("Second", 21)
    assert bidding(21, 19) == ("First", 21)


def test_j12_a_die_breaks_a_tie():
    assert bidding(18, 18, die=3) == ("Second", 18)
    assert bidding(18, 18, die=4) == ("First", 18)


def test_j48_raids_of_7_and_13_cost_one_point_for_one_check():
    play = [
        {"raid": {"units": {"bomber": 2}, "path": "poland > germany", "power": "uk"}},
        {"raid": {"units": {"bomber": 3}, "path": "poland > germany", "power": "usa"}},
        {"end": "phase"},
        {"dice": [3, 4, 4, 4, 5]},
        {"raid": {"space": "germany", "power": "uk"}},
        {"raid": {"space": "germany", "power": "usa"}},
        {"expect": {"money": {"germany": 20}}},
    ]
    units = {
        "poland": {"uk": {"bomber": 2}, "usa": {"bomber": 3}},
        "germany": {"germany": {"factory": 1}},
    }
    facts = {"turn": "uk", "phase": "combat-move", "rules": ["joined.advanced"], "play": play}
    game = game_with([*NINETEEN, "egypt"], ["poland"], units, **facts)
    assert points(game) == 19
    while game.state.round == 2:
        game.push(EndPhase())
    assert (winner(game), points(game)) == (None, 20)


def test_j49b_siberia_is_worth_3_and_not_2():
    assert points(game_with(["siberia"])) == 3 + 2
    assert points(game_with(["siberia"], rules=["joined.siberian-reserves"])) == 3 + 3
    generous = [{"joined.siberian-reserves": {"points": 4}}]
    assert points(game_with(["siberia"], rules=generous)) == 3 + 6


def test_j58_both_chinese_factories_give_4_once_the_communists_are_gone():
    china, rules = ["szechwan", "sikang"], ["joined.chinese-civil-war"]
    survivor = {"shansi": {"communists": {"infantry": 1}}}
    assert points(game_with(china, units=survivor, rules=rules)) == 3 + 2
    assert points(game_with(china, rules=rules)) == 3 + 4
