"""Random legal games under random sets of house rules, audited after every action.

BRIDGEHEAD_RULE_SETS=pairs plays every compatible pair instead, and =200 that many random sets.
"""

import os
from itertools import combinations
from random import Random

import pytest

from rules.files.setups import read_setup
from rules.optional.catalogue import why_they_clash, with_needs
from tests.rule_sets import game_under, offered, random_rule_set
from tests.rules.audited_play import play_audited

LONG = os.environ.get("BRIDGEHEAD_RULE_SETS", "")
NUMBERED = LONG.replace("-", "").isdigit()


def compatible(ids):
    return not any(why_they_clash(*pair) for pair in combinations(with_needs(ids), 2))


if LONG == "pairs":
    SETS = {
        "+".join(pair): pair for pair in combinations(offered("classic"), 2) if compatible(pair)
    }
else:
    SEEDS = range(*map(int, (LONG or "3").split("-")))
    SETS = {str(seed): random_rule_set(Random(seed), (0.3, 0.6, 1)[seed % 3]) for seed in SEEDS}


@pytest.mark.parametrize("name", SETS)
def test_a_random_game_under_house_rules(name):
    rng = Random(name)
    play_audited(game_under(SETS[name], rng), rng, 2 if NUMBERED else 1)


def sets_for(edition, rng):
    """Sets that between them have every rule that the edition offers."""
    untried = set(offered(edition))
    while untried:
        ids = []
        for id in rng.sample(sorted(untried), len(untried)):
            ids += [id] * compatible([*ids, id])
        untried -= set(ids)
        yield ids


@pytest.mark.parametrize("seed", SEEDS if NUMBERED else [0])
@pytest.mark.parametrize("edition", ["europe", "pacific", "europe-pacific"])
def test_every_rule_that_an_edition_offers_can_be_played_in_it(edition, seed):
    rng = Random(seed)
    for ids in sets_for(edition, rng):
        setup = f"base: {edition}\nseed: {seed}\nround: {1 + seed % 2}"
        play_audited(read_setup(setup, rules=ids), rng, 2, None if NUMBERED else 60)
