"""Going further than borders and movement say: links, and free first and last steps."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise

from maps.topology import Link
from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.hooks.movement import FreeSteps
from rules.engine.position import Position, remembered
from rules.engine.ruleset import RuleSet
from rules.engine.state import Unit
from rules.engine.words import counted, listed, side_name

STRETCHED = "stretched"  # marks a unit that has taken its free last step

Steps = Mapping[str, Mapping[str, FreeSteps]]  # by the space left and the space entered
_NONE: Steps = {}
_TRAVELLERS = {"land": "land units", "air": "aircraft", "sea": "ships"}


@lru_cache(maxsize=8)
def links(rules: RuleSet) -> dict[str, dict[str, Link]]:
    """By either end, then the other."""
    found: dict[str, dict[str, Link]] = {}
    for link in rules.board.links:
        for one, other in (link.between, link.between[::-1]):
            found.setdefault(one, {})[other] = link
    return found


def link_between(pos: Position, origin: str, space: str) -> Link | None:
    return links(pos.rules).get(origin, {}).get(space)


def link_bar(pos: Position, unit: Unit, link: Link, attacking: bool) -> Refused | None:
    if pos.kind(unit).domain not in link.domains:
        only = f"to {listed(_TRAVELLERS[domain] for domain in link.domains)}"
    elif link.side and link.side != pos.side(unit.owner):
        only = f"to {side_name(link.side)}"
    elif attacking and not link.combat:
        only = "in the non-combat move"
    else:
        return None
    ends = listed(map(pos.name, link.between))
    return Refused(f"The link between {ends} is open only {only}.", link.clause)


@remembered
def _free(pos: Position, power: str, kind: str, start: str, last: bool) -> Steps:
    unit, found = Unit("", kind, power, start), dict[str, dict[str, FreeSteps]]()
    for rule in pos.rules.answering[Rule.free_steps]:
        for free in rule.free_steps(pos, unit):
            for origin, space in free.steps if free.last == last else ():
                found.setdefault(origin, {})[space] = free
    return found


def first_steps(pos: Position, unit: Unit) -> Mapping[str, FreeSteps]:
    """The spaces that a unit can enter for nothing as it sets out."""
    if unit.route or not pos.rules.answering[Rule.free_steps]:
        return {}
    return _free(pos, unit.owner, unit.kind, unit.space, False).get(unit.space, {})


def last_steps(pos: Position, unit: Unit) -> Steps:
    """The steps with which it may end its non-combat move when its movement has run out."""
    if not pos.rules.answering[Rule.free_steps] or STRETCHED in unit.marks:
        return _NONE
    return _free(pos, unit.owner, unit.kind, unit.route[0] if unit.route else unit.space, True)


def last_steps_now(pos: Position, unit: Unit) -> Steps:
    return _NONE if pos.attacking else last_steps(pos, unit)


def leeway(pos: Position, unit: Unit) -> int:
    """The most that free steps can add to a move in this phase."""
    return bool(first_steps(pos, unit)) + bool(last_steps_now(pos, unit))


def shortcuts_taken(pos: Position, before: Unit, after: Unit) -> Iterator[str]:
    """In words, for a unit as it begins and ends a move."""
    path = after.route[len(before.route[1:]) :]
    if len(path) < 2:
        return
    if free := first_steps(pos, before).get(path[1]):
        yield free.note
    for origin, space in pairwise(path):
        if link := link_between(pos, origin, space):
            ends = f"{pos.name(origin)} to {pos.name(space)}"
            yield f"By the link from {ends}, for {counted(link.cost, 'move')}"
    if STRETCHED in after.marks and (
        free := last_steps(pos, before).get(path[-2], {}).get(path[-1])
    ):
        yield free.note
