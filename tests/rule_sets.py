"""Random sets of house rules, and games to try them in."""

from random import Random

from msgspec.structs import replace

from rules.editions import rule_set
from rules.engine.game import Game
from rules.engine.position import Position
from rules.engine.turn import phases
from rules.files.setups import read_setup
from rules.optional.catalogue import choose, rule_named, why_they_clash, with_needs
from rules.optional.offering import why_not
from rules.optional.packs import rule_ids
from tests.random_play import scrambled_game


def offered(edition):
    return [id for id in rule_ids() if not why_not(rule_named(id), edition)]


def random_rule_set(rng, share=1.0, edition="classic"):
    """With a share of 1, a set to which no further rule can be added."""
    chosen, ids = [], offered(edition)
    for id in rng.sample(ids, len(ids)):
        clash = any(why_they_clash(new, old) for new in with_needs([id]) for old in chosen)
        if rng.random() < share and not clash:
            chosen = with_needs([*chosen, id], edition=edition)
    return chosen


def largest_rule_set():
    return max((random_rule_set(Random(seed)) for seed in range(30)), key=len)


def game_under(ids, rng):
    """A new game, or a scrambled late one in which powers hold many of the technologies."""
    if rng.random() < 0.3:
        return read_setup(f"base: classic\nseed: {rng.randrange(1000)}", rules=list(ids))
    return switched_on(scrambled_game(rng), ids, rng)


def switched_on(late, ids, rng):
    """A game at the start of a turn, as if it had had these rules."""
    rules = rule_set(late.rules.board, late.rules.edition, choose({id: {} for id in ids}))
    known = {
        power: tuple(id for id in rules.technologies if rng.random() < 0.5)
        for power in rules.board.powers
    }
    state = replace(late.state, technologies=known, round=max(late.state.round, 5))
    return Game(rules, replace(state, phase=phases(Position(rules, state))[0].id))
