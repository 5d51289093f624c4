"""From "these units, to there" to moves: what a drag on the board means."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, product

from rules.engine.actions import Move, Refused
from rules.engine.capture import require_fees
from rules.engine.hooks.movement import Mission
from rules.engine.movement.flights import check_landings
from rules.engine.movement.holds import is_carrier
from rules.engine.movement.loading import as_move, bulk, fill
from rules.engine.movement.missions import missions as missions
from rules.engine.movement.moves import arrivals
from rules.engine.movement.reach import BY_SEA, afloat, explain, first_legal, reach
from rules.engine.movement.reach import can_move as can_move
from rules.engine.movement.routes import legal_voyages, routes_to, voyage_cost
from rules.engine.movement.transports import Crossing
from rules.engine.movement.travel import Path
from rules.engine.position import Position
from rules.engine.referee import perform
from rules.engine.state import COMBAT_MOVE, NONCOMBAT_MOVE, Unit
from rules.engine.table import Table


@dataclass
class Plan:
    moves: list[Move] = field(default_factory=list)
    left_behind: list[Unit] = field(default_factory=list)
    why: Refused | None = None  # why they stay
    ships: list[Unit] = field(default_factory=list)  # to choose from, when the choice matters
    mission: Mission | None = None


def _parties(pos: Position, units: Iterable[Unit]) -> list[list[Unit]]:
    """Units that can all do the same, in the order that they should go."""
    parties: dict[object, list[Unit]] = {}
    for unit in units:
        aboard = unit.aboard if pos.kind(unit).domain == "land" else None
        parties.setdefault((pos.likeness(unit), unit.route, aboard), []).append(unit)

    def place(party: list[Unit]) -> tuple[bool, int, int, int]:
        unit, kind = party[0], pos.kind(party[0])
        # Escorts count on the landings that transports could still make, so they go first.
        transport = bool(kind.loads) and not is_carrier(pos, unit)
        return transport, ("sea", "land", "air").index(kind.domain), bulk(pos, unit), -unit.spent

    return sorted(parties.values(), key=place)


def _split(pos: Position, units: Sequence[Unit], to_sea: bool) -> tuple[list[Unit], list[Unit]]:
    """Who goes to a zone or a territory, and which ships escort them.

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
    if to_sea or not any(pos.kind(u).domain == "land" for u in going.values()):
        return ships + [unit for unit in rest.values() if unit.id not in cargo], []
    carrying = {unit.aboard for unit in going.values() if pos.kind(unit).domain == "land"}
    return list(going.values()), [ship for ship in ships if ship.id not in carrying]


def destinations(pos: Position, units: Sequence[Unit], via: Path = ()) -> set[str]:
    """Where a drop would be accepted: at least one unit of each kind can go there."""
    state, found = pos.state, set[str]()
    if state.phase not in (COMBAT_MOVE, NONCOMBAT_MOVE) or state.decision or state.victory:
        return found
    if any(unit.owner not in state.turn for unit in units):
        return found
    for sea in (True, False):
        kinds: dict[str, list[list[Unit]]] = {}
        for party in _parties(pos, _split(pos, units, sea)[0]):
            kinds.setdefault(party[0].kind, []).append(party)
        # Planes come last, and are judged only where all the others can go.
        shared = {id for id, space in pos.spaces.items() if space.sea == sea and kinds}
        going: dict[str, list[tuple[list[Unit], Path]]] = {}
        for parties in kinds.values():
            reached: set[str] = set()
            for party, ways in _reaches(pos, parties, via, shared) if shared else ():
                reached.update(ways)
                for space, path in ways.items():
                    going.setdefault(space, []).append((party, path))
            shared = reached
        alone = len(kinds) == 1
        found |= {s for s in shared if alone or _all_kinds_go(pos, units, going[s], s, via)}
    return found


def _reaches(
    pos: Position, parties: list[list[Unit]], via: Path, among: set[str]
) -> Iterator[tuple[list[Unit], dict[str, Path]]]:
    """Like troops on like ships are asked about once."""
    known: dict[object, dict[str, Path]] = {}
    for party in parties:
        unit = party[0]
        ships = pos.find([unit.aboard or ""]) if afloat(pos, unit) else []
        key = tuple((pos.likeness(piece), piece.route) for piece in (unit, *ships))
        if key not in known:
            known[key] = dict(reach(pos, party, via, among))
        yield party, known[key]


def _all_kinds_go(
    pos: Position,
    units: Sequence[Unit],
    going: list[tuple[list[Unit], Path]],
    target: str,
    via: Path,
) -> bool:
    """Kinds that can each go alone may still compete for ships, decks or cash."""
    boarding = [party[0] for party, path in going if path == BY_SEA and not party[0].aboard]
    if len(boarding) > 1 and not _ship_each(pos, boarding, target, via):
        return False
    try:
        passed = [space for _, path in going for space in path]
        require_fees(pos, units[0].owner, passed, any(pos.kind(u).troops for u in units))
        carriers = [(party, path) for party, path in going if is_carrier(pos, party[0])]
        planes = [(party[:1], path) for party, path in going if pos.kind(party[0]).domain == "air"]
        if carriers and planes:
            check_landings(pos, [u for group in carriers + planes for u in arrivals(pos, *group)])
    except Refused:
        try:
            plan(pos, units, target, via)
        except Refused:
            return False
    return True


