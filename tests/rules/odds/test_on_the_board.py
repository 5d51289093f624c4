"""Planned attacks, battles in progress, and threats."""

import pickle

import pytest
from pytest import approx

from rules.engine.actions import Choose, EndPhase, Fight, Refused
from rules.engine.game import Game
from rules.engine.movement.plans import plan
from rules.files.saves import restore, snapshot
from rules.files.sources import open_source
from rules.odds import Attack, Tactics, WhatIf, estimates, next_turn, odds, odds_at_once, threats
from rules.odds.threats import search
from tests.rule_sets import largest_rule_set
from tests.rules.tables import drag, pick, table


def duel(**more):
    units = {"karelia": {"ussr": {"infantry": 2}}, "ukraine": {"germany": {"infantry": 1}}}
    return table(units=units | more)


def test_a_drag_is_weighed_before_it_is_made():
    game = duel()
    drag(game, pick(game, "karelia", infantry=1), "ukraine")
    assert odds_at_once(game.position, Attack("ukraine")).capture == approx(1 / 4)
    more = plan(game.position, pick(game, "karelia"), "ukraine").moves
    # Of 108 rolls, 33 hit, 25 lose a man and leave one against one, and 50 are rolled again.
    found = odds_at_once(game.position, Attack("ukraine", moves=tuple(more)))
    assert found.capture == approx((33 + 25 / 4) / 58)


def test_no_attack_has_no_odds():
    with pytest.raises(Refused, match="No attack on Ukraine"):
        odds(duel().position, Attack("ukraine"))


def test_walking_into_empty_land_is_certain():
    game = duel(ukraine={})
    drag(game, pick(game, "karelia"), "ukraine")
    assert odds(game.position, Attack("ukraine")).capture == 1


def test_a_gun_on_the_way_counts():
    units = {
        "karelia": {"ussr": {"bomber": 1}},
        "eastern-europe": {"germany": {"aa_gun": 1}},
        "germany": {"germany": {"infantry": 1}},
    }
    game = table(units=units)
    drag(game, pick(game, "karelia"), "germany", "eastern-europe")
    found = odds(game.position, Attack("germany"))
    assert found.exact and found.attacker_wins == approx(5 / 6 * (4 / 9) / (7 / 9))


def test_a_raid_is_limited_by_the_victims_cash_and_apart_from_the_battle():
    units = {
        "united-kingdom": {"uk": {"bomber": 2}},
        "germany": {"germany": {"infantry": 1, "factory": 1}},
    }
    game = table("uk", units=units, money={"germany": 3})
    drag(game, pick(game, "united-kingdom", bomber=1), "germany", "north-sea-sz", "baltic-sz")
    way = ("germany", "north-sea-sz", "baltic-sz")
    drag(game, pick(game, "united-kingdom"), *way, mission="raid")
    raid = odds(game.position, Attack("germany", mission="raid"))
    assert raid.damage == approx({1: 1 / 6, 2: 1 / 6, 3: 4 / 6})
    assert odds(game.position, Attack("germany")).attacker_wins == approx(4 / 7)


def test_a_landing_waits_on_its_sea_battle():
    units = {
        "united-kingdom": {"uk": {"infantry": 1}},
        "north-sea-sz": {"uk": {"transport": 1, "battleship": 1}},
        "baltic-sz": {"germany": {"transport": 1}},
        "germany": {},
    }
    game = table("uk", units=units)
    drag(game, pick(game, "north-sea-sz", battleship=1), "baltic-sz")
    drag(game, pick(game, "united-kingdom"), "germany")
    # The loaded transport is still the cheaper loss.
    assert odds(game.position, Attack("germany")).capture == approx(10 / 13)
    game.push(EndPhase())
    assert odds(game.position, Attack("germany")).capture == approx(10 / 13)


def test_a_battle_in_progress():
    game = duel(karelia={"ussr": {"infantry": 1, "armor": 1}})
    drag(game, pick(game, "karelia"), "ukraine")
    game.push(EndPhase())
    game.load_dice([6, 6, 1])
    game.push(Fight("ukraine"))
    # The armor will be left against the infantry: 2 wins, 1 draw and 1 defeat in 4.
    assert game.state.decision.topic == "casualties"
    assert odds(game.position, Attack("ukraine")).capture == approx(1 / 2)
    (armor,) = pick(game, "ukraine", armor=1)
    game.push(Choose("lose", (armor.id,)))
    assert game.state.decision.topic == "retreat"
    assert odds(game.position, Attack("ukraine")).capture == approx(1 / 4)


def test_a_battle_in_which_the_defender_has_yet_to_fire():
    game = duel(karelia={"ussr": {"armor": 1}}, ukraine={"germany": {"infantry": 1, "armor": 1}})
    drag(game, pick(game, "karelia"), "ukraine")
    game.push(EndPhase())
    game.load_dice([1, 6, 6])  # the last two are the defender's, and must not be foreseen
    game.push(Fight("ukraine"))
    assert odds(game.position, Attack("ukraine")).capture == approx(4 / 9 * 1 / 2)


