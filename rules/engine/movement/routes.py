"""Finding the way: the routes and sea crossings worth trying, best first."""

from collections.abc import Iterator

from rules.engine.actions import Refused
from rules.engine.combat.guns import gun_against
from rules.engine.movement.loading import ships_for, wake
from rules.engine.movement.transports import Crossing, check_crossing
from rules.engine.movement.travel import Path, exits, halted, must_stop, paths
from rules.engine.position import Position, remembered
from rules.engine.state import Unit

# What passing through a space weighs against a route. A fee is dearer than one shot at a plane.
NEUTRAL_HAZARD = 3
GUN_HAZARD = 2

Label = tuple[int, int, int, Path]  # hazard, movement, captures forgone, path


def _hazard(pos: Position, unit: Unit, space: str) -> int:
    if not pos.attacking or pos.kind(unit).domain != "air":
        return 0
    if pos.neutral(space):
        return NEUTRAL_HAZARD
    return GUN_HAZARD if gun_against(pos, unit.owner, space) else 0


def _explore(pos: Position, unit: Unit, start: Label) -> dict[str, list[Label]]:
    """Every route on from `start` that no other beats on both hazard and length."""
    budget, blitzes = pos.moves_left(unit), pos.kind(unit).blitzes
    found: dict[str, list[Label]] = {}
    layer = [start]
    while layer:
        steps: list[Label] = []
        for hazard, used, forgone, path in layer:
            here = path[-1]
            if used >= budget or (len(path) > 1 and must_stop(pos, unit, here)):
                continue
            if len(path) > 1:
                hazard += _hazard(pos, unit, here)
                forgone += blitzes and pos.friendly(unit.owner, here)
            for space, cost in exits(pos, unit, here):
                if used + cost <= budget and space != start[3][-1]:
                    steps.append((hazard, used + cost, forgone, (*path, space)))
        layer = []
        for label in sorted(steps):
            rivals = found.setdefault(label[3][-1], [])
            if not any(r[0] <= label[0] and r[1] <= label[1] for r in rivals):
                rivals.append(label)
                layer.append(label)
    return found


@remembered
def routes(pos: Position, unit: Unit, via: Path) -> dict[str, list[Path]]:
    """For each space in reach, routes through the waypoints: safest first, then shorter ones."""
    if halted(pos, unit):
        return {}
    starts: list[Label] = [(0, 0, 0, (unit.space,))]
    for waypoint in via:
        starts = [on for s in starts for on in _explore(pos, unit, s).get(waypoint, [])]
    found: dict[str, list[Label]] = {via[-1]: list(starts)} if via and starts else {}
    for start in starts:
        for space, labels in _explore(pos, unit, start).items():
            found.setdefault(space, []).extend(labels)
    return {space: [label[3] for label in sorted(labels)] for space, labels in found.items()}


def direct_path(pos: Position, unit: Unit, target: str, via: Path) -> Path | None:
    """The shortest way that suits the unit, whatever the rules say: for explaining a refusal."""
    domain = pos.kind(unit).domain
    path: Path = (unit.space,)
    for goal in (*via, target):
        found = {path[-1]: path}
        queue = [path[-1]]
        for origin in queue:  # grows as it is read
            for space in pos.spaces[origin].borders:
                suits = domain == "air" or pos.spaces[space].sea == (domain == "sea")
                if suits and space not in found:
                    found[space] = (*found[origin], space)
                    queue.append(space)
        if goal not in found:
            return None
        path = found[goal]
    return path


@remembered
def _sailings(pos: Position, ship: Unit) -> list[Path]:
    return paths(pos, ship) if ship.owner in pos.state.turn else [(ship.space,)]


@remembered
def voyages(pos: Position, unit: Unit, via: Path) -> dict[str, list[Crossing]]:
    """For each destination, the crossings that might take a land unit there, best first."""
    found: dict[str, list[Crossing]] = {}
    shore = pos.spaces[unit.space].borders
    ships = pos.find([unit.aboard]) if unit.aboard else ships_for(pos, unit.owner, unit.kind)
    for ship in ships:
        if not unit.aboard and not _calls_at(pos, ship, unit.space):
            continue
        for sail in _sailings(pos, ship):
            whole = wake(ship)[:-1] + sail
            calls = [z for z in whole if z in shore and not pos.contested(unit.owner, z)]
            calls = calls or [z for z in whole if z in shore]
            if not (unit.aboard or calls) or not all(zone in whole for zone in via):
                continue
            pickup = None if unit.aboard else calls[-1]
            for target, coast in _ends(pos, sail[-1]):
                if target != unit.space:
                    found.setdefault(target, []).append(
                        Crossing(ship, (unit,), sail, pickup, coast)
                    )
    for options in found.values():
        options.sort(key=lambda voyage: voyage_cost(pos, voyage))
    return found


def _calls_at(pos: Position, ship: Unit, territory: str) -> bool:
    zones = {*wake(ship), *(sail[-1] for sail in _sailings(pos, ship))}
    return not zones.isdisjoint(pos.spaces[territory].borders)


def _ends(pos: Position, zone: str) -> Iterator[tuple[str, str | None]]:
    yield zone, None
    yield from ((space, space) for space in pos.spaces[zone].borders if not pos.spaces[space].sea)


def voyage_cost(pos: Position, voyage: Crossing) -> tuple[bool, int, bool]:
    """Avoid a sea battle, then sail as little as can be, then top up a ship already used."""
    ship = voyage.ship
    fight = len(voyage.sail) > 1 and pos.contested(ship.owner, voyage.sail[-1])
    return fight, len(voyage.sail), not ship.unloaded


def legal_voyages(pos: Position, unit: Unit, target: str, via: Path) -> Iterator[Crossing]:
    """Each ship's best legal crossing to a destination."""
    settled = set()
    for voyage in voyages(pos, unit, via).get(target, ()):
        if voyage.ship.id not in settled:
            try:
                check_crossing(pos, voyage)
            except Refused:
                continue
            settled.add(voyage.ship.id)
            yield voyage