def _ship_each(
    pos: Position, troops: Sequence[Unit], target: str, via: Path, ships: Sequence[str] = ()
) -> dict[str, str]:
    """A ship of its own for each kind among the troops; none at all if there are too few."""
    kinds = {unit.kind: unit for unit in troops}
    options = []
    for unit in kinds.values():
        ids: Iterable[str] = (voyage.ship.id for voyage in legal_voyages(pos, unit, target, via))
        if ships:
            ids = sorted(ids, key=lambda id: id not in ships)
        options.append(list(islice(ids, len(kinds))))
    distinct = (ids for ids in product(*options) if len(set(ids)) == len(ids))
    return dict(zip(kinds, next(distinct, ()), strict=False))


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
    drag = _Drag(Table(pos), target, via, ships, mission)
    going, escorts = _split(pos, units, pos.spaces[target].sea)
    drag.send(going)
    result = drag.result
    if not result.moves:
        raise Refused("They are there already.")
    for move in result.moves:
        if move.mission:
            result.mission = missions(pos, pos.find(move.units)[0])[move.mission]
    beach = next((m.path[-2] for m in result.moves if pos.spaces[m.path[-2]].sea), None)
    if beach and escorts and beach != escorts[0].space:
        _Drag(drag.table, beach, via, result=result).send(escorts, every_kind=False)
    return result


@dataclass
class _Drag:
    table: Table
    target: str
    via: Path
    ships: Sequence[str] = ()
    mission: str | None = None
    result: Plan = field(default_factory=Plan)

    def send(self, units: list[Unit], every_kind: bool = True) -> None:
        table, result = self.table, self.result
        parties = _parties(table, units)
        kept = self._kept_ships(parties)
        went: set[str] = set()
        stuck: dict[str, Refused] = {}
        for party in parties:
            party = table.find(unit.id for unit in party)
            kind = party[0].kind
            taken = {ship for other, ship in kept.items() if other != kind and other not in went}
            moves, why = self._moves(party, taken)
            for move in moves:
                perform(table, move)
            result.moves += moves
            if sent := {id for move in moves for id in move.units}:
                went.add(kind)
            if why:
                stuck.setdefault(kind, why)
                result.left_behind += [unit for unit in party if unit.id not in sent]
                result.why = why
        for kind, why in stuck.items():
            if every_kind and kind not in went:
                raise why

    def _kept_ships(self, parties: list[list[Unit]]) -> dict[str, str]:
        """So that the kind which boards first leaves a ship for each of the others."""
        pos = self.table
        ashore = [u for u, *_ in parties if pos.kind(u).domain == "land" and not u.aboard]
        if len({unit.kind for unit in ashore}) < 2:
            return {}
        by_sea = (u for u in ashore if not isinstance(self._route([u]), tuple))
        boarding = [u for u in by_sea if any(legal_voyages(pos, u, self.target, self.via))]
        return _ship_each(pos, boarding, self.target, self.via, self.ships)

    def _mission(self, unit: Unit) -> str | None:
        return self.mission if self.mission in missions(self.table, unit) else None

    def _route(self, units: list[Unit]) -> Path | Refused | None:
        pos, unit = self.table, units[0]
        paths = [] if afloat(pos, unit) else routes_to(pos, unit, self.via, self.target)
        return first_legal(pos, units, paths, self._mission(unit))

    def _moves(self, party: list[Unit], taken: set[str]) -> tuple[list[Move], Refused | None]:
        """The moves for one party, and why any of it stays."""
        pos, unit = self.table, party[0]
        if unit.space == self.target and not self.via:  # its ship has brought it
            return [], None
        count, why = len(party), None
        if isinstance(found := self._route(party), Refused) and count > 1:
            tried = range(1, count if isinstance(self._route([unit]), tuple) else 1)
            count = bisect_left(
                tried, True, key=lambda n: not isinstance(self._route(party[:n]), tuple)
            )
            why = self._route(party[: count + 1])
            found = self._route(party[:count]) if count else why
        if isinstance(found, tuple):
            move = Move(tuple(u.id for u in party[:count]), found, mission=self._mission(unit))
            return [move], why if isinstance(why, Refused) else None
        if pos.kind(unit).domain == "land":
            voyages = legal_voyages(pos, unit, self.target, self.via)
            options = [voyage for voyage in voyages if voyage.ship.id not in taken]
            if options and unit.aboard:
                return [as_move(options[0]._replace(troops=tuple(party)))], None
            if options:
                crossings = self._embark(party, options)
                sent = sum(len(crossing.troops) for crossing in crossings)
                full = Refused("There is no more room on transports in reach.", "C6.1")
                return [as_move(c) for c in crossings], full if sent < len(party) else None
        return [], found or explain(pos, unit, self.target, self.via, self._mission(unit))

    def _embark(self, party: list[Unit], options: list[Crossing]) -> list[Crossing]:
        pos, ships, result = self.table, self.ships, self.result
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
