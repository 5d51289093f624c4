"""Finding the way: the routes and sea crossings worth trying, best first."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from rules.engine.actions import Refused
from rules.engine.combat.guns import gun_against
from rules.engine.hooks import Rule
from rules.engine.movement.bars import barred, halted, must_stop
from rules.engine.movement.distances import spans
from rules.engine.movement.holds import ships_for, wake
from rules.engine.movement.shortcuts import (
    STRETCHED,
    first_steps,
    last_steps_now,
    leeway,
    link_bar,
    links,
)
from rules.engine.movement.stowage import manifest, may_restow, restowed, starts
from rules.engine.movement.transports import Crossing, check_crossing, has_room
from rules.engine.movement.travel import Path, exits, paths
from rules.engine.position import Position, remembered
from rules.engine.state import Unit

# What passing through a space weighs against a route. A fee is dearer than one shot at a plane.
NEUTRAL_HAZARD = 3
GUN_HAZARD = 2

Label = tuple[int, int, int, Path]  # hazard, movement, captures forgone, path


class Leg(NamedTuple):
    ships: list[Unit]  # all alike
    sail: Path
    pickup: str | None


def _hazard(pos: Position, unit: Unit, space: str) -> int:
    if pos.kind(unit).domain != "air":
        return 0
    if pos.attacking and pos.neutral(space):
        return NEUTRAL_HAZARD
    awake = pos.attacking or pos.rules.answering[Rule.guns_awake]
    return GUN_HAZARD if awake and gun_against(pos, unit.owner, space) else 0


def _explore(pos: Position, unit: Unit, start: Label, goal: str | None) -> dict[str, list[Label]]:
    """Every route on from `start` that no other beats on both hazard and length."""
    budget, blitzes = pos.moves_left(unit), pos.kind(unit).blitzes
    ways, origin = exits(pos, unit.owner, unit.kind), start[3][-1]
    to_go = spans(pos, goal) if goal else {}
    first, last = first_steps(pos, unit), last_steps_now(pos, unit)
    farthest = budget + bool(last)
    found: dict[str, list[Label]] = {}
    layer = [start]
    while layer:
        steps: dict[tuple[str, int], Label] = {}
        for hazard, used, forgone, path in layer:
            here = path[-1]
            spent = used >= budget and here not in ways.free and here not in last
            if spent or used > budget or (len(path) > 1 and must_stop(pos, unit, here)):
                continue
            if len(path) > 1:
                hazard += _hazard(pos, unit, here)
                forgone += blitzes and pos.friendly(unit.owner, here)
            for space, cost in ways[here].items():
                length = used if len(path) == 1 and space in first else used + cost
                if length + to_go.get(space, 0) > farthest or space == origin:
                    continue
                if length > budget and space not in last.get(here, ()):
                    continue
                for rival in found.get(space, ()):
                    if rival[0] <= hazard and rival[1] <= length:
                        break
                else:
                    label = (hazard, length, forgone, (*path, space))
                    steps[space, length] = min(label, steps.get((space, length), label))
        layer = list(steps.values())
        for label in layer:
            found.setdefault(label[3][-1], []).append(label)
    return found


@remembered
def routes(pos: Position, unit: Unit, via: Path) -> dict[str, list[Path]]:
    """For each space in reach, routes through the waypoints: safest first, then shorter ones."""
    return _routes(pos, unit, via, None)


@remembered
def routes_to(pos: Position, unit: Unit, via: Path, goal: str) -> list[Path]:
    return _routes(pos, unit, via, goal).get(goal, [])


def _routes(pos: Position, unit: Unit, via: Path, goal: str | None) -> dict[str, list[Path]]:
    if halted(pos, unit):
        return {}
    starts: list[Label] = [(0, 0, 0, (unit.space,))]
    for waypoint in via:
        starts = [on for s in starts for on in _explore(pos, unit, s, waypoint).get(waypoint, [])]
    found: dict[str, list[Label]] = {via[-1]: list(starts)} if via and starts else {}
    for start in starts:
        for space, labels in _explore(pos, unit, start, goal).items():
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
            linked = links(pos.rules).get(origin, {}).items()
            far = (end for end, link in linked if not link_bar(pos, unit, link, False))
            for space in (*pos.spaces[origin].borders, *far):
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


def _stretch(pos: Position, ship: Unit) -> int:
    return leeway(pos, ship) + (STRETCHED in ship.marks)


@remembered
def _ships_near(pos: Position, power: str, kind: str, territory: str) -> list[Unit]:
    """The ships that have called, or may be able to call, at a coast in this phase."""
    away = spans(pos, territory)
    return [
        ship
        for ship in ships_for(pos, power, kind)
        if away[ship.space]
        <= 1 + (pos.movement(ship) + _stretch(pos, ship)) * (ship.owner in pos.state.turn)
    ]


@remembered
def _legs(pos: Position, unit: Unit, via: Path) -> dict[str, list[Leg]]:
    """For each zone, the ways in which ships might bring a land unit there."""
    if unit.aboard:
        return _legs_of(pos, unit, via, pos.find([unit.aboard]))
    return _legs_of(pos, unit, via, _ships_near(pos, unit.owner, unit.kind, unit.space))


@remembered
def spare_legs(pos: Position, unit: Unit, via: Path) -> dict[str, list[Leg]]:
    """The same for the ships that another deal of this phase's cargo might set free."""
    if unit.aboard:
        zones = starts(pos, unit)
        ships = [s for s in ships_for(pos, unit.owner, unit.kind) if s.space in zones]
    else:
        ships = _ships_near(pos, unit.owner, unit.kind, unit.space)
    return _legs_of(pos, unit, via, [s for s in ships if may_restow(pos, s, unit)], freed=True)


