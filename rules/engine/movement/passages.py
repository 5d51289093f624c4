"""Finding troops a passage by air or by ferry."""

from collections.abc import Container, Iterator, Sequence

from rules.engine.actions import Move, Refused
from rules.engine.hooks import Rule
from rules.engine.movement.airfields import NOTHING, needs_deck
from rules.engine.movement.airlifts import Flight, check_flight, grounded, lifts
from rules.engine.movement.bars import halted
from rules.engine.movement.distances import spans
from rules.engine.movement.ferries import as_ferry, check_ferry, ferry_routes
from rules.engine.movement.holds import holds
from rules.engine.movement.redeploying import redeployment
from rules.engine.movement.routes import direct_path, routes, routes_to
from rules.engine.movement.travel import Path, travelled
from rules.engine.position import Position, remembered
from rules.engine.referee import vetoed
from rules.engine.state import FLOWN_HOME, Unit


def fresh(pos: Position, unit: Unit) -> bool:
    """Whether this is a land unit ashore that has its whole move before it."""
    if pos.kind(unit).domain != "land" or unit.aboard or unit.route:
        return False
    return not (halted(pos, unit) or redeployment(pos, unit))


def carries(pos: Position, plane: Unit, unit: Unit) -> bool:
    together = unit.space == (plane.route[0] if plane.route else plane.space)
    able = (lift for lift in lifts(pos, plane) if not lift.not_yet and (lift.anywhere or together))
    return any(holds(pos, way.loads, [unit.kind]) for way in able) and not grounded(pos, unit)


@remembered
def on_call(pos: Position, power: str, space: str) -> list[Unit]:
    """The planes that may serve troops which were picked up without one, handiest first."""
    if not pos.rules.answering[Rule.lifts]:
        return []
    away = spans(pos, space)
    planes = [
        plane
        for plane in pos.forces(power)
        if pos.kind(plane).domain == "air" and lifts(pos, plane)
        if space in plane.route or comes(pos, plane)
    ]
    return sorted(planes, key=lambda plane: (space not in plane.route, away[plane.space]))


def comes(pos: Position, plane: Unit) -> bool:
    """No plane is called off an attack, or out again once it is home."""
    free = not plane.route if pos.attacking else FLOWN_HOME not in plane.marks
    return free and any(lift.anywhere for lift in lifts(pos, plane))


def _flights(
    pos: Position, plane: Unit, troops: tuple[Unit, ...], via: Path, goal: str | None, held: bool
) -> Iterator[Flight]:
    """Those worth trying, best first. `held` says that the plane was picked up too."""
    start, route = troops[0].space, plane.route
    for board in () if held else (i for i, space in enumerate(route) if space == start):
        for drop in range(board + 1, len(route)):
            if goal in (None, route[drop]) and all(s in route[board : drop + 1] for s in via):
                yield Flight(plane, troops, route[board : drop + 1], flown=True)
    if not (held or comes(pos, plane)) or spans(pos, start)[plane.space] >= pos.moves_left(plane):
        return
    stops = via if plane.space == start else (start, *via)
    found = {goal: routes_to(pos, plane, stops, goal)} if goal else routes(pos, plane, stops)
    for target, paths in found.items():
        for path in paths if target != start else ():
            board = path.index(start)
            yield Flight(plane, troops, path[board:], path[: board + 1] if board else ())


def _bar(pos: Position, flight: Flight) -> Refused | None:
    try:
        check_flight(pos, flight)
    except Refused as refusal:
        return refusal.with_traceback(None)
    return vetoed(pos, flight.as_move())


def by_air(
    pos: Position, planes: Sequence[Unit], unit: Unit, via: Path, held: bool, among: Container[str]
) -> dict[str, Path | None]:
    """Those of these territories to which one of the planes can fly a unit.

    With each goes the way there, or None if the plane would then depend on a carrier.
    """
    found: dict[str, Path | None] = {}
    for plane in {(pos.likeness(plane), plane.route): plane for plane in planes}.values():
        for flight in _flights(pos, plane, (unit,), via, None, held):
            end = flight.path[-1]
            if end in found or end not in among or pos.spaces[end].sea:
                continue
            # Half the map is ruled out by the phase, and that is quicker seen than judged.
            if pos.attacking:
                suits = not pos.was_friendly(unit.owner, end)
            else:
                suits = pos.friendly(unit.owner, end)
            if suits and not _bar(pos, flight):
                way = flight.ahead
                after = travelled(pos, plane, way) if way else plane
                found[end] = None if needs_deck(pos, after, NOTHING) else (*way, end)
    return found


def flight_to(
    pos: Position, plane: Unit, troops: tuple[Unit, ...], target: str, via: Path, held: bool
) -> Move | Refused | None:
    """The best legal flight, or why the most obvious is not; None if there is none to try."""
    refusal = None
    for flight in _flights(pos, plane, troops, via, target, held):
        if not (bar := _bar(pos, flight)):
            return flight.as_move()
        refusal = refusal or bar
    if held and not refusal and (path := direct_path(pos, plane, target, via)):
        return _bar(pos, Flight(plane, troops, path))
    return refusal


def ferry_to(
    pos: Position, troops: Sequence[Unit], target: str, via: Path
) -> Move | Refused | None:
    """A legal crossing, or why there is none; None if no ferry plies there."""
    refusal = None
    for path in ferry_routes(pos, troops[0], via):
        if path[-1] == target:
            try:
                check_ferry(pos, troops, path)
                if veto := vetoed(pos, move := as_ferry(troops, path)):
                    raise veto
            except Refused as reason:
                refusal = refusal or reason.with_traceback(None)
            else:
                return move
    return refusal


def by_ferry(pos: Position, unit: Unit, via: Path) -> set[str]:
    coasts = {path[-1] for path in ferry_routes(pos, unit, via)}
    return {coast for coast in coasts if isinstance(ferry_to(pos, [unit], coast, via), Move)}
