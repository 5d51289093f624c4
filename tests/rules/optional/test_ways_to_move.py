"""What playing steps can't show: signs, the words of refusals, and the solver for mixed decks."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.hooks.movement import Mission
from rules.engine.matching import Demand, assign
from rules.engine.movement.decks import best_mixed_landings
from rules.engine.movement.plans import destinations, meanings, plan
from rules.engine.position import Position
from rules.engine.ruleset import RuleSet
from rules.files.setups import read_setup

STRAITS = "[tmi.baltic-straits, tmi.turkish-straits, tmi.malacca-strait, tmi.gibraltar-strait]"


def position(setup):
    return read_setup("base: classic\n" + setup).position


def first(pos, space, kind):
    return next(unit for unit in pos.units(space) if unit.kind == kind)


@pytest.mark.parametrize(
    ("power", "texts"),
    [
        ("germany", ["Strait open", "Strait: stop", "Strait open", "Toll 3"]),
        ("uk", ["Strait closed", "Strait: stop", "Strait: stop", "Strait closed"]),
    ],
)
def test_the_straits_show_how_they_stand_for_the_power_on_turn(power, texts):
    pos = position(f"rules: {STRAITS}\nturn: {power}")
    assert [sign.text for rule in pos.rules.optional for sign in rule.signs(pos)] == texts


def test_a_refusal_gives_the_capacity_as_it_stands():
    with pytest.raises(Exception, match="holds 3 infantry, 1 infantry with 1 armor or 1 AA gun"):
        position("""\
rules: [thompson.liberty-ships]
technologies: {germany: [thompson.liberty-ships]}
turn: germany
phase: noncombat-move
play: [{move: {units: {infantry: 4}, path: germany > baltic-sz}}]""")
    pos = position("""\
rules: [thompson.super-flattops]
technologies: {germany: [thompson.super-flattops]}
turn: germany
phase: noncombat-move
units: {baltic-sz: {germany: {carrier: 1}}}
play: [{move: {units: {fighter: 1}, path: germany > baltic-sz}}]""")
    with pytest.raises(Refused, match="holds 3 fighters or 1 bomber"):
        plan(pos, [first(pos, "germany", "bomber")], "baltic-sz")


def test_a_free_canal_lights_the_zones_beyond_it():
    pos = position("rules: [third.one-panama-zone]\nturn: usa\nphase: noncombat-move")
    ship = first(pos, "eastern-usa-sz", "transport")
    assert {"mexico-sz", "peru-sz"} <= destinations(pos, [ship])
    assert len(plan(pos, [ship], "mexico-sz").moves[0].path) == 4


def test_a_rule_may_add_a_mission():
    class Escorts(Rule):
        id = "escorts"

        def missions(self, pos, unit):
            yield Mission("escort", "Escort", "Escort over", "flag", lambda *_: None, fight=False)

    pos = position("phase: combat-move")
    pos = Position(RuleSet(pos.board, "classic", pos.rules.rules, [Escorts()]), pos.state)
    found = meanings(pos, [first(pos, "karelia", "fighter")], "ukraine")
    assert [each.mission and each.mission.label for each in found] == [None, "Escort"]


def test_the_most_planes_of_mixed_kinds_land():
    rng = Random(3)
    hangars = [((2, 0),), ((2, 0), (0, 1)), ((3, 0), (1, 1), (0, 2)), ((1, 0),)]
    for _ in range(300):
        areas = [frozenset(rng.sample("abcd", rng.randint(1, 3))) for _ in range(5)]
        reaches = rng.choices(areas, k=rng.randint(1, 8))
        kinds = [rng.randint(0, 1) for _ in reaches]
        decks = [(rng.choice(hangars), rng.choice(areas)) for _ in range(rng.randint(0, 3))]
        settled = rng.randint(0, len(reaches))
        wants = [Demand(1, [(z, k) for z in r]) for r, k in zip(reaches, kinds, strict=True)]
        ways = []
        for posts in product(*(product(*deck) for deck in decks)):
            room = Counter()
            for load, zone in posts:
                room.update({(zone, kind): places for kind, places in enumerate(load)})
            ways.append(assign(wants, room))
        safe = best_mixed_landings(reaches, kinds, decks, settled)
        assert (sum(safe[:settled]), sum(safe)) == max((sum(w[:settled]), sum(w)) for w in ways)
