"""How far apart spaces are, whoever holds them."""

from functools import lru_cache

from rules.engine.hooks import Rule
from rules.engine.movement.shortcuts import (
    links,
)
from rules.engine.position import Position
from rules.engine.ruleset import FAR, RuleSet


@lru_cache(maxsize=8)
def _free_borders(rules: RuleSet) -> dict[str, set[str]]:
    free: dict[str, set[str]] = {}
    for rule in rules.answering[Rule.free_borders]:
        for one, other in rule.free_borders(rules.board):
            free.setdefault(one, set()).add(other)
            free.setdefault(other, set()).add(one)
    return free


def free_borders(pos: Position) -> dict[str, set[str]]:
    """The spaces that can be left at no cost, each with the neighbours to which."""
    return _free_borders(pos.rules) if pos.rules.answering[Rule.free_borders] else {}


@lru_cache(maxsize=8)
def _least_costs(rules: RuleSet) -> dict[str, dict[str, int]]:
    """Of the step from each space to each of its neighbours."""
    free, linked = _free_borders(rules), links(rules)
    return {
        origin: {space: int(space not in free.get(origin, ())) for space in facts.borders}
        | {space: link.cost for space, link in linked.get(origin, {}).items()}
        for origin, facts in rules.board.spaces.items()
    }


@lru_cache(maxsize=1024)
def spans_within(rules: RuleSet, start: str, reach: int) -> dict[str, int]:
    """As `spans`, for the nearer spaces only, however large the board is."""
    steps, found, queue = _least_costs(rules), {start: 0}, [start]
    for origin in queue:  # grows as it is read
        for space, cost in steps[origin].items():
            span = found[origin] + cost
            if span < found.get(space, reach + 1):
                found[space] = span
                queue.append(space)
    return found


@lru_cache(maxsize=512)
def _spans(rules: RuleSet, start: str) -> dict[str, int]:
    return rules.with_the_rest(spans_within(rules, start, FAR))


def spans(pos: Position, start: str) -> dict[str, int]:
    """The least movement that could take anything to each space, free steps aside."""
    uneven = free_borders(pos) or pos.board.links
    return _spans(pos.rules, start) if uneven else pos.rules.distances(start)
