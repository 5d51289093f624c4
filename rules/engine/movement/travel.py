"""Going from space to space under one's own power (C3, C4, C12)."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heappop, heappush
from itertools import pairwise

from msgspec.structs import replace

from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import BOARDED, CAPTURED, FINISHED, FOUGHT, Unit
from rules.engine.words import counted, the

Path = tuple[str, ...]


def halted(pos: Position, unit: Unit) -> Refused | None:
    """Why a unit may not set out from where it stands."""
    kind = pos.kind(unit)
    if not pos.movement(unit):
        return Refused(f"{kind.plural.capitalize()} never move.")
    if CAPTURED in unit.marks:
        return Refused(f"A captured {kind.name} can't move until your next turn.", "C11.2")
    if unit.unloaded:
        return Refused(f"{the(pos, unit)} has unloaded, which ends its turn.", "C6.2")
    if FOUGHT in unit.marks and kind.domain != "air":
        return Refused(f"{the(pos, unit)} has fought or fired this turn.", "C12.1")
    if FINISHED in unit.marks or BOARDED in unit.marks:
        return Refused(f"{the(pos, unit)} has already made its move this turn.", "C3.2")
    if pos.moves_left(unit) <= 0:
        return Refused(f"{the(pos, unit)} has no movement left.")
    return must_stop(pos, unit, unit.space) if unit.route else None


def must_stop(pos: Position, unit: Unit, space: str) -> Refused | None:
    """Why a unit that has entered a space goes no further."""
    kind = pos.kind(unit)
    if kind.domain == "air" or not pos.attacking:
        return None
    if pos.contested(unit.owner, space):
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


def closed_border(pos: Position, unit: Unit, origin: str, space: str) -> Refused | None:
    for rule in pos.rules.answering[Rule.closed_border]:
        if refusal := rule.closed_border(pos, unit, origin, space):
            return refusal
    return None


def border_cost(pos: Position, unit: Unit, origin: str, space: str) -> int:
    cost = 1
    for rule in pos.rules.answering[Rule.border_cost]:
        cost = rule.border_cost(pos, unit, origin, space, cost)
    return cost


def barred(pos: Position, unit: Unit, origin: str, space: str) -> Refused | None:
    """Why a unit may not enter a space from its neighbour in this phase."""
    kind, place = pos.kind(unit), pos.spaces[space]
    if kind.domain == "sea" and not place.sea:
        return Refused("Ships stay at sea.")
    if kind.domain == "land" and place.sea:
        return Refused("Land units need a transport to put to sea.", "C6.1")
    if pos.attacking:
        if kind.fixture and not pos.was_friendly(unit.owner, space):
            return Refused("AA guns never attack, or enter enemy or neutral land.", "C3.5")
    elif pos.neutral(space):
        return Refused(f"Only a combat move may enter or overfly neutral {place.name}.", "C4.1")
    elif kind.domain != "air" and not pos.friendly(unit.owner, space):
        return Refused(f"The enemy holds {place.name}: only a combat move may enter.", "C12.1")
    return closed_border(pos, unit, origin, space)


def require_neighbours(pos: Position, path: Path) -> None:
    if unknown := [space for space in path if space not in pos.spaces]:
        raise Refused(f"There is no space called {unknown[0]}.")
    for origin, space in pairwise(path):
        if space not in pos.spaces[origin].borders:
            raise Refused(f"{pos.name(origin)} does not border {pos.name(space)}.")


def travelled(pos: Position, unit: Unit, path: Path) -> Unit:
    """The unit as it would be at the end of a path. Refuses a path that it can't take."""
    if refusal := halted(pos, unit):
        raise refusal
    cost = 0
    for index, (origin, space) in enumerate(pairwise(path)):
        if refusal := (index and must_stop(pos, unit, origin)) or barred(pos, unit, origin, space):
            raise refusal
        cost += border_cost(pos, unit, origin, space)
    if cost > (left := pos.moves_left(unit)):
        can = f"{the(pos, unit)} can move {counted(left, 'more space' if unit.spent else 'space')}"
        rule = "C5.1" if pos.kind(unit).domain == "air" else ""
        raise Refused(f"{can}, and that is {cost}.", rule)
    route = unit.route[:-1] + path
    return replace(unit, space=path[-1], route=route, spent=unit.spent + cost, aboard=None)


def exits(pos: Position, unit: Unit, origin: str) -> Iterator[tuple[str, int]]:
    """The neighbours that a unit may enter from a space, with the cost of each."""
    domain = pos.kind(unit).domain
    for space in pos.spaces[origin].borders:
        suits = domain == "air" or pos.spaces[space].sea == (domain == "sea")
        if suits and not barred(pos, unit, origin, space):
            yield space, border_cost(pos, unit, origin, space)


def paths(pos: Position, unit: Unit) -> list[Path]:
    """Every way that a ship or land unit can still go, shortest first. Staying put is the first."""
    found: list[tuple[Path, int]] = [((unit.space,), pos.moves_left(unit))]
    if not halted(pos, unit):
        for path, left in found:  # grows as it is read
            if left > 0 and (len(path) == 1 or not must_stop(pos, unit, path[-1])):
                for space, cost in exits(pos, unit, path[-1]):
                    if cost <= left and space not in path:
                        found.append(((*path, space), left - cost))
    return [path for path, _ in found]


def spread(
    starts: Iterable[str], reach: int, onward: Callable[[str], Iterable[tuple[str, int]]]
) -> dict[str, int]:
    """The distance to every space within reach of the nearest start."""
    distances: dict[str, int] = {}
    frontier = [(0, space) for space in sorted(starts)]
    while frontier:
        distance, space = heappop(frontier)
        if space not in distances:
            distances[space] = distance
            if distance < reach:
                for neighbour, cost in onward(space):
                    if neighbour not in distances and distance + cost <= reach:
                        heappush(frontier, (distance + cost, neighbour))
    return distances
