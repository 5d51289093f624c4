"""Going from space to space under one's own power (C3, C4, C12)."""

from collections.abc import Callable, Container, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.movement.shortcuts import (
    STRETCHED,
    first_steps,
    last_steps_now,
    link_bar,
    link_between,
    links,
)
from rules.engine.position import Position, remembered
from rules.engine.ruleset import RuleSet
from rules.engine.state import BOARDED, CAPTURED, FINISHED, FOUGHT, Unit
from rules.engine.table import marked
from rules.engine.words import counted, the

Path = tuple[str, ...]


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


@lru_cache(maxsize=512)
def _spans(rules: RuleSet, start: str) -> dict[str, int]:
    steps, found, queue = _least_costs(rules), {start: 0}, [start]
    for origin in queue:  # grows as it is read
        for space, cost in steps[origin].items():
            span = found[origin] + cost
            if span < found.get(space, span + 1):
                found[space] = span
                queue.append(space)
    return found


def spans(pos: Position, start: str) -> dict[str, int]:
    """The least movement that could take anything to each space, free steps aside."""
    uneven = free_borders(pos) or pos.board.links
    return _spans(pos.rules, start) if uneven else pos.rules.distances(start)


def held_back(pos: Position, unit: Unit) -> Refused | None:
    for rule in pos.rules.answering[Rule.held_back]:
        if refusal := rule.held_back(pos, unit):
            return refusal
    return None


def halted(pos: Position, unit: Unit) -> Refused | None:
    """Why a unit may not set out from where it stands."""
    kind = pos.kind(unit)
    if not pos.movement(unit):
        return Refused(f"{kind.plural.capitalize()} never move.")
    if refusal := held_back(pos, unit):
        return refusal
    if CAPTURED in unit.marks:
        return Refused(f"A captured {kind.name} can't move until your next turn.", "C11.2")
    if unit.unloaded:
        return Refused(f"{the(pos, unit)} has unloaded, which ends its turn.", "C6.2")
    if FOUGHT in unit.marks and kind.domain != "air":
        return Refused(f"{the(pos, unit)} has fought or fired this turn.", "C12.1")
    if FOUGHT in unit.marks and pos.attacking:
        return Refused(f"{the(pos, unit)} has done its part, and flies home later.", "C3.2")
    if FINISHED in unit.marks or BOARDED in unit.marks:
        return Refused(f"{the(pos, unit)} has already made its move this turn.", "C3.2")
    used_up = pos.moves_left(unit) <= 0 and unit.space not in free_borders(pos)
    if used_up and unit.space not in last_steps_now(pos, unit):
        return Refused(f"{the(pos, unit)} has no movement left.")
    return must_stop(pos, unit, unit.space) if unit.route else None


def slips_past(pos: Position, unit: Unit) -> bool:
    rules = pos.rules.answering[Rule.slips_past]
    return bool(rules) and any(rule.slips_past(pos, unit) for rule in rules)


def lets_by(pos: Position, unit: Unit, space: str) -> bool:
    """Whether enemies there are no bar to this unit."""
    rules = pos.rules.answering[Rule.unopposed]
    return slips_past(pos, unit) or any(rule.unopposed(pos, unit, space) for rule in rules)


def held_up(pos: Position, unit: Unit, space: str) -> Refused | None:
    for rule in pos.rules.answering[Rule.must_stop]:
        if refusal := rule.must_stop(pos, unit, space):
            return refusal
    return None


def must_stop(pos: Position, unit: Unit, space: str) -> Refused | None:
    """Why a unit that has entered a space goes no further."""
    kind = pos.kind(unit)
    if kind.domain == "air":
        return None
    if (refusal := held_up(pos, unit, space)) or not pos.attacking:
        return refusal
    if pos.contested(unit.owner, space) and not lets_by(pos, unit, space):
        if kind.domain == "sea":
            return Refused(f"Ships must stop and fight in {pos.name(space)}.", "C3.6")
        return Refused(f"Land units must stop in {pos.name(space)}, which is defended.", "C3.3")
    # Combat moves are simultaneous, so land counts as it was when the turn began.
    if kind.domain == "land" and not pos.was_friendly(unit.owner, space):
        if space not in pos.state.held:
            return Refused(f"Land units must stop in neutral {pos.name(space)}.", "C3.3")
        if not kind.blitzes:
            return Refused(f"{the(pos, unit)} can't blitz through {pos.name(space)}.", "C3.4")
    return None


