"""From "these units, to there" to moves: what a drag on the board means."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rules.engine.actions import Move, Refused
from rules.engine.movement.flights import is_carrier
from rules.engine.movement.loading import bulk, fill, wake
from rules.engine.movement.moves import check_travel
from rules.engine.movement.routes import direct_path, legal_voyages, routes, voyage_cost, voyages
from rules.engine.movement.transports import Crossing, check_crossing
from rules.engine.movement.travel import Path, halted
from rules.engine.position import Position, remembered
from rules.engine.referee import perform
from rules.engine.state import COMBAT_MOVE, FOUGHT, NONCOMBAT_MOVE, RAID, Unit
from rules.engine.table import Table


@dataclass
class Plan:
    moves: list[Move] = field(default_factory=list)
    left_behind: list[Unit] = field(default_factory=list)
    why: Refused | None = None  # why they stay
    ships: list[Unit] = field(default_factory=list)  # to choose from, when the choice matters


def can_move(pos: Position, unit: Unit) -> bool:
    """Whether a unit has a move left in this phase."""
    state = pos.state
    if unit.owner not in state.turn or state.phase not in (COMBAT_MOVE, NONCOMBAT_MOVE):
        return False
    if unit.aboard and pos.kind(unit).domain == "land":
        if unit.landing or FOUGHT in unit.marks:
            return False
        return any(_can_reach(pos, unit, target, ()) for target in voyages(pos, unit, ()))
    if halted(pos, unit):
        return False
    return not (pos.attacking and pos.kind(unit).fixture) or bool(_reach(pos, unit, ()))


def _parties(pos: Position, units: Iterable[Unit]) -> list[list[Unit]]:
    """Units that can all do the same, in the order that they should go."""
    parties: dict[object, list[Unit]] = {}
    for unit in units:
        aboard = unit.aboard if pos.kind(unit).domain == "land" else None
        parties.setdefault((pos.likeness(unit), unit.route, aboard), []).append(unit)
    order = ("sea", "land", "air")
    return sorted(
        parties.values(),
        key=lambda p: (order.index(pos.kind(p[0]).domain), bulk(pos, p[0]), -p[0].spent),
    )


def _route(
    pos: Position, units: Sequence[Unit], target: str, via: Path, mission: str | None
) -> Path | Refused | None:
    """The best legal route, or why those in range are illegal; None if there are none."""
    if units[0].aboard and pos.kind(units[0]).domain == "land":
        return None
    refusal = None
    for path in routes(pos, units[0], via).get(target, ()):
        try:
            check_travel(pos, units, path, mission)
        except Refused as reason:
            refusal = refusal or reason.with_traceback(None)
        else:
            return path
    return refusal


def missions(pos: Position, unit: Unit) -> tuple[str, ...]:
    """What a unit might be sent to do besides fighting."""
    return (RAID,) if pos.attacking and pos.kind(unit).raids else ()


def _can_reach(pos: Position, unit: Unit, target: str, via: Path) -> bool:
    if isinstance(found := _route(pos, [unit], target, via, None), tuple):
        return True
    if found and any(
        isinstance(_route(pos, [unit], target, via, mission), tuple)
        for mission in missions(pos, unit)
    ):
        return True
    return pos.kind(unit).domain == "land" and any(legal_voyages(pos, unit, target, via))


@remembered
def _reach(pos: Position, unit: Unit, via: Path) -> set[str]:
    targets = set(routes(pos, unit, via))
    if pos.kind(unit).domain == "land":
        targets |= voyages(pos, unit, via).keys()
    return {target for target in targets if _can_reach(pos, unit, target, via)}


def _split(pos: Position, units: Sequence[Unit], target: str) -> tuple[list[Unit], list[Unit]]:
    """Who goes to the target, and which ships escort them.

    Ships sent to a coast land their troops; troops sent to sea with their ship just ride it.
    """
    ships = [unit for unit in units if pos.kind(unit).domain == "sea"]
    rest = {unit.id: unit for unit in units if pos.kind(unit).domain != "sea"}
    cargo = {
        unit.id: unit
        for ship in ships
        for unit in pos.cargo(ship)
        if unit.owner == ship.owner and pos.kind(unit).domain == "land"
    }
    going = rest | cargo
    if pos.spaces[target].sea or not any(pos.kind(u).domain == "land" for u in going.values()):
        return ships + [unit for unit in rest.values() if unit.id not in cargo], []
    carrying = {unit.aboard for unit in going.values() if pos.kind(unit).domain == "land"}
    return list(going.values()), [ship for ship in ships if ship.id not in carrying]


def destinations(pos: Position, units: Sequence[Unit], via: Path = ()) -> set[str]:
    """Where a drop would be accepted: at least one unit of each kind can go there."""
    found: set[str] = set()
    for sea in (True, False):
        sample = next((id for id, space in pos.spaces.items() if space.sea == sea), None)
        going, escorts = _split(pos, units, sample) if sample else ([], [])
        by_kind: dict[str, set[str]] = {}
        for party in _parties(pos, going):
            by_kind.setdefault(party[0].kind, set()).update(_reach(pos, party[0], via))
        shared = set.intersection(*by_kind.values()) if by_kind else set()
        shared = {space for space in shared if pos.spaces[space].sea == sea}
        # Kinds that compete for ships or decks can't be judged one by one.
        walkers = {u.kind: u for u in going if pos.kind(u).domain == "land"}.values()
        tangled = escorts or (len(by_kind) > 1 and any(is_carrier(pos, u) for u in going))
        for space in shared:
            afloat = sum(not u.aboard and space not in routes(pos, u, via) for u in walkers)
            if not (tangled or afloat > 1) or _works(pos, units, space, via):
                found.add(space)
    return found


def _works(pos: Position, units: Sequence[Unit], target: str, via: Path) -> bool:
    try:
        plan(pos, units, target, via)
    except Refused:
        return False
    return True


def plan(
    pos: Position,
    units: Sequence[Unit],
    target: str,
    via: Path = (),
    *,
    ships: Sequence[str] = (),
    mission: str | None = None,
) -> Plan:
    """Moves that take as many of the units as can go. Refused if a whole kind can't.

    `ships` are the transports to use first; `mission` is for the units that can fly it.
    """
    table, result = Table(pos), Plan()
    going, escorts = _split(pos, units, target)
    went: set[str] = set()
    stuck: dict[str, Refused] = {}
    for party in _parties(pos, going):
        party = table.find(unit.id for unit in party)
        task = mission if mission in missions(table, party[0]) else None
        moves, why = _send(table, party, target, via, task, ships, result)
        for move in moves:
            perform(table, move)
        result.moves += moves
        sent = {id for move in moves for id in move.units}
        if sent:
            went.add(party[0].kind)
        if why:
            stuck.setdefault(party[0].kind, why)
            result.left_behind += [unit for unit in party if unit.id not in sent]
            result.why = why
    for kind in stuck.keys() - went:
        raise stuck[kind]
    beach = next((m.path[-2] for m in result.moves if pos.spaces[m.path[-2]].sea), None)
    if escorts and beach and beach != escorts[0].space:
        result.moves += plan(table, table.find(ship.id for ship in escorts), beach, via).moves
    if not result.moves:
        raise Refused("They are there already.")
    return result


def _send(
    pos: Position,
    party: list[Unit],
    target: str,
    via: Path,
    mission: str | None,
    ships: Sequence[str],
    result: Plan,
) -> tuple[list[Move], Refused | None]:
    """The moves for one party, and why any of it stays."""
    unit = party[0]
    if unit.space == target and not via:  # its ship has brought it
        return [], None
    why = None
    if isinstance(alone := _route(pos, [unit], target, via, mission), tuple):
        for count in range(len(party), 0, -1):
            found = _route(pos, party[:count], target, via, mission)
            if isinstance(found, tuple):
                return [Move(tuple(u.id for u in party[:count]), found, mission=mission)], why
            why = found
    if pos.kind(unit).domain == "land":
        options = list(legal_voyages(pos, unit, target, via))
        if options and unit.aboard:
            return [_as_move(options[0]._replace(troops=tuple(party)))], None
        if options:
            crossings = _embark(pos, party, options, ships, result)
            sent = sum(len(crossing.troops) for crossing in crossings)
            why = Refused("There is no more room on transports in reach.", "C6.1")
            return [_as_move(c) for c in crossings], why if sent < len(party) else None
    return [], alone if isinstance(alone, Refused) else _explain(pos, unit, target, via, mission)


def _embark(
    pos: Position, party: list[Unit], options: list[Crossing], ships: Sequence[str], result: Plan
) -> list[Crossing]:
    crossings, left = fill(pos, party, [v for v in options if v.ship.id in ships])
    others = [voyage for voyage in options if voyage.ship.id not in ships]
    more, _ = fill(pos, left, others, lambda voyage: voyage_cost(pos, voyage))
    if more and not ships:
        # The choice matters if a different ship, as well placed as one that goes, stays behind.
        used = {crossing.ship.id for crossing in more}
        worst = max(voyage_cost(pos, crossing) for crossing in more)
        tied = [voyage.ship for voyage in others if voyage_cost(pos, voyage) == worst]
        unlike = {pos.likeness(ship): ship for ship in tied}
        if len(unlike) > 1 and any(ship.id not in used for ship in tied):
            result.ships = result.ships or list(unlike.values())
    return crossings + more


def _as_move(crossing: Crossing) -> Move:
    ship, troops, sail, pickup, coast = crossing
    ids, end = tuple(unit.id for unit in troops), (coast,) if coast else ()
    if not pickup:
        return Move(ids, sail + end)
    whole = wake(ship)[:-1] + sail
    boards = len(whole) - 1 - whole[::-1].index(pickup)
    fetch = whole[len(wake(ship)) - 1 : boards + 1]
    path = (troops[0].space, *whole[boards:], *end)
    return Move(ids, path, ship.id, fetch if len(fetch) > 1 else ())


def _explain(pos: Position, unit: Unit, target: str, via: Path, mission: str | None) -> Refused:
    """Why there is no way: the referee's word on the most obvious one."""
    kind, name = pos.kind(unit), pos.name(target)
    afloat = kind.domain == "land" and bool(unit.aboard)
    if not afloat and (refusal := halted(pos, unit)):
        return refusal
    path = None if afloat else direct_path(pos, unit, target, via)
    by_sea = voyages(pos, unit, via).get(target) if kind.domain == "land" else None
    try:
        if by_sea and not (path and len(path) - 1 <= pos.moves_left(unit)):
            check_crossing(pos, min(by_sea, key=lambda v: v.ship.owner != unit.owner))
        elif path:
            check_travel(pos, [unit], path, mission)
    except Refused as reason:
        return reason
    if kind.domain == "land":
        ship = "Its transport can't" if afloat else "No transport can"
        return Refused(f"{ship} take the {kind.name} to {name}.", "C6.2")
    if kind.domain == "sea" and not pos.spaces[target].sea:
        return Refused("Ships stay at sea, and these carry no troops of yours to land.")
    return Refused(f"The {kind.name} has no way to {name}.")
