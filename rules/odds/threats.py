"""The most that an enemy could bring against each space next turn, by the engine's own moves."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from rules.engine import turn
from rules.engine.actions import Fight, Move, Refused
from rules.engine.combat.fire import beaches_of
from rules.engine.combat.forces import force_of
from rules.engine.movement.airlifts import AIRLIFT, lifts
from rules.engine.movement.drags import parties_of
from rules.engine.movement.plans import destinations, plan
from rules.engine.position import Position
from rules.engine.referee import perform
from rules.engine.state import COMBAT_MOVE, Unit
from rules.engine.table import Table
from rules.odds.answers import estimates
from rules.odds.questions import Attack, Force, Tactics
from rules.odds.results import Odds

_MARGIN = 0.05  # where a threat has to be sampled
_ALL_OUT = Tactics(keep_land_unit=True)


class Threat(Struct, frozen=True):
    space: str
    power: str  # the most dangerous enemy
    units: Force  # all that attack the space itself, or land there
    support: Force  # ships and planes that carry the troops, clear their way or bombard
    moves: tuple[Move, ...]  # legal in `next_turn(pos, power)`
    odds: Odds


def next_turn(pos: Position, power: str) -> Position:
    """The board as it stands, at the start of a power's next combat move."""
    table, order = Table(pos), turn.turns(pos)
    powers = next(powers for powers in order if power in powers)
    wraps = pos.state.turn in order and order.index(powers) <= order.index(pos.state.turn)
    table.set(battle=None, decision=None, victory=None, round=pos.state.round + wraps)
    turn.hand_over(table, powers)
    table.set(phase=COMBAT_MOVE, steps=())
    return Position(pos.rules, table.state)


def threats(pos: Position, power: str) -> Iterator[Threat]:
    """One for each of a power's territories and fleets that an enemy can attack."""
    yield from {threat.space: threat for threat in search(pos, power) if threat}.values()


def search(pos: Position, power: str) -> Iterator[Threat | None]:
    """The threats, with None after each short stretch of work, so that it can be interrupted.

    Those that are sampled come roughly at first, and again once all the spaces have been seen.
    """
    fleets = {unit.space for unit in pos.forces(power) if pos.spaces[unit.space].sea}
    own = [s for s in pos.spaces if s in fleets or pos.state.owners.get(s) == power]
    leaders = (force_of(pos, p)[0] for p in pos.board.powers if p in pos.enemies(power))
    turns = {leader: next_turn(pos, leader) for leader in leaders}
    enemies = [_Enemy(then, p) for p, then in turns.items() if COMBAT_MOVE in turn.stages(then)]
    rough = []
    for space in own:
        found: list[_Weighed] = []
        for gathered in (each for enemy in enemies for each in enemy.attacks(space)):
            if not any(_outdoes(attack.threat, gathered) for attack in found):
                found.append(gathered.weighed())
            yield None
        if found:
            yield max((attack.threat for attack in found), key=_danger)
            rough += [found] * any(attack.threat.odds.margin > _MARGIN for attack in found)
    for found in rough:
        while unsure := _contenders(found):
            for attack in unsure:
                attack.threat = replace(attack.threat, odds=next(attack.estimates))
                yield None
        yield max((attack.threat for attack in found), key=_danger)


@dataclass
class _Weighed:
    threat: Threat
    estimates: Iterator[Odds]  # the better ones to come


@dataclass
class _Gathered:
    table: Table
    space: str
    power: str
    units: Force
    support: Force
    moves: tuple[Move, ...]

    def weighed(self) -> _Weighed:
        odds = estimates(self.table, Attack(self.space, self.power, tactics=_ALL_OUT))
        threat = Threat(self.space, self.power, self.units, self.support, self.moves, next(odds))
        return _Weighed(threat, odds)


def _outdoes(threat: Threat, attack: _Gathered) -> bool:
    """Whatever the attack's odds, which then need not be worked out."""
    return threat.odds.exact and _danger(threat) >= (1, 1, sum(attack.units.values()))


def _contenders(found: list[_Weighed]) -> list[_Weighed]:
    """Those whose odds are rough, and that may yet prove the worst."""
    least = max(each.threat.odds.capture - each.threat.odds.margin for each in found)
    rough = (each for each in found if each.threat.odds.margin > _MARGIN)
    return [each for each in rough if each.threat.odds.capture + each.threat.odds.margin >= least]


def _danger(threat: Threat) -> tuple[float, float, int]:
    chances = threat.odds
    return round(chances.capture, 9), round(chances.attacker_wins, 9), sum(threat.units.values())