def _legs_of(
    pos: Position, unit: Unit, via: Path, fleet: list[Unit], freed: bool = False
) -> dict[str, list[Leg]]:
    found: dict[str, list[Leg]] = {}
    shore = None if unit.aboard else unit.space
    fleets: dict[object, list[Unit]] = {}
    for ship in fleet:
        # Ships that look alike may differ in what they have carried, and so in what can be freed.
        key = (manifest(pos, ship), ship.id == unit.aboard) if freed else pos.likeness(ship)
        fleets.setdefault((key, ship.route), []).append(ship)
    for ships in fleets.values():
        ship = replace(ships[0], unloaded=()) if freed else ships[0]
        for sail, pickup in _courses(pos, ship, unit.owner, shore, via):
            found.setdefault(sail[-1], []).append(Leg(ships, sail, pickup))
    return found


@remembered
def _courses(
    pos: Position, ship: Unit, power: str, shore: str | None, via: Path
) -> list[tuple[Path, str | None]]:
    """A ship's ways through the waypoints, each with the zone where troops on a shore board."""
    found, sailed = [], wake(ship)[:-1]
    borders = pos.spaces[shore].borders if shore else ()
    for sail in _sailings(pos, ship):
        whole = sailed + sail
        calls = [zone for zone in whole if zone in borders]
        if (calls or not shore) and all(zone in whole for zone in via):
            calls.sort(key=lambda zone: not pos.contested(power, zone))
            found.append((sail, calls[-1] if shore else None))
    return found


def shores(pos: Position, unit: Unit, via: Path) -> set[str]:
    """The zones and coasts to which a ship might take a land unit."""
    zones = {*_legs(pos, unit, via), *spare_legs(pos, unit, via)}
    coasts = {s for zone in zones for s in pos.spaces[zone].borders if not pos.spaces[s].sea}
    return {*zones, *coasts} - {unit.space}


def _voyages(
    pos: Position, unit: Unit, target: str, legs: dict[str, list[Leg]]
) -> list[tuple[Crossing, Leg]]:
    coast = None if pos.spaces[target].sea else target
    if not legs or target == unit.space:
        return []
    found = [
        (Crossing(leg.ships[0], (unit,), leg.sail, leg.pickup, coast), leg)
        for zone in (pos.spaces[target].borders if coast else (target,))
        for leg in legs.get(zone, ())
    ]
    return sorted(found, key=lambda voyage: voyage_cost(pos, voyage[0]))


def voyages(pos: Position, unit: Unit, target: str, via: Path) -> list[Crossing]:
    """The crossings that might take a land unit to a destination, best first."""
    return [crossing for crossing, _ in _ranked(pos, unit, target, via)]


def voyage_cost(pos: Position, voyage: Crossing) -> tuple[bool, int, bool]:
    """Avoid a sea battle, then sail as little as can be, then top up a ship already used."""
    ship = voyage.ship
    fight = len(voyage.sail) > 1 and pos.contested(ship.owner, voyage.sail[-1])
    return fight, len(voyage.sail), not ship.unloaded


@remembered
def _ranked(pos: Position, unit: Unit, target: str, via: Path) -> list[tuple[Crossing, Leg]]:
    return _voyages(pos, unit, target, _legs(pos, unit, via))


@remembered
def _legal(pos: Position, voyage: Crossing) -> bool:
    try:
        check_crossing(pos, voyage)
    except Refused:
        return False
    return True


def legal_voyages(pos: Position, unit: Unit, target: str, via: Path) -> Iterator[Crossing]:
    """Each ship's best legal crossing to a destination."""
    settled = set()
    for voyage, leg in _ranked(pos, unit, target, via):
        if voyage.ship.id in settled or (
            voyage.pickup and not has_room(pos, voyage.ship, unit.kind)
        ):
            continue
        if _legal(pos, voyage):
            settled.add(voyage.ship.id)
            yield from (voyage._replace(ship=ship) for ship in leg.ships)


def spare_voyages(pos: Position, unit: Unit, target: str, via: Path) -> Iterator[Crossing]:
    """The crossings to a destination that are legal once the cargo is dealt again."""
    for voyage, _ in _voyages(pos, unit, target, spare_legs(pos, unit, via)):
        goes = voyage.pickup or voyage.coast or len(voyage.sail) > 1
        if goes and _worth_a_deal(pos, voyage) and restowed(pos, voyage):
            yield voyage


def _worth_a_deal(pos: Position, voyage: Crossing) -> bool:
    """No deal of the cargo opens a coast that is closed to the troops, and that is soon seen."""
    unit, coast = voyage.troops[0], voyage.coast
    if coast and pos.attacking and pos.was_friendly(unit.owner, coast):
        return False
    return not (coast and barred(pos, unit, voyage.sail[-1], coast))
