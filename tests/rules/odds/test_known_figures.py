"""Against other calculators, and against sums done by hand."""

from functools import cache
from pathlib import Path

import msgspec
import pytest
import yaml
from pytest import approx

from rules.engine.actions import Refused
from rules.files.sources import open_source
from rules.odds import Tactics, Wave, WhatIf, odds

TRIPLEA = yaml.safe_load(Path(__file__).with_name("triplea.yaml").read_text())


@cache
def under(*rules, game="classic"):
    return open_source(game, rules).position


def solved(attack, defend, *rules, game="classic", **more):
    found = odds(under(*rules, game=game), WhatIf(attack, defend, **more), battles=1)
    assert found.exact, found.why_sampled
    return found


@pytest.mark.parametrize("name", TRIPLEA)
def test_triplea_agrees(name):
    figures = dict(TRIPLEA[name])
    found = odds(under(), msgspec.convert(figures.pop("battle"), WhatIf), battles=1)
    ours = msgspec.structs.asdict(found)
    ours |= {
        "attackers_left": found.attacker.units_left,
        "defenders_left": found.defender.units_left,
    }
    assert found.exact
    for figure, (theirs, error) in figures.items():
        assert ours[figure] == approx(theirs, abs=4 * error + 0.0001), figure


@pytest.mark.parametrize(("size", "wins"), [(10, 0.561442), (40, 0.646193), (100, 0.729910)])
def test_aacalc2_agrees_to_six_places(size, wins):
    found = solved({"infantry": size * 6 // 10, "armor": size * 4 // 10}, {"infantry": size})
    assert round(found.attacker_wins, 6) == wins


def test_one_infantry_each():
    # Of 36 rolls, 4 win, 10 lose, 2 kill both, and the rest are rolled again.
    found = solved({"infantry": 1}, {"infantry": 1})
    assert (found.capture, found.defender_wins, found.draw) == approx((4 / 16, 10 / 16, 2 / 16))
    assert (found.attacker.ipc_loss, found.defender.ipc_loss) == approx((3 * 12 / 16, 3 * 6 / 16))
    assert found.attacker.spread == approx([12 / 16, 4 / 16])
    assert found.margin == 0


def test_a_gun_fires_first_and_a_plane_captures_nothing():
    found = solved({"fighter": 1}, {"infantry": 1, "aa_gun": 1})
    assert (found.attacker_wins, found.capture) == approx((5 / 6 * 1 / 2, 0))
    assert found.attacker.ipc_loss == approx(12 * (1 - 5 / 12))


def test_the_victim_of_a_bombardment_fires_back():
    found = solved({"infantry": 1}, {"infantry": 1}, bombard=1)
    assert found.capture == approx(2 / 3 * 2 / 3 + 1 / 3 * 1 / 4)


def test_an_empty_territory_is_taken():
    assert solved({"infantry": 1}, {}).capture == 1
    assert solved({"infantry": 1, "fighter": 1}, {"aa_gun": 1}).attacker.ipc_loss == approx(2)


def test_low_luck():
    # Two armor score one sure hit, and the infantry hits back on 2.
    found = solved({"armor": 2}, {"infantry": 1}, "club.low-luck")
    assert found.attacker.spread == approx([0, 1 / 3, 2 / 3])


def test_a_two_hit_battleship():
    # The submarine must hit twice before the battleship hits once.
    first = (1 / 3) / (1 - 2 / 3 * 1 / 3)
    found = solved({"submarine": 1}, {"battleship": 1}, "third.two-hit-battleships")
    assert found.attacker_wins == approx(first * 1 / 3 * first)


def test_order_of_loss_and_keeping_a_land_unit():
    attack, defend = {"infantry": 1, "bomber": 1}, {"infantry": 1}
    hit = 1 - 5 / 6 * 1 / 3
    decided = 1 - (1 - hit) * 2 / 3
    assert solved(attack, defend).capture == approx(hit * 2 / 3 / decided)
    kept = (hit + (1 - hit) / 3 * 1 / 4) / decided
    for tactics in (Tactics(keep_land_unit=True), Tactics(attacker_order=("bomber",))):
        assert solved(attack, defend, tactics=tactics).capture == approx(kept)


def test_the_defenders_order_of_loss():
    # One sure hit in the first round, after which the attacker leaves.
    tactics = Tactics(defender_order=("bomber",), retreat_at=9)
    found = solved({"armor": 2}, {"infantry": 1, "bomber": 1}, "club.low-luck", tactics=tactics)
    assert (found.retreat, found.defender.ipc_loss) == approx((1, 15))


def test_a_retreat_comes_after_a_round_and_never_from_a_beach():
    tactics = Tactics(retreat_at=1)
    found = solved({"infantry": 1}, {"infantry": 1}, tactics=tactics)
    assert (found.capture, found.retreat) == approx((4 / 36, 20 / 36))
    assert solved({"infantry": 1}, {"infantry": 1}, bombard=1, tactics=tactics).retreat == 0


def test_a_sea_battle_and_its_landing():
    # The transport is lost first, so the troops land only if the battleship hits before the
    # enemy's transport does.
    lands = (2 / 3 * 5 / 6) / (1 - 1 / 3 * 5 / 6)
    attack = {"battleship": 1, "transport": 1, "infantry": 1}
    assert solved(attack, {"transport": 1, "infantry": 1}).capture == approx(lands / 4)


def test_cargo_counts_among_the_losses():
    found = solved({"submarine": 1}, {"transport": 1, "infantry": 2})
    assert found.defender.ipc_loss == approx(3 / 4 * (8 + 6))


def test_a_raid():
    found = solved({"bomber": 1}, {"aa_gun": 1}, raid=True)
    assert found.damage == approx({0: 1 / 6} | dict.fromkeys(range(1, 7), 5 / 36))
    assert (found.attacker_wins, found.attacker.ipc_loss) == approx((5 / 6, 15 / 6))
    heavy = solved({"bomber": 2}, {"aa_gun": 1}, raid=True, attack_technologies=("heavy-bombers",))
    assert heavy.expected_damage == approx(2 * 5 / 6 * 10.5)


def test_one_attack_after_another():
    # After a draw the second infantry walks in; after a defeat it has the same odds.
    found = solved({"infantry": 1}, {"infantry": 1}, then=(Wave({"infantry": 1}, "uk"),))
    assert found.capture == approx(4 / 16 + 2 / 16 + 10 / 16 * 4 / 16)
    assert found.attacker.ipc_loss == approx(3 * 12 / 16 * (1 + 10 / 16))


def test_a_plane_that_is_shot_down_is_counted_once():
    # A fighter is lost 7 times in 12, and leaves the infantry alive 3 times in 8. If it does
    # not, the second stays at home.
    wave = Wave({"fighter": 1})
    found = solved({"fighter": 1}, {"infantry": 1, "aa_gun": 1}, then=(wave,))
    assert found.attacker.ipc_loss == approx(7 + 3 / 8 * 7)


def test_a_battleship_is_mended_between_attacks():
    battle = ({"submarine": 1}, {"battleship": 1}, "third.two-hit-battleships")
    once = solved(*battle).attacker_wins
    twice = solved(*battle, then=(Wave({"submarine": 1}),)).attacker_wins
    assert twice == approx(1 - (1 - once) ** 2)


def test_artillery_supports_infantry_while_both_are_left():
    # Both hit on 2, so 5 rounds in 9 win. The artillery alone wins 2 battles in 5.
    found = solved({"infantry": 1, "artillery": 1}, {"infantry": 1}, game="europe")
    assert found.capture == approx((15 + 4 * 2 / 5) / 19)


def test_a_destroyer_cancels_the_first_strike():
    found = solved({"submarine": 1}, {"destroyer": 1}, game="europe")
    assert (found.attacker_wins, found.draw) == approx((1 / 4, 1 / 4))


def test_planes_hit_submarines_only_beside_a_destroyer():
    assert solved({"fighter": 1}, {"submarine": 1}, game="europe").standoff == 1
    # Once the submarine has sunk the destroyer, the fighter can do nothing.
    found = solved({"fighter": 1, "destroyer": 1}, {"submarine": 1}, game="europe")
    assert (found.attacker_wins, found.standoff) == approx((9 / 10, 1 / 10))


@pytest.mark.parametrize(
    ("battle", "reason"),
    [
        (WhatIf({}, {"infantry": 1}), "no units"),
        (WhatIf({"aa_gun": 1}, {"infantry": 1}), "can't attack"),
        (WhatIf({"infantry": 501}, {"infantry": 1}), "at most 500"),
        (WhatIf({"infantry": 1}, {"battleship": 1}), "no room on transports"),
        (WhatIf({"battleship": 1}, {"infantry": 1}), "only by landing"),
        (WhatIf({"fighter": 1}, {}, raid=True), "Only bombers"),
        (WhatIf({"armor": 1}, {"armor": 1}, attacker="uk", defender="usa"), "opposite sides"),
        (WhatIf({"armor": 1}, {"armor": 1}, then=(Wave({"carrier": 1}),)), "second attack"),
    ],
)
def test_battles_that_cannot_be_are_refused(battle, reason):
    with pytest.raises(Refused, match=reason):
        odds(under(), battle)