class _Muster:
    """One way to gather an attack."""

    def __init__(self, pos: Position) -> None:
        self.table = Table(pos)
        self.moves: list[Move] = []
        self.short = False  # some units found no room, on transports or decks

    def send(self, parties: Iterable[list[Unit]], target: str, way: str | None = None) -> None:
        for party in parties:
            gone = {id for move in self.moves for id in move.units}
            units = self.table.find(unit.id for unit in party if unit.id not in gone)
            sent = None
            with suppress(Refused):
                sent = plan(self.table, units, target, mission=way) if units else None
            for move in sent.moves if sent else ():
                perform(self.table, move)
                self.moves.append(move)
            self.short |= bool(units) and (not sent or bool(sent.left_behind))


class _Enemy:
    def __init__(self, pos: Position, power: str) -> None:
        self.pos, self.power = pos, power
        parties = parties_of(pos, (u for u in self._units(pos) if not pos.kind(u).fixture))
        self.reach = [(party, destinations(pos, party[:1])) for party in parties]
        self.airlifts = [
            ([plane, *party], destinations(pos, [plane, party[0]]))
            for plane in self._units(pos)
            if lifts(pos, plane)
            for party in parties
            if party[0].space == plane.space and pos.kind(party[0]).troops
        ]

    def _units(self, pos: Position) -> list[Unit]:
        return [unit for power in force_of(pos, self.power) for unit in pos.forces(power)]

    def _beaches(self, pos: Position, coast: str) -> tuple[str, ...]:
        return beaches_of(pos, Fight(coast, self.power))

    def _parties(self, domain: str, space: str) -> list[list[Unit]]:
        able = (party for party, spaces in self.reach if space in spaces)
        return [party for party in able if self.pos.kind(party[0]).domain == domain]

    def attacks(self, space: str) -> Iterator[_Gathered]:
        """Each of the few ways to use transports and planes that may be the strongest."""
        pos = self.pos
        if pos.spaces[space].sea:
            muster = _Muster(pos)
            muster.send(self._parties("sea", space) + self._parties("air", space), space)
            yield from self._gathered(muster, space)
            return
        drops = [load for load, spaces in self.airlifts if space in spaces]
        for by_air in (False, True) if drops else (False,):  # a plane that carries may not fight
            yield from self._ashore(space, drops if by_air else [])

    def _ashore(self, space: str, drops: list[list[Unit]]) -> Iterator[_Gathered]:
        pos = self.pos
        loadings: list[Callable[[list[Unit]], int]] = [
            lambda party: pos.kind(party[0]).cost,
            lambda party: -pos.hits_on(party[0], "attack"),
        ]
        for loading in loadings:
            troops = sorted(self._parties("land", space), key=loading)
            for planes_at_sea in (False, True):
                muster = _Muster(pos)
                muster.send(sorted(troops, key=lambda party: not party[0].aboard), space)
                short = muster.short
                muster.send(sorted(drops, key=lambda load: loading(load[1:])), space, AIRLIFT)
                hostile = self._escort(muster, space, planes_at_sea)
                muster.send(self._parties("air", space), space)
                yield from self._gathered(muster, space)
                if not hostile:
                    break
            if not short or len({party[0].kind for party in troops}) < 2:
                break

    def _escort(self, muster: _Muster, coast: str, with_planes: bool) -> bool:
        """Send warships to the landing zones. Returns whether any zone must be fought for."""
        pos, hostile = self.pos, False
        for zone in self._beaches(muster.table, coast):
            ships = (p for p, _ in self.reach if pos.kind(p[0]).domain == "sea")
            near = pos.rules.distances(zone)
            ships = (p for p in ships if 0 < near.get(p[0].space, 0) <= pos.movement(p[0]))
            fought = pos.contested(self.power, zone)
            idle = ([u for u in muster.table.find(s.id for s in p) if not u.route] for p in ships)
            useful = [p for p in idle if p and (fought or pos.kind(p[0]).bombards)]
            muster.send([[u for u in p if not u.unloaded] for p in useful], zone)
            if fought and with_planes:
                muster.send(self._parties("air", zone), zone)
            hostile |= fought
        return hostile

    def _gathered(self, muster: _Muster, space: str) -> Iterator[_Gathered]:
        table, power = muster.table, self.power
        if not muster.moves:
            return
        zones = self._beaches(table, space)
        units, support = Counter[str](), Counter[str]()
        for unit in self._units(table):
            cargo = unit.aboard and table.kind(unit).domain == "land"
            if unit.landing == space or (unit.space == space and not cargo):
                units[unit.kind] += not table.kind(unit).fixture
            elif unit.space in zones and not cargo:
                support[unit.kind] += 1
        yield _Gathered(table, space, power, dict(+units), dict(support), tuple(muster.moves))
