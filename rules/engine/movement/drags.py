"""Sending a mixed group to one place, party by party, on a table that is thrown away."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice, product

from msgspec.structs import replace

from rules.engine.actions import Move, Refused
from rules.engine.hooks import Rule
from rules.engine.hooks.movement import Mission
from rules.engine.movement.holds import is_carrier
from rules.engine.movement.loading import as_move, bulk, crossings_for, fill
from rules.engine.movement.missions import missions
from rules.engine.movement.reach import afloat, explain, first_legal
from rules.engine.movement.redeploying import redeployment, redeployment_bar, way
from rules.engine.movement.routes import legal_voyages, routes_to, spare_voyages, voyage_cost
from rules.engine.movement.transports import Crossing, has_room
from rules.engine.movement.travel import Path
from rules.engine.position import Position
from rules.engine.referee import perform, vetoed
from rules.engine.state import Unit
from rules.engine.table import Table


@dataclass
class Plan:
    moves: list[Move] = field(default_factory=list)
    left_behind: list[Unit] = field(default_factory=list)
    why: Refused | None = None  # why they stay
    ships: list[Unit] = field(default_factory=list)  # to choose from, when the choice matters
    mission: Mission | None = None
    passage: str | None = None  # AIRLIFT or FERRY, if that is how troops go
    transports: set[str] = field(default_factory=set)  # those that troops board
    overland: bool = False  # it leaves out the troops that would need a landing

    @property
    def by_ship(self) -> bool:
        return bool(self.transports)


def parties_of(pos: Position, units: Iterable[Unit]) -> list[list[Unit]]:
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


def rations(pos: Position, units: Iterable[Unit]) -> list[int]:
    """The limits that rules put on how many of these may go."""
    found = (rule.ration(pos, u) for u in units for rule in pos.rules.answering[Rule.ration])
    return [ration for ration in found if ration is not None]


def ship_each(
    pos: Position, troops: Sequence[Unit], target: str, via: Path, ships: Sequence[str] = ()
) -> dict[str, str]:
    """A ship with room for each kind among the troops; none at all if there are too few."""
    kinds = {unit.kind: unit for unit in troops}
    options = []
    for unit in kinds.values():
        ids: Iterable[str] = (voyage.ship.id for voyage in legal_voyages(pos, unit, target, via))
        if ships:
            ids = sorted(ids, key=lambda id: id not in ships)
        options.append(list(islice(ids, len(kinds))))
    for chosen in product(*options):
        berths = dict(zip(kinds, chosen, strict=True))
        shared = {id for id in chosen if chosen.count(id) > 1}
        if all(_share(pos, id, [kind for kind in kinds if berths[kind] == id]) for id in shared):
            return berths
    return {}


def _share(pos: Position, id: str, kinds: list[str]) -> bool:
    """Whether a ship has room for one of each kind."""
    (ship,) = pos.find([id])
    return has_room(pos, ship, *kinds)


@dataclass
class Drag:
    table: Table
    target: str
    via: Path
    ships: Sequence[str] = ()
    mission: str | None = None
    result: Plan = field(default_factory=Plan)
    sparing: bool = False  # one of each kind that competes for room goes before the rest

    def _make(self, move: Move) -> None:
        if move.ship and not move.mission:
            self.result.transports.add(move.ship)
            move = self._unnamed(move)
        perform(self.table, move)
        self.result.moves.append(move)

    def _unnamed(self, move: Move) -> Move:
        """A ship that the player did not choose is left unnamed, so that it can be changed."""
        if move.ship in self.ships:
            return move
        unnamed = replace(move, ship=None)
        with suppress(Refused):
            crossings = crossings_for(self.table, self.table.find(move.units), unnamed)
            return unnamed if [c.ship.id for c in crossings] == [move.ship] else move
        return unnamed

    def send(self, units: list[Unit], every_kind: bool = True, gone: Iterable[str] = ()) -> None:
        table, result = self.table, self.result
        parties = parties_of(table, units)
        kept = self._kept_ships(parties)
        went = set(gone)
        stuck: dict[str, Refused] = {}
        scouts = self._send_scouts(parties, went, kept) if self.sparing else set()
        left: dict[str, Refused] = {}
        for party in parties:
            if not (party := table.find(unit.id for unit in party if unit.id not in scouts)):
                continue
            kind = party[0].kind
            others = {k: ship for k, ship in kept.items() if k != kind and k not in went}
            taken = {ship for k, ship in others.items() if not _share(table, ship, [kind, k])}
            moves, why = self._moves(party, taken)
            for move in moves:
                self._make(move)
            if sent := {id for move in moves for id in move.units}:
                went.add(kind)
            if why:
                stuck.setdefault(kind, why)
                left |= {unit.id: why for unit in party if unit.id not in sent}
        self._squeeze_in(left, went)
        for unit in table.find(left):
            result.left_behind.append(unit)
            result.why = left[unit.id]
        for kind, why in stuck.items():
            if every_kind and kind not in went:
                raise why

    def _send_scouts(
        self, parties: list[list[Unit]], went: set[str], kept: dict[str, str]
    ) -> set[str]:
        """Send one of each kind, so that none takes a whole deck, hold or ration."""
        pos, sent = self.table, set()
        for unit, *_ in parties:
            ship = None if unit.aboard else kept.get(unit.kind)
            competes = pos.kind(unit).domain == "air" or rations(pos, [unit]) or ship
            if competes and unit.kind not in went:
                others = pos.roster().keys() - {ship} if ship else set()
                for move in self._moves([unit], others)[0]:
                    self._make(move)
                    went.add(unit.kind)
                    sent.add(unit.id)
        return sent

    def _squeeze_in(self, left: dict[str, Refused], went: set[str]) -> None:
        """Send those of the troops left over for which another deal of the cargo finds a ship."""
        pos, target, via = self.table, self.target, self.via
        stuck = (unit for unit in pos.find(left) if not redeployment(pos, unit))
        troops = [unit for unit in stuck if pos.kind(unit).domain == "land"]
        # Where a rule limits how many may walk, the rest do not take to the sea unasked.
        walks = (m for m in self.result.moves if not any(pos.spaces[s].sea for s in m.path))
        walked = {u.kind for m in walks if not m.mission for u in pos.find(m.units)}
        troops = [unit for unit in troops if unit.kind not in walked]
        hopeless = set()
        while troops:
            troops.sort(key=lambda unit: unit.kind in went)
            (unit,) = pos.find([troops.pop(0).id])
            if (key := (pos.likeness(unit), unit.aboard, unit.route)) in hopeless:
                continue
            plain = legal_voyages(pos, unit, target, via)
            moves = map(as_move, chain(plain, spare_voyages(pos, unit, target, via)))
            if move := next((move for move in moves if not vetoed(pos, move)), None):
                self._make(move)
                went.add(unit.kind)
                del left[unit.id]
            else:
                hopeless.add(key)

    def _kept_ships(self, parties: list[list[Unit]]) -> dict[str, str]:
        """So that the kind which boards first leaves a ship for each of the others."""
        pos = self.table
        ashore = [u for u, *_ in parties if pos.kind(u).domain == "land" and not u.aboard]
        ashore = [unit for unit in ashore if not redeployment(pos, unit)]
        if len({unit.kind for unit in ashore}) < 2:
            return {}
        by_sea = (u for u in ashore if not isinstance(self._route([u]), tuple))
        boarding = [u for u in by_sea if any(legal_voyages(pos, u, self.target, self.via))]
        return ship_each(pos, boarding, self.target, self.via, self.ships)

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
        if terms := redeployment(pos, unit):
            if bar := redeployment_bar(pos, unit, terms, self.target):
                return [], bar
            path = way(pos, terms, unit.space, self.target)
            return [Move(tuple(u.id for u in party), path)], None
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