def impassable(pos: Position, space: str) -> Refused | None:
    for rule in pos.rules.answering[Rule.impassable]:
        if refusal := rule.impassable(pos, space):
            return refusal
    return None


def closed_border(pos: Position, unit: Unit, origin: str, space: str) -> Refused | None:
    if refusal := impassable(pos, space):
        return refusal
    for rule in pos.rules.answering[Rule.closed_border]:
        if refusal := rule.closed_border(pos, unit, origin, space):
            return refusal
    return None


def barred(pos: Position, unit: Unit, origin: str, space: str) -> Refused | None:
    """Why a unit may not enter a space from its neighbour in this phase."""
    kind, place = pos.kind(unit), pos.spaces[space]
    if kind.domain == "sea" and not place.sea:
        return Refused("Ships stay at sea.")
    if kind.domain == "land" and place.sea:
        return Refused("Land units need a transport to put to sea.", "C6.1")
    link = link_between(pos, origin, space)
    if refusal := link_bar(pos, unit, link, pos.attacking) if link else impassable(pos, space):
        return refusal
    shut = _shut(pos, unit, space)
    # Only a rule can make peace, and it gives the better reason.
    return shut if shut and shut.rule else closed_border(pos, unit, origin, space) or shut


def _shut(pos: Position, unit: Unit, space: str) -> Refused | None:
    kind, place = pos.kind(unit), pos.spaces[space]
    if pos.attacking:
        if kind.fixture and not pos.was_friendly(unit.owner, space):
            return Refused("AA guns never attack, or enter enemy or neutral land.", "C3.5")
        owner = pos.state.owners.get(space) if kind.domain == "land" else None
        if owner and owner not in pos.enemies(unit.owner) and owner not in pos.allies(unit.owner):
            return Refused(f"You are not at war with the owner of {place.name}.")
    elif pos.closed_skies(unit.owner, space) if kind.domain == "air" else pos.neutral(space):
        return Refused(f"Only a combat move may enter or overfly neutral {place.name}.", "C4.1")
    elif kind.domain != "air" and not (
        pos.friendly(unit.owner, space) or lets_by(pos, unit, space)
    ):
        return Refused(f"The enemy holds {place.name}: only a combat move may enter.", "C12.1")
    return None


def require_neighbours(pos: Position, path: Path) -> None:
    if unknown := [space for space in path if space not in pos.spaces]:
        raise Refused(f"There is no space called {unknown[0]}.")
    for origin, space in pairwise(path):
        if space not in pos.spaces[origin].borders and not link_between(pos, origin, space):
            raise Refused(f"{pos.name(origin)} does not border {pos.name(space)}.")


def travelled(pos: Position, unit: Unit, path: Path) -> Unit:
    """The unit as it would be at the end of a path. Refuses a path that it can't take."""
    if refusal := halted(pos, unit):
        raise refusal
    cost, ways, flies = 0, exits(pos, unit.owner, unit.kind), pos.kind(unit).domain == "air"
    for taken, (origin, space) in enumerate(pairwise(path)):
        if taken and not flies and (refusal := must_stop(pos, unit, origin)):
            raise refusal
        if space not in ways[origin]:
            raise barred(pos, unit, origin, space) or Refused(f"{pos.name(space)} is closed.")
        cost += ways[origin][space]
    if len(path) > 1 and path[1] in first_steps(pos, unit):
        cost -= ways[path[0]][path[1]]
    left = pos.moves_left(unit)
    if cost == left + 1 and path[-1] in last_steps_now(pos, unit).get(path[-2], ()):
        unit, cost = marked(unit, STRETCHED), left
    if cost > left:
        can = f"{the(pos, unit)} can move {counted(left, 'more space' if unit.spent else 'space')}"
        rule = "C5.1" if pos.kind(unit).domain == "air" else ""
        raise Refused(f"{can}, and that is {cost}.", rule)
    route = unit.route[:-1] + path
    return replace(unit, space=path[-1], route=route, spent=unit.spent + cost, aboard=None)


def sample(power: str, kind: str) -> Unit:
    """Stands for all of a power's units of a kind."""
    return Unit("", kind, power, "")


