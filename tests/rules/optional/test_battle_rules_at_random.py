"""Random battles among the new kinds of unit, which random games seldom bring together."""

import os
from random import Random

import pytest

from rules.engine.actions import Choose, Refused
from rules.engine.combat.forces import pending
from rules.engine.game import Game
from rules.files import saves
from rules.files.setups import read_setup
from tests.rules.audited_play import check_the_board, check_the_books

ALWAYS = "elf.destroyers elf.sub-pens realism.technology max.pilots-over-land max.pilots-over-sea"
MAYBE = """realism.combat-losses club.low-luck third.two-hit-battleships thompson.nasty-subs
    thompson.submersible-subs third.edition tmi.sub-pens"""
LAND = ["infantry", "armor", "heavy_infantry", "heavy_tank", "artillery", "fighter", "bomber"]
SEA = ["submarine", "destroyer", "battleship", "transport"]


def some(rng, kinds):
    return {kind: rng.randint(1, 3) for kind in rng.sample(kinds, rng.randint(1, len(kinds)))}


def any_answer(decision, rng):
    for _ in range(5):
        option = rng.choice(decision.options)
        count = rng.randint(decision.least, decision.most) if option.takes_units else 0
        choice = Choose(option.id, tuple(rng.sample(decision.units, count)))
        try:
            decision.check(choice)
        except Refused:
            continue
        return choice
    return decision.default


@pytest.mark.parametrize("seed", range(int(os.environ.get("BRIDGEHEAD_BATTLES", "10"))))
def test_a_random_battle_ends_with_its_books_in_order(seed):
    rng = Random(seed)
    rules = ALWAYS.split() + [id for id in MAYBE.split() if rng.random() < 0.5]
    rules.append(rng.choice(["realism.artillery", "max.artillery-bombardment"]))
    units = {
        "ukraine": {"uk": some(rng, LAND), "germany": some(rng, LAND)},
        "baltic-sz": {"uk": some(rng, [*SEA, "fighter"]), "germany": some(rng, [*SEA, "sub_pen"])},
    }
    units["baltic-sz"]["germany"]["transport"] = 1
    setup = f"base: classic\nseed: {seed}\nturn: uk\nphase: combat\nunits: {units}"
    game = read_setup(setup, rules=rules)
    while (decision := game.state.decision) or pending(game.position):
        before = game.position
        game.push(any_answer(decision, rng) if decision else pending(game.position)[0])
        check_the_books(before, game.state, game.history[-1])
        check_the_board(game.position)
        if rng.random() < 0.2:
            recent = Game(game.rules, game.state, history=game.history[-1:])
            assert saves.read_save(saves.encode(recent), "the save").state == game.state
        assert len(game.history) < 500
    heavy = (unit for unit in game.position.all_units() if unit.kind.startswith("heavy"))
    assert not any(unit.damage for unit in heavy)
