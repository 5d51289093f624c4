"""Troops by air: judging and making the flights that rules allow."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.engine.actions import Move, Refused
from rules.engine.capture import enter_neutral
from rules.engine.hooks import Rule
from rules.engine.hooks.movement import DROPPED, Lift
from rules.engine.movement.bars import barred, halted
from rules.engine.movement.flights import check_landings
from rules.engine.movement.holds import holds, in_words
from rules.engine.movement.tolls import require_fees
from rules.engine.movement.travel import Path, travelled
from rules.engine.movement.trips import TICKET, Trip, passengers, trip_of, without_tickets
from rules.engine.position import Position, remembered
from rules.engine.state import FINISHED, FOUGHT, Unit
from rules.engine.table import Table, marked
from rules.engine.words import describe, squads, the

AIRLIFT = "airlift"  # the mission of such a move


class Flight(NamedTuple):
    plane: Unit
    troops: tuple[Unit, ...]
    path: Path  # from the pick-up to the drop
    fetch: Path = ()  # the plane's way to the pick-up
    flown: bool = False  # it has come that way already, and the troops might as well be aboard

    @property
    def ahead(self) -> Path:
        """What the plane has yet to fly."""
        return () if self.flown else self.fetch[:-1] + self.path

    def as_move(self) -> Move:
        ids = tuple(unit.id for unit in self.troops)
        if self.flown:
            return Move(ids, self.path, self.plane.id, mission=AIRLIFT)
        return Move((*ids, self.plane.id), self.path, fetch=self.fetch, mission=AIRLIFT)


@remembered
def lifts(pos: Position, plane: Unit) -> list[Lift]:
    """The ways in which a plane may carry troops. Those that leave it free to fight are first."""
    rules = pos.rules.answering[Rule.lifts] if pos.kind(plane).domain == "air" else ()
    found = (lift for rule in rules for lift in rule.lifts(pos, plane))
    return sorted(found, key=lambda lift: (bool(lift.not_yet), not lift.fights))


def grounded(pos: Position, unit: Unit) -> Refused | None:
    bars = (rule.grounded(pos, unit) for rule in pos.rules.answering[Rule.grounded])
    return next(filter(None, bars), None)


def _trip(pos: Position, flight: Flight, rule: str) -> Trip:
    plane, path = flight.plane, flight.path
    made = trip_of(plane)
    if made and not (flight.flown and made.phase == pos.state.phase):
        raise Refused(f"{the(pos, plane)} has carried its load for this turn.", rule)
    if not flight.flown:
        here = len(plane.route[1:])
        board = here + len(flight.fetch[1:])
        start = 0 if pos.attacking else here
        return Trip(pos.state.phase, rule, start, board, board + len(path) - 1)
    boards = [made.board] if made else range(len(plane.route) if pos.attacking else 0)
    for board in boards:
        drop = made.drop if made else board + len(path) - 1
        if plane.route[board : drop + 1] == path:
            return Trip(pos.state.phase, rule, made.start if made else 0, board, drop)
    raise Refused(f"{the(pos, plane)} has not flown that way.", rule)


def _terms(pos: Position, flight: Flight, lift: Lift) -> Trip:
    """The trip under one rule, or why that rule does not allow it."""
    plane, rule, name = flight.plane, lift.rule, pos.kind(flight.plane).name
    if lift.not_yet:
        raise Refused(lift.not_yet, rule)
    trip, aboard = _trip(pos, flight, rule), passengers(pos, plane)
    if pos.spaces[plane.route[0] if plane.route else plane.space].sea:
        raise Refused(f"A {name} that starts its turn on a carrier carries no troops.", rule)
    if not holds(pos, lift.loads, [unit.kind for unit in (*aboard, *flight.troops)]):
        raise Refused(f"No room: a {name} carries {in_words(pos, lift.loads)}.", rule)
    used = not aboard and (flight.flown or FOUGHT in plane.marks)
    busy = plane.mission or (flight.flown and trip.drop < len(plane.route) - 1)
    if not lift.anywhere and (trip.board or used):
        raise Refused(f"Troops board a {name} only where it starts, before it has moved.", rule)
    if pos.attacking and busy and not lift.fights:
        raise Refused(f"A {name} can't both carry those troops and fight.", rule)
    return trip


def _check_troops(pos: Position, flight: Flight, rule: str) -> None:
    start, end = flight.path[0], flight.path[-1]
    if pos.spaces[start].sea or pos.spaces[end].sea or start == end:
        raise Refused("Troops are flown from one territory to another.", rule)
    for unit in flight.troops:
        if unit.route:
            raise Refused(f"{the(pos, unit)} has moved, and a flight takes a whole move.", rule)
        if refusal := grounded(pos, unit) or halted(pos, unit) or barred(pos, unit, start, end):
            raise refusal
        if pos.attacking and pos.was_friendly(unit.owner, end):
            raise Refused(f"{pos.name(end)} is friendly: fly there in the non-combat move.", "C3.1")


def check_flight(pos: Position, flight: Flight) -> tuple[Unit, Lift]:
    """Returns the plane as it would end the move, and the rule that lets it carry its load."""
    plane, refusals = flight.plane, []
    for lift in lifts(pos, plane):
        try:
            trip = _terms(pos, flight, lift)
            break
        except Refused as refusal:
            refusals.append((bool(lift.not_yet), -len(lift.loads), refusal))
    else:
        cannot = Refused(f"{the(pos, plane)} can't carry troops now.")
        raise min(refusals, key=lambda found: found[:2])[2] if refusals else cannot
    _check_troops(pos, flight, lift.rule)
    if not flight.flown:
        plane = marked(travelled(pos, plane, flight.ahead), mission=None)
    unarmed = [FOUGHT] if pos.attacking and not lift.fights else []
    plane = marked(without_tickets(plane), trip.mark, *unarmed)
    end = flight.path[-1]
    if neutrals := frozenset(filter(pos.neutral, (*flight.ahead, end))):
        _require_fees(pos, plane.owner, neutrals - {end}, end)
    check_landings(pos, [plane], neutrals - {end})
    return plane, lift


def _require_fees(pos: Position, power: str, overflown: frozenset[str], end: str) -> None:
    """Overflights and an invasion may be priced apart."""
    require_fees(pos, power, sorted(overflown), troops=False)
    if pos.neutral(end):
        table = Table(pos)
        for space in sorted(overflown):
            enter_neutral(table, power, space, troops=False)
        require_fees(table, power, [end], troops=True)


def fly(table: Table, flight: Flight) -> None:
    plane, lift = check_flight(table, flight)
    power, start, end = plane.owner, flight.path[0], flight.path[-1]
    troops = describe(table, flight.troops)
    text = f"A {table.kind(plane).name} flies {troops} from {table.name(start)}"
    units = squads([*flight.troops, plane])
    table.tell(
        "moved", f"{text} to {table.name(end)}", power=power, space=end, units=units, rule=lift.rule
    )
    marks = (DROPPED, FINISHED, TICKET + plane.id)
    landed = (marked(unit, *marks, space=end, route=(start, end)) for unit in flight.troops)
    table.update([plane, *landed])
    # The troops take their goal, or pay for it, only once the guns have fired.
    for space in flight.ahead[1:]:
        if space != end and table.neutral(space):
            enter_neutral(table, power, space, troops=False)


def deal(
    pos: Position, planes: Sequence[Unit], troops: Sequence[Unit]
) -> tuple[list[tuple[Unit, tuple[Unit, ...]]], list[Unit]]:
    """Each plane's load, and the troops left over. As many planes as can stay free to fight."""

    def loaded(fighting: bool) -> tuple[list[tuple[Unit, tuple[Unit, ...]]], list[Unit]]:
        loads, left = [], list(troops)
        for plane in planes:
            ways = [w for w in lifts(pos, plane) if not w.not_yet and (w.fights or not fighting)]
            room = [load for lift in ways for load in lift.loads]
            kinds, load = [unit.kind for unit in passengers(pos, plane)], []
            for unit in left:
                if holds(pos, room, [*kinds, unit.kind]) and not grounded(pos, unit):
                    kinds.append(unit.kind)
                    load.append(unit)
            if load:
                loads.append((plane, tuple(load)))
                left = [unit for unit in left if unit not in load]
        return loads, left

    dealt = loaded(fighting=True)
    return loaded(fighting=False) if dealt[1] else dealt


