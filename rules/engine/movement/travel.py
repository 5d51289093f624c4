"""Going from space to space under one's own power (C3, C4, C12)."""

from collections.abc import Callable, Container, Iterable, Iterator
from itertools import pairwise

from msgspec.structs import replace

from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.movement.bars import (
    barred,
    halted,
    must_stop,
    shut_out,
)
from rules.engine.movement.distances import free_borders
from rules.engine.movement.shortcuts import (
    STRETCHED,
    first_steps,
    last_steps_now,
    link_bar,
    link_between,
    links,
)
from rules.engine.position import Position, remembered
from rules.engine.state import Unit
from rules.engine.table import marked
from rules.engine.words import counted, the

Path = tuple[str, ...]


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
        return {space: cost for space, cost in near.items() if not shut_out(pos, unit, space)}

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