def test_long_work_is_not_done_at_once():
    pos = duel().position
    huge = WhatIf({"infantry": 90, "armor": 60}, {"infantry": 150})
    assert odds_at_once(pos, huge) is None
    assert [found.exact for found in estimates(pos, huge)] == [True]


def test_questions_and_answers_can_go_to_another_process():
    game = open_source("classic", largest_rule_set())
    battle = WhatIf({"infantry": 2}, {"infantry": 1})
    save, question = pickle.loads(pickle.dumps((snapshot(game), battle)))
    found = odds(restore(save, "odds").position, question, battles=20)
    assert pickle.loads(pickle.dumps(found)) == odds(game.position, battle, battles=20)


def bare(**units):
    """The USSR to move, on a board that has no other units."""
    empty = {space: {} for space in table().state.units}
    return table(units=empty | {k.replace("_", "-"): v for k, v in units.items()}).position


def test_threats_count_only_what_can_come():
    pos = bare(
        karelia={"ussr": {"infantry": 1}},
        ukraine={"germany": {"infantry": 1}},
        germany={"germany": {"infantry": 5, "armor": 1, "fighter": 1}},
    )
    found = {threat.space: threat for threat in threats(pos, "ussr")}
    assert found.keys() == {"karelia", "caucasus"}
    assert found["karelia"].units == {"infantry": 1, "armor": 1, "fighter": 1}
    assert found["caucasus"].odds.capture == 1
    enemy = next_turn(pos, "germany")
    Game(enemy.rules, enemy.state).push(*found["karelia"].moves, EndPhase())


def test_a_threat_by_sea_is_limited_by_its_transports():
    pos = bare(
        karelia={"ussr": {"infantry": 1}},
        germany={"germany": {"infantry": 5}},
        baltic_sz={"germany": {"transport": 1}},
        north_sea_sz={"germany": {"battleship": 1}},
    )
    threat = next(threat for threat in threats(pos, "ussr") if threat.space == "karelia")
    assert (threat.units, threat.support) == ({"infantry": 2}, {"transport": 1, "battleship": 1})
    assert threat.odds.capture == approx(2 / 3 + 1 / 3 * (33 + 25 / 4) / 58)


def test_a_threat_counts_troops_that_could_be_dropped():
    empty = {space: {} for space in table().state.units}
    units = empty | {"germany": {"germany": {"infantry": 1, "bomber": 1}}}
    pos = table(units=units, rules=["tmi.paratroopers"], round=3).position
    threat = next(threat for threat in threats(pos, "ussr") if threat.space == "karelia")
    assert threat.units["infantry"] == 1 and threat.odds.capture == 1


def test_sampled_threats_all_come_roughly_before_any_is_sharpened():
    mixed = {"infantry": 1, "armor": 1}
    units = {space: {} for space in table().state.units} | {"ukraine": {"germany": mixed}}
    units |= {space: {"ussr": mixed} for space in ("karelia", "caucasus")}
    pos = table(units=units, rules=["realism.combat-losses"]).position
    found = [threat for threat in search(pos, "ussr") if threat and not threat.odds.exact]
    assert {threat.space for threat in found[:2]} == {"karelia", "caucasus"}
    assert [threat.odds.margin <= 0.05 for threat in found] == [False, False, True, True]


def test_a_landing_follows_the_tactics_of_its_own_sea_battle():
    units = {
        "karelia": {"ussr": {"infantry": 1}},
        "north-sea-sz": {"ussr": {"transport": 1, "battleship": 1, "infantry": 1}},
        "baltic-sz": {"germany": {"transport": 1}},
        "eastern-europe": {},
    }
    game = table(units=units)
    drag(game, pick(game, "north-sea-sz"), "eastern-europe")
    # The transport is lost, with its troops, to any hit before the battle ends: 2/3 * 5/6 in 13/18.
    assert odds(game.position, Attack("eastern-europe")).capture == approx(10 / 13)
    shield = {"baltic-sz": Tactics(attacker_order=("battleship",))}
    found = odds(game.position, Attack("eastern-europe", at_sea=shield))
    assert found.capture == approx(12 / 13)


def test_troops_that_come_overland_fight_though_the_landing_is_sunk():
    attack, defend = {"infantry": 1, "transport": 1}, {"infantry": 1, "battleship": 1}
    assert odds(duel().position, WhatIf(attack, defend)).capture == 0
    found = odds(duel().position, WhatIf(attack, defend, overland={"infantry": 1}))
    assert found.capture == approx(1 / 4)


def test_a_what_if_between_powers_at_peace_has_no_figure():
    pos, one = table(rules=["max.non-aggression-pact"]).position, {"infantry": 1}
    with pytest.raises(Refused, match="not at war"):
        odds(pos, WhatIf(one, one, attacker="japan", defender="ussr"))
