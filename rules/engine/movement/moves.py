"""Judging and making a move. Everything that asks whether a move is legal comes here."""

from collections.abc import Sequence

from rules.engine.actions import Move, Refused
from rules.engine.capture import enter_neutral, occupy, require_no_twin
from rules.engine.combat.opposition import opposed
from rules.engine.decisions import Step
from rules.engine.movement.airlifts import AIRLIFT, flights_for, fly
from rules.engine.movement.ferries import FERRY, fare, ferry
from rules.engine.movement.flights import check_landings, seat_own
from rules.engine.movement.loading import crossings_for, squeezed_in
from rules.engine.movement.missions import missions, undertake
from rules.engine.movement.purpose import require_purpose
from rules.engine.movement.redeploying import redeploy, redeployment
from rules.engine.movement.stowage import starts
from rules.engine.movement.tolls import pay, require_cash, require_fees, tolls
from rules.engine.movement.transports import (
    SHIP_NAMED,
    Crossing,
    arrive,
    carry,
    check_crossing,
    cross,
    go_ashore,
    without_waybill,
)
from rules.engine.movement.travel import Path, require_neighbours, travelled
from rules.engine.position import Position
from rules.engine.state import FINISHED, FLOWN_HOME, Unit
from rules.engine.table import Table, marked, step
from rules.engine.words import describe, squads


def arrivals(
    pos: Position, units: Sequence[Unit], path: Path, mission: str | None = None
) -> list[Unit]:
    """Judge each unit by itself. Returns them as they would end the move."""
    arrived = []
    for unit in units:
        moved = undertake(pos, travelled(pos, unit, path), mission)
        if pos.attacking:
            require_purpose(pos, moved, pos.cargo(unit))
        elif pos.kind(unit).domain == "air":
            moved = marked(moved, FLOWN_HOME)
        if pos.kind(unit).fixture:
            require_no_twin(pos, pos.kind(unit), path[-1], sum(u.kind == unit.kind for u in units))
        arrived.append(moved)
    return arrived


def check_travel(
    pos: Position, units: Sequence[Unit], path: Path, mission: str | None = None
) -> list[Unit]:
    """Judge units going under their own power. Returns them as they would end the move."""
    arrived = arrivals(pos, units, path, mission)
    neutrals = frozenset(filter(pos.neutral, path))
    if neutrals:
        require_fees(pos, units[0].owner, path, any(pos.kind(u).troops for u in units))
    require_cash(pos, units[0].owner, tolls(pos, units, path))
    check_landings(pos, arrived, neutrals)
    return arrived


def _movers(pos: Position, action: Move) -> list[Unit]:
    units = pos.find(dict.fromkeys(action.units))
    if not units or len(units) < len(action.units):
        raise Refused("Those units are not on the board.")
    if len(action.path) < 2:
        raise Refused("A move needs a start and a destination.")
    require_neighbours(pos, action.path)
    require_neighbours(pos, action.fetch)
    for owner in {unit.owner for unit in units}:
        pos.on_turn(owner)
    if len({unit.owner for unit in units}) > 1:
        raise Refused("Each power moves its own units.", "C1.6")
    fetches = action.mission == AIRLIFT and action.fetch
    if fetches and action.fetch[-1] != action.path[0]:
        raise Refused(f"The plane's way to the troops must end in {pos.name(action.path[0])}.")
    for unit in units:
        start = (action.fetch if fetches and pos.kind(unit).domain == "air" else action.path)[0]
        alone = not action.mission and unit.aboard not in action.units
        if start not in (starts(pos, unit) if alone else (unit.space,)):
            raise Refused(f"Those units are not all in {pos.name(start)}.")
    return units


