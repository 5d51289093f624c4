"""Setting a plan up: which units can move, and the choices that the rules leave each."""

from collections import Counter
from collections.abc import Container, Iterator
from itertools import combinations_with_replacement

from rules.computer.appraisal import PASSING, RECRUIT, Appraisal
from rules.computer.fronts import Fronts
from rules.computer.gear import Gear, Stack
from rules.computer.movers import Ferry, Flier, Marcher, Sortie, Voyage
from rules.computer.plan import Choice, Mover, Plan
from rules.computer.survey import Survey
from rules.engine.factories import factories, possible_sites
from rules.engine.hooks import Rule
from rules.engine.movement.bars import halted
from rules.engine.movement.missions import missions
from rules.engine.movement.tolls import tolls
from rules.engine.movement.travel import Path, paths
from rules.engine.purchase import waiting
from rules.engine.state import FLOWN_HOME, PLACE, RAID, Unit

RETURN_TRIP = 0.45  # IPCs for each zone between an empty transport and its next load
WARSHIP_HASTE = 0.12  # shares of the troops' haste
PLANE_HASTE = 0.18
AIRFIELDS = 9  # the most that a plane chooses among
MEAN_ROLL = 3.5

Banned = Container[tuple[str, str]]  # a unit's id, and where the referee would not let it go


