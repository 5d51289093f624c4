"""Setting a plan up: which units can move, and the choices that the rules leave each."""

from collections import Counter
from collections.abc import Callable, Iterator
from copy import copy

from msgspec.structs import replace

from rules.computer.appraisal import PASSING, RECRUIT
from rules.computer.gear import Stack
from rules.computer.leeway import PLANE_HASTE, WARSHIP_HASTE, Banned, Leeway
from rules.computer.movers import Ferry, Marcher
from rules.computer.plan import Choice, Mover, Plan
from rules.computer.sorties import flier
from rules.computer.survey import Survey
from rules.computer.voyages import ferry, troops_aboard
from rules.engine.factories import possible_sites
from rules.engine.movement.bars import halted
from rules.engine.movement.travel import Path
from rules.engine.purchase import waiting
from rules.engine.state import FLOWN_HOME, PLACE, Unit


def _batches(units: list[Unit], singles: int) -> Iterator[list[Unit]]:
    """A big stack moves in lots of growing size, which can still add up to any number."""
    start, size = 0, 1
    while start < len(units):
        yield units[start : start + size]
        start += size
        size = 1 if start < singles else max(1, (start - singles + 3) * 2 // 3)


class Muster(Leeway):
    def __init__(self, survey: Survey, banned: Banned = ()) -> None:
        super().__init__(survey, banned)
        self._waiting: dict[str, list[Mover]] = {}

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
        sails = {ship.id: self.paths(ship) for ship in ferries}
        if survey.blinkered:
            ferries = [s for s in ferries if any(map(survey.hostile, self._shores(sails[s.id])))]
        lift = Counter[str]()
        for ship in ferries:
            shores = self._shores(sails[ship.id])
            lift.update(dict.fromkeys(shores, survey.gear(ship.owner, ship.kind).berths))
        movers: list[Mover] = []
        for units in groups.values():
            movers += self._marchers(units, lift[units[0].space])
        movers += self._alike(
            ferries, lambda ship: ferry(self, ship, sails[ship.id], self._waiting)
        )
        decks = {at for mover in movers if mover.gear.decks for at in mover.reach}
        decks |= {at for at, stack in survey.ours.items() if any(g.decks for g, _ in stack)}
        movers += self._alike(planes, lambda plane: flier(self, plane, decks))
        self._fix_the_rest(movers)
        return Plan(self.scores, movers + self._recruits())

    def _alike(self, units: list[Unit], make: Callable[[Unit], Mover | None]) -> Iterator[Mover]:
        """A mover for each. Look-alikes share their choices, which are worked out once."""
        made: dict[object, Mover | None] = {}
        for unit in units:
            cargo = tuple((u.owner, u.kind, u.marks) for u in self.pos.cargo(unit))
            key = unit.id if self.banned else (replace(unit, id=""), cargo)
            if key not in made:
                made[key] = make(unit)
            if mover := copy(made[key]):
                mover.units = [unit]
                yield mover

    def _fix_the_rest(self, movers: list[Mover]) -> None:
        moving = Counter((u.space, u.kind) for mover in movers for u in mover.units)
        for ship in (mover for mover in movers if isinstance(mover, Ferry)):
            moving.update((u.space, u.kind) for u in troops_aboard(self.pos, ship.units[0]))
        power = self.survey.power
        for space, stack in self.survey.ours.items():
            left = ((g, n - moving[space, g.id] * (g.owner == power)) for g, n in stack)
            hostile = self.survey.hostile(space)
            fixed: Stack = [(g, n) for g, n in left if n and (g.owner == power or not hostile)]
            self.scores.fixed[space] = fixed

    def _shores(self, sails: list[Path]) -> set[str]:
        return {at for path in sails for at in self.survey.lands[path[-1]]}

    def _marchers(self, units: list[Unit], lift: int) -> Iterator[Mover]:
        unit, survey = units[0], self.survey
        gear = survey.gear(unit.owner, unit.kind)
        ways: dict[tuple[str, ...], Path] = {}
        for path in self.paths(unit) or [(unit.space,)]:
            taken = tuple(at for at in path[1:-1] if survey.hostile(at) or survey.raids(gear, at))
            ways.setdefault((*taken, path[-1]), path)
            returns = len(path) == 2 <= gear.move and gear.kind.blitzes
            if returns and survey.hostile(path[1]) and path[1] not in survey.theirs:
                ways[path[1], path[0]] = (*path, path[0])
        land = gear.domain == "land"
        if land and survey.blinkered:
            stay = next(iter(ways))
            ways = {
                way: path for way, path in ways.items() if way is stay or survey.hostile(way[0])
            }
            if len(ways) == 1 and not lift:
                return
        pace = self.pace * gear.worth * (1 / gear.move**0.5 if land else WARSHIP_HASTE)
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
                        -pace * size * turns[end] - 0.01 * len(path) - self.toll(unit, path),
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
            pace, bit = self.pace * gear.worth, self.scores.bit(gear) + RECRUIT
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
