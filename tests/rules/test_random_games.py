"""Random legal games, audited after every action.

BRIDGEHEAD_GAMES=200 plays that many long games, or 100-200 those seeds.
"""

import os
from random import Random

import pytest

from rules.engine.state import COMBAT_MOVE, NONCOMBAT_MOVE
from rules.files import saves
from rules.files.journal import Journal, read_journal
from rules.files.setups import read_setup
from tests.random_play import random_actions, random_group, scrambled_game
from tests.rules import audit

LONG = os.environ.get("BRIDGEHEAD_GAMES")
SEEDS = range(*map(int, LONG.split("-"))) if LONG else range(2)


def same(game, other):
    return (game.state, game.history) == (other.state, other.history)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_game_keeps_every_invariant(seed, tmp_path):
    rng = Random(seed)
    game = scrambled_game(rng) if seed % 4 else read_setup(f"base: classic\nseed: {seed}")
    journal = Journal(tmp_path, game)
    last = game.state.round + (4 if LONG else 2)
    while game.state.round < last and not game.state.victory:
        before = game.position
        moving = before.state.phase in (COMBAT_MOVE, NONCOMBAT_MOVE)
        if moving and (group := random_group(before, rng)):
            audit.check_lights(game, group, rng, samples=3 if LONG else 1)
        game.push(*random_actions(game, rng))  # some legal action always remains
        audit.check_entry(before, game)
        journal.record()
        # Each action's own entry reloads; the whole history does so at the end.
        recent = type(game)(game.rules, game.state, history=game.history[-1:])
        assert same(recent, saves.read_save(saves.encode(recent), "the save"))
    journal.close()
    assert same(game, saves.read_save(saves.encode(game), "the save"))
    assert same(game, read_journal(journal.path))