def move(table: Table, action: Move) -> None:
    units = _movers(table, action)
    if free := {unit: terms for unit in units if (terms := redeployment(table, unit))}:
        for each in dict.fromkeys(free.values()):
            redeploy(table, [unit for unit in free if free[unit] == each], each, action.path[-1])
        _follow(table, action, list(free))
    elif action.mission == FERRY:
        troops = [u for u in units if fare(table, u, action.path)] or units
        ferry(table, troops, action.path)
        _follow(table, action, troops)
    elif action.mission == AIRLIFT:
        flights = flights_for(table, units, action)
        for flight in flights:
            fly(table, flight)
        _follow(table, action, [u for flight in flights for u in (flight.plane, *flight.troops)])
    else:
        _go(table, units, action)


def _follow(table: Table, action: Move, gone: list[Unit]) -> None:
    """The units that were not redeployed, flown or ferried take the same path in the usual way."""
    ids = {unit.id for unit in gone}
    rest = table.find(id for id in action.units if id not in ids)
    for start in dict.fromkeys(unit.space for unit in rest):
        path = action.path if start == action.path[0] else action.fetch[:-1] + action.path
        move(table, Move(tuple(unit.id for unit in rest if unit.space == start), path))


def _go(table: Table, units: list[Unit], action: Move) -> None:
    path = action.path
    power, ids = units[0].owner, set(action.units)
    by_sea = any(table.spaces[space].sea for space in path)
    troops = [unit for unit in units if by_sea and table.kind(unit).domain == "land"]
    others = [unit for unit in units if not (by_sea and table.kind(unit).domain == "land")]
    verb = "Attack" if opposed(table, units, path[-1]) else "Move to"
    if mission := missions(table, units[0]).get(action.mission or ""):
        verb = mission.verb
    text = f"{verb} {table.name(path[-1])}: {describe(table, units)} from {table.name(path[0])}"
    clause = "C3.1" if table.attacking else "C12.1"
    table.tell("moved", text, power=power, space=path[-1], units=squads(units), clause=clause)
    # Cargo whose ship is named too just goes along.
    if troops := [unit for unit in troops if unit.aboard not in ids]:
        if action.mission:
            undertake(table, troops[0], action.mission)
        _ship(table, troops, action)
    if others:
        _travel(table, check_travel(table, others, path, action.mission), path)


def _ship(table: Table, troops: list[Unit], action: Move) -> None:
    try:
        crossings = crossings_for(table, troops, action)
    except Refused:
        for id in (unit.id for unit in troops):
            if not (found := squeezed_in(table, table.roster()[id], action)):
                raise
            table.set(units=found[0].state.units)
            _cross(table, found[1])
    else:
        for crossing in crossings:
            check_crossing(table, crossing)  # again, after the crossings before it
            _cross(table, crossing)
    if action.ship:
        table.update(marked(unit, SHIP_NAMED) for unit in table.find(u.id for u in troops))


def _cross(table: Table, crossing: Crossing) -> None:
    cross(table, crossing)
    if not table.contested(crossing.troops[0].owner, crossing.sail[-1]):
        go_ashore(table, crossing.sail[-1])


def _travel(table: Table, arrived: list[Unit], path: Path) -> None:
    power = arrived[0].owner
    if ships := [unit for unit in arrived if table.kind(unit).domain == "sea"]:
        carry(table, ships)
        pay(table, power, tolls(table, ships, path))
    table.update(unit for unit in arrived if table.kind(unit).domain != "sea")
    has_troops = any(table.kind(unit).troops for unit in arrived)
    for space in path[1:]:
        if has_troops:
            occupy(table, power, space)
        elif table.neutral(space):
            enter_neutral(table, power, space, troops=False)
    arrive(table, arrived, path)
    for zone in (path[0], path[-1]):
        if table.spaces[zone].sea and not table.attacking:
            seat_own(table, zone)


@step("commit-moves")
def _commit_moves(table: Table, _: Step) -> None:
    """Only aircraft move in both move phases (C3.2)."""
    table.update(
        [new for u in table.active_units() if u.marks and (new := without_waybill(u)) != u]
    )
    used = (u for u in table.all_units() if u.route or u.unloaded)
    table.update([marked(u, FINISHED) for u in used if table.kind(u).domain != "air"])