def _passing(pos: Position, troops: Sequence[Unit], move: Move) -> Iterator[Unit]:
    """The planes that have flown a move's way, and can take some of its troops."""
    for plane in pos.find([move.ship]) if move.ship else pos.forces(troops[0].owner):
        if plane.route and plane.owner == troops[0].owner and lifts(pos, plane):
            try:
                check_flight(pos, Flight(plane, tuple(troops[:1]), move.path, flown=True))
            except Refused:
                continue
            yield plane


def flights_for(pos: Position, units: Sequence[Unit], move: Move) -> list[Flight]:
    """The flights that a move comes to. Each is still to be judged."""
    troops = [unit for unit in units if pos.kind(unit).domain == "land"]
    if not troops:
        raise Refused("There are no troops to fly.")
    named = [unit for unit in units if lifts(pos, unit)]
    if not (planes := named or list(_passing(pos, troops, move))):
        raise Refused("No plane that can carry those troops goes that way.")
    loads, left = deal(pos, planes, troops)
    carried = {unit.kind for plane, load in loads for unit in load}
    # Kinds that no plane takes go along the ground.
    left = [unit for unit in left if unit.kind in carried or not carried]
    if left:  # overload the last plane, so that the judge gives the reason
        plane, load = loads.pop() if loads else (planes[0], ())
        loads.append((plane, (*load, *left)))
    return [Flight(plane, load, move.path, move.fetch, not named) for plane, load in loads]