def _batches(units: list[Unit], singles: int) -> Iterator[list[Unit]]:
    """A big stack moves in lots of growing size, which can still add up to any number."""
    start, size = 0, 1
    while start < len(units):
        yield units[start : start + size]
        start += size
        size = 1 if start < singles else max(1, (start - singles + 3) * 2 // 3)


class Muster:
    def __init__(self, survey: Survey, banned: Banned = ()) -> None:
        self.survey, self.pos, self._banned = survey, survey.pos, banned
        self.fronts = Fronts(survey)
        limits = factories(self.pos, survey.power)
        self.scores = Appraisal(survey, self.fronts, {}, limits)
        self._waiting: dict[str, list[Mover]] = {}
        self._cash = max(self.pos.kept_back(survey.power), 0)
        self._pace = survey.level.haste

    def plan(self) -> Plan:
        pos, survey = self.pos, self.survey
        groups: dict[object, list[Unit]] = {}
        ferries: list[Unit] = []
        planes: list[Unit] = []
        for unit in () if pos.state.phase == PLACE else pos.forces(survey.power):
            gear = survey.gear(unit.owner, unit.kind)
            if gear.kind.fixture or (unit.aboard and gear.domain == "land"):
                continue
            if gear.domain == "air":
                planes += [unit] * (FLOWN_HOME not in unit.marks)
            elif not halted(pos, unit):
                if gear.ferry:
                    ferries.append(unit)
                else:
                    key = (unit.space, unit.kind, unit.spent, unit.marks)
                    groups.setdefault(key, []).append(unit)
        sails = {ship.id: self._paths(ship) for ship in ferries}
        lift = Counter[str]()
        for ship in ferries:
            shores = {at for path in sails[ship.id] for at in survey.lands[path[-1]]}
            lift.update(dict.fromkeys(shores, survey.gear(ship.owner, ship.kind).berths))
        movers: list[Mover] = []
        for units in groups.values():
            movers += self._marchers(units, lift[units[0].space])
        movers += [self._ferry(ship, sails[ship.id]) for ship in ferries]
        decks = {at for mover in movers if mover.gear.decks for at in mover.reach}
        decks |= {at for at, stack in survey.ours.items() if any(g.decks for g, _ in stack)}
        movers += filter(None, (self._flier(plane, decks) for plane in planes))
        self._fix_the_rest(movers)
        return Plan(self.scores, movers + self._recruits())

    def _fix_the_rest(self, movers: list[Mover]) -> None:
        moving = Counter((u.space, u.kind) for mover in movers for u in mover.units)
        for ferry in (mover for mover in movers if isinstance(mover, Ferry)):
            moving.update((u.space, u.kind) for u in self._cargo(ferry.units[0]))
        power = self.survey.power
        for space, stack in self.survey.ours.items():
            left = ((g, n - moving[space, g.id] * (g.owner == power)) for g, n in stack)
            hostile = self.survey.hostile(space)
            fixed: Stack = [(g, n) for g, n in left if n and (g.owner == power or not hostile)]
            self.scores.fixed[space] = fixed

    def _paths(self, unit: Unit) -> list[Path]:
        closed = self.survey.neutrals
        found = [p for p in paths(self.pos, unit) if self._toll(unit, p) <= self._cash]
        return [p for p in found if closed.isdisjoint(p) and (unit.id, p[-1]) not in self._banned]

    def _toll(self, unit: Unit, path: Path) -> int:
        if not self.pos.rules.answering[Rule.toll]:
            return 0
        return sum(toll.price for toll in tolls(self.pos, [unit], path))

    # Troops and warships.

    def _marchers(self, units: list[Unit], lift: int) -> Iterator[Mover]:
        unit, survey = units[0], self.survey
        gear = survey.gear(unit.owner, unit.kind)
        ways: dict[tuple[str, ...], Path] = {}
        for path in self._paths(unit) or [(unit.space,)]:
            taken = tuple(at for at in path[1:-1] if survey.hostile(at) or survey.raids(gear, at))
            ways.setdefault((*taken, path[-1]), path)
            returns = len(path) == 2 <= gear.move and gear.kind.blitzes
            if returns and survey.hostile(path[1]) and path[1] not in survey.theirs:
                ways[path[1], path[0]] = (*path, path[0])
        land = gear.domain == "land"
        pace = self._pace * gear.worth * (1 / gear.move**0.5 if land else WARSHIP_HASTE)
        bit, turns = self.scores.bit(gear), self.fronts.turns
        fresh = land and not unit.route
        lists: dict[int, list[Choice]] = {}
        for batch in _batches(units, max(lift * fresh, 2)):
            if (size := len(batch)) not in lists:
                lists[size] = [
                    Choice(
                        (
                            *((at, PASSING) for at in taken if land or not survey.hostile(at)),
                            (end, bit * size),
                        ),
                        -pace * size * turns[end] - 0.01 * len(path) - self._toll(unit, path),
                        path,
                    )
                    for (*taken, end), path in ways.items()
                ]
            mover = Marcher(gear, batch, lists[size])
            if fresh and size == 1:
                self._waiting.setdefault(unit.space, []).append(mover)
            yield mover

    def _recruits(self) -> list[Mover]:
        pos, power, movers = self.pos, self.survey.power, list[Mover]()
        for kind, count in waiting(pos, power).items():
            gear = self.survey.gear(power, kind)
            sites = [s for s in possible_sites(pos, power, kind) if not self.survey.hostile(s)]
            if gear.kind.fixture or not sites:
                continue
            pace, bit = self._pace * gear.worth, self.scores.bit(gear) + RECRUIT
            away = self.fronts.fetch if gear.berths else self.fronts.turns
            pace *= {"land": 1, "air": PLANE_HASTE, "sea": WARSHIP_HASTE}[gear.domain]
            for batch in _batches([gear.sample] * count, 6):
                size = len(batch)
                choices = [
                    Choice(((s, bit * size),), -pace * size * away.get(s, 9), (s,)) for s in sites
                ]
                movers.append(Marcher(gear, [], choices))
                movers[-1].recruits = size
        return movers

    # Transports.

    def _cargo(self, ship: Unit) -> list[Unit]:
        return [
            u for u in self.pos.cargo(ship) if u.owner == ship.owner and self.pos.kind(u).troops
        ]

    def _ferry(self, ship: Unit, sails: list[Path]) -> Mover:
        survey, pos, fetch = self.survey, self.pos, self.fronts.fetch
        gear, aboard = survey.gear(ship.owner, ship.kind), [u.kind for u in pos.cargo(ship)]
        cargo = [survey.gear(u.owner, u.kind) for u in self._cargo(ship)]
        sails = sails or [(ship.space,)]
        sails += [
            (*p, p[0]) for p in sails if len(p) == 2 <= gear.move and not survey.hostile(p[1])
        ]
        voyages: dict[str | None, dict[str, Voyage]] = {None: {}}
        for path in sails:
            zone = path[-1]
            bonus = -RETURN_TRIP * max(fetch.get(zone, 9) - 0.8, 0) - 0.01 * len(path)
            bonus -= self._toll(ship, path)
            voyage = (path, bonus, self._coasts(ship, zone))
            calls = (at for at in path if not survey.hostile(at))
            ports = (port for at in calls for port in survey.lands[at] if port in self._waiting)
            for port in (None, *ports):
                voyages.setdefault(port, {}).setdefault(zone, voyage)
        kinds = sorted({r.gear.id for port in voyages if port for r in self._waiting[port]})
        fitting = [
            list(load)
            for size in range(gear.berths - len(aboard), 0, -1)
            for load in combinations_with_replacement(kinds, size)
            if pos.fits(ship, [*aboard, *load])
        ]
        full = [a for a in fitting if not any(Counter(a) < Counter(b) for b in fitting)]
        bit = self.scores.bit(gear)
        bits = bit + sum(self.scores.bit(unit) for unit in cargo)
        idle = -self._pace * sum(g.worth for g in cargo) * self.fronts.turns[ship.space]
        bonus = idle if cargo else -RETURN_TRIP * max(fetch.get(ship.space, 9) - 0.8, 0)
        stay = Choice(((ship.space, bits),), bonus, (ship.space,))
        by_port = {port: list(found.values()) for port, found in voyages.items()}
        return Ferry(gear, ship, bit, cargo, by_port, self._waiting, full, stay)

    def _coasts(self, ship: Unit, zone: str) -> list[str]:
        survey, attacking = self.survey, self.pos.attacking
        return [
            coast
            for coast in survey.lands[zone]
            if (ship.id, coast) not in self._banned
            and (
                attacking
                if survey.hostile(coast)
                else survey.owners.get(coast) in survey.friends and not survey.hostile(zone)
            )
        ]

    # Planes.

    def _flier(self, plane: Unit, decks: set[str]) -> Mover | None:
        survey, pos = self.survey, self.pos
        gear, fuel = survey.gear(plane.owner, plane.kind), pos.moves_left(plane)
        away, held = survey.flights(plane.space), pos.state.held
        reach = [
            at for at, far in away.items() if far <= fuel and (plane.id, at) not in self._banned
        ]
        pace = self._pace * gear.worth * PLANE_HASTE
        fields = {
            at: -pace * self.fronts.turns[at] - 0.01 * away[at]
            for at in reach
            if (
                at in decks and self._lands_on_decks(gear)
                if survey.spaces[at].sea
                else held.get(at) in survey.friends and not survey.hostile(at)
            )
        }
        if not fields:
            return None
        sorties: list[Sortie] = [(None, None, 0.0, [])]
        for target in reach if pos.attacking and not halted(pos, plane) else ():
            back, left = survey.flights(target), fuel - away[target]
            if survey.hostile(target) and (homes := [at for at in fields if back[at] <= left]):
                homes = self._best_fields(homes, fields, 4)
                if target in survey.theirs:
                    sorties.append((target, None, -0.3, homes))
                if (gain := self._raid(plane, target)) > 0:
                    sorties.append((target, RAID, gain, homes))
        chosen = [*self._best_fields(list(fields), fields, AIRFIELDS)]
        chosen += [at for sortie in sorties for at in sortie[3]] + [plane.space]
        fields = {at: fields[at] for at in chosen if at in fields}
        sorties[0] = (None, None, 0.0, list(fields))
        bits = (self.scores.bit(gear), self.scores.bit(gear, strikes=True))
        return Flier(gear, plane, bits, fields, sorties)

    def _lands_on_decks(self, gear: Gear) -> bool:
        loads = (load for kind in self.pos.rules.kinds.values() for load in kind.loads)
        return any(gear.kind.aboard_as(gear.id) in load for load in loads)

    def _best_fields(self, among: list[str], bonus: dict[str, float], most: int) -> list[str]:
        """Those that have a garrison or are out of danger, nearest the front first."""
        if len(among) <= most:
            return among
        ours, threats = self.survey.ours, self.scores.threats

        def appeal(at: str) -> float:
            guard = min(sum([count for _, count in ours.get(at, ())]), 8)
            return (
                bonus[at] + guard * 0.3 + (at in self.survey.factories) + (not threats.against(at))
            )

        return sorted(among, key=appeal, reverse=True)[:most]

    def _raid(self, plane: Unit, target: str) -> float:
        pos, survey = self.pos, self.survey
        if not (pos.kind(plane).raids and target in survey.factories):
            return 0.0
        raid = missions(pos, plane).get(RAID)
        if not raid or raid.bar(pos, plane, target):
            return 0.0
        flak = survey.flak.get(target, 0.0)
        damage = min(MEAN_ROLL * pos.dice(plane, "raid"), pos.cash(survey.owners[target]))
        return damage * (1 - flak) - pos.kind(plane).cost * flak * survey.thrift - 0.5