class Ways(dict[str, dict[str, int]]):
    """For each space, its neighbours with the cost of each step. Worked out when first asked."""

    def __init__(self, find: Callable[[str], dict[str, int]], free: Container[str]) -> None:
        self._find = find
        self.free = free  # the spaces that may have a step which costs nothing

    def __missing__(self, space: str) -> dict[str, int]:
        ways = self[space] = self._find(space)
        return ways


@remembered
def open_borders(pos: Position, power: str, kind: str) -> Ways:
    """The steps that suit such a unit and that no rule closes, whoever holds the far side."""
    unit, domain, spaces = sample(power, kind), pos.rules.kinds[kind].domain, pos.spaces
    free, linked = free_borders(pos), links(pos.rules)

    def find(origin: str) -> dict[str, int]:
        near: Iterable[str] = spaces[origin].borders
        if domain != "air":
            near = [space for space in near if spaces[space].sea == (domain == "sea")]
        far = {}
        if origin in linked:
            ends = linked[origin].items()
            far = {end: link.cost for end, link in ends if not link_bar(pos, unit, link, False)}
            near = [*near, *far]
        for rule in pos.rules.answering[Rule.impassable]:
            near = [space for space in near if not rule.impassable(pos, space)]
        for rule in pos.rules.answering[Rule.closed_border]:
            near = [space for space in near if not rule.closed_border(pos, unit, origin, space)]
        ways = {space: far.get(space, 1) for space in near}
        for rule in pos.rules.answering[Rule.border_cost]:
            ways = {s: rule.border_cost(pos, unit, origin, s, cost) for s, cost in ways.items()}
        if origin in free:
            ways |= dict.fromkeys(free[origin] & ways.keys(), 0)
        return ways

    return Ways(find, free)


@remembered
def exits(pos: Position, power: str, kind: str) -> Ways:
    """The steps that such a unit may take in this phase."""
    unit, ways = sample(power, kind), open_borders(pos, power, kind)
    anywhere = pos.attacking and pos.kind(unit).domain != "land"
    if anywhere and not pos.board.links:
        return ways

    def find(origin: str) -> dict[str, int]:
        near = ways[origin]
        if pos.attacking and (linked := links(pos.rules).get(origin)):
            near = {s: cost for s, cost in near.items() if s not in linked or linked[s].combat}
        if anywhere:
            return near
        return {space: cost for space, cost in near.items() if not _shut(pos, unit, space)}

    return Ways(find, ways.free)


def paths(pos: Position, unit: Unit) -> list[Path]:
    """Every way that a ship or land unit can still go, shortest first. Staying put is the first."""
    if halted(pos, unit):
        return [(unit.space,)]
    found = _paths(pos, unit.owner, unit.kind, unit.space, pos.moves_left(unit))
    if not (last := last_steps_now(pos, unit)):
        return found
    further = _paths(pos, unit.owner, unit.kind, unit.space, pos.moves_left(unit) + 1)
    within = set(found)
    return [path for path in further if path in within or path[-1] in last.get(path[-2], ())]


@remembered
def _paths(pos: Position, power: str, kind: str, start: str, budget: int) -> list[Path]:
    unit, ways = sample(power, kind), exits(pos, power, kind)
    found: list[tuple[Path, int]] = [((start,), budget)]
    for path, left in found:  # grows as it is read
        able = left > 0 or path[-1] in ways.free
        if able and (len(path) == 1 or not must_stop(pos, unit, path[-1])):
            for space, cost in ways[path[-1]].items():
                if cost <= left and space not in path:
                    found.append(((*path, space), left - cost))
    return [path for path, _ in found]


def spread(start: str, reach: int, ways: Ways, shut: Container[str] = ()) -> Iterator[str]:
    """The spaces within reach, each as soon as a way to it is found. The shut are not entered."""
    distances = {start: 0}
    rings: list[list[str]] = [[start], *([] for _ in range(reach))]
    yield start
    for distance, ring in enumerate(rings):
        for origin in ring:  # grows as it is read, by steps that cost nothing
            if distance == reach and origin not in ways.free:
                continue
            for space, cost in ways[origin].items():
                if distance + cost < distances.get(space, reach + 1) and space not in shut:
                    distances[space] = distance + cost
                    rings[distance + cost].append(space)
                    yield space
