"""Random legal games on the joined board, with random toggles, audited after every action.

BRIDGEHEAD_GAMES=200 plays that many longer games, or 100-200 those seeds.
"""

import os
from random import Random

import pytest

from rules.files.setups import read_setup
from rules.optional.packs import rule_ids
from tests.rules.audited_play import play_audited

LONG = os.environ.get("BRIDGEHEAD_GAMES")
SEEDS = range(*map(int, LONG.split("-"))) if LONG else [1]
TOGGLES = [id for id in rule_ids() if id.startswith("joined.")]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_joined_game(seed):
    rng, share = Random(seed), (0, 1, 0.3, 0.6)[seed % 4]
    toggles = [id for id in TOGGLES if rng.random() < share]
    game = read_setup(f"base: europe-pacific\nseed: {seed}", rules=toggles)
    play_audited(game, rng, rounds=5 if LONG else 2)
