"""The choices open to troops, ships, planes and transports."""

from collections.abc import Iterable

from rules.computer.appraisal import ASSAULT
from rules.computer.gear import Gear
from rules.computer.plan import CARRIED, Choice, Mover, Plan
from rules.engine.state import Unit

WORST = float("-inf")


class Marcher(Mover):
    """Troops, warships and recruits: each has a short list of choices."""

    def __init__(self, gear: Gear, units: list[Unit], choices: list[Choice]) -> None:
        super().__init__(gear, units, choices[0])
        self._choices = choices
        self.reach = {space for choice in choices for space, _ in choice.effects}

    def best(self, plan: Plan, toward: str | None, avoid: str | None) -> Choice | None:
        found, most, appraisal, force = None, WORST, plan.scores, plan.force
        for choice in self._choices:
            end = choice.effects[-1][0]
            if (toward and end != toward) or end == avoid:
                continue
            gain = choice.bonus
            for space, bits in choice.effects:
                scores, was = appraisal[space], force[space]
                gain += scores[was + bits] - scores[was]
            if gain > most:
                found, most = choice, gain
        return found

    def brings(self, plan: Plan, space: str) -> int:
        return self.stay.effects[-1][1]


Sortie = tuple[str | None, str | None, float, list[str]]  # target, mission, bonus, airfields


class Flier(Mover):
    """A plane picks a target, or none, and a place to land."""

    def __init__(
        self,
        gear: Gear,
        unit: Unit,
        bits: tuple[int, int],
        fields: dict[str, float],
        sorties: list[Sortie],
    ) -> None:
        self._parked, self._strike = bits
        self._fields, self._sorties = fields, sorties
        home = unit.space if unit.space in fields else next(iter(fields))
        super().__init__(gear, [unit], Choice(((home, self._parked),), fields[home], (home,)))
        self.reach = {*fields, *(at for at, mission, _, _ in sorties if at and not mission)}

    def best(self, plan: Plan, toward: str | None, avoid: str | None) -> Choice | None:
        strikes = any(at == toward and not mission for at, mission, _, _ in self._sorties[1:])
        fields = [toward] if toward and not strikes else self._fields
        rest = {at: self._fields[at] + plan.gain(at, self._parked) for at in fields if at != avoid}
        found, most = None, WORST
        for target, mission, gain, airfields in self._sorties:
            if (strikes and (target != toward or mission)) or (target and target == avoid):
                continue
            if not (open_ := [at for at in airfields if at in rest]):
                continue
            field = max(open_, key=rest.__getitem__)
            bonus = gain + self._fields[field]
            gain += rest[field] + (plan.gain(target, self._strike) if target and not mission else 0)
            if gain > most:
                effects = ((target, self._strike),) if target and not mission else ()
                effects_ = (*effects, (field, self._parked))
                found, most = Choice(effects_, bonus, (field,), target, mission), gain
        return found

    def brings(self, plan: Plan, space: str) -> int:
        return self._strike if plan.scores.survey.hostile(space) else self._parked


Voyage = tuple[tuple[str, ...], float, list[str]]  # its path, its bonus, and the coasts at its end


class Ferry(Mover):
    """A transport picks troops to fetch, a zone to sail to, and a coast to land them on."""

    def __init__(
        self,
        gear: Gear,
        unit: Unit,
        bit: int,
        cargo: list[Gear],
        voyages: dict[str | None, list[Voyage]],
        waiting: dict[str, list[Mover]],
        loads: Iterable[list[str]],
        stay: Choice,
    ) -> None:
        """`voyages` are by the territory at which it loads; `loads` are the kinds that fit."""
        super().__init__(gear, [unit], stay)
        self._bit, self._cargo, self._voyages, self._waiting = bit, cargo, voyages, waiting
        self._loads = list(loads)
        for path, _, coasts in (voyage for found in voyages.values() for voyage in found):
            self.reach.update(coasts, [path[-1]])

    def brings(self, plan: Plan, space: str) -> int:
        if plan.scores.survey.spaces[space].sea:
            return self._bit
        load = self._cargo
        for port, voyages in self._voyages.items():
            if port and port != space and any(space in coasts for _, _, coasts in voyages):
                rider = self._waiting[port][0].gear
                load = load or [rider] * min(len(self._waiting[port]), self.gear.berths)
        return sum(plan.scores.bit(gear) for gear in load)

    def _parties(self, plan: Plan, port: str) -> Iterable[tuple[Mover, ...]]:
        """For each load, the troops that are least missed."""
        free: dict[str, list[Mover]] = {}
        for rider in self._waiting[port]:
            if rider.choice is not CARRIED:
                free.setdefault(rider.gear.id, []).append(rider)
        for riders in free.values():
            riders.sort(key=lambda rider: rider.choice is not rider.stay)
        parties = []
        for load in self._loads:
            queues = {kind: iter(riders) for kind, riders in free.items()}
            party = [r for kind in load if kind in queues and (r := next(queues[kind], None))]
            parties.append(tuple(party))
        return dict.fromkeys(filter(None, parties))

    def best(self, plan: Plan, toward: str | None, avoid: str | None) -> Choice | None:
        found, most, scores = None, WORST, plan.scores
        turns, hostile, haste = (
            scores.fronts.turns,
            scores.survey.hostile,
            scores.survey.level.haste,
        )
        afloat: dict[tuple[str, int], float] = {}  # the troops' leaving changes no zone
        force = plan.force

        def at_sea(zone: str, bits: int) -> float:
            if (gain := afloat.get((zone, bits))) is None:
                gain = afloat[zone, bits] = plan.gain(zone, bits)
            return gain

        for port, voyages in self._voyages.items():
            if toward:
                voyages = [v for v in voyages if toward == v[0][-1] or toward in v[2]]
            for riders in (self._parties(plan, port) if port else [()]) if voyages else ():
                mark = plan.mark()
                for rider in riders:
                    plan.assign(rider, CARRIED)
                cost = plan.worth - mark[1]
                load = [*self._cargo, *(rider.gear for rider in riders)]
                bits = sum([scores.bit(gear) for gear in load])
                pace = haste * sum([gear.worth for gear in load])
                for path, bonus, coasts in voyages:
                    zone = path[-1]
                    if zone == avoid:
                        continue
                    battle = hostile(zone)
                    if toward in (None, zone) and not (riders and battle):
                        extra = (0.0 if load else bonus) - pace * turns[zone]
                        gain = cost + extra + at_sea(zone, self._bit + bits)
                        if gain > most:
                            effects = ((zone, self._bit + bits),)
                            found, most = Choice(effects, extra, path, riders=riders), gain
                    if not load:
                        continue
                    ship = self._bit + ASSAULT * battle
                    sailing = cost + at_sea(zone, ship)
                    for coast in coasts:
                        if coast in (avoid, port) or toward not in (None, zone, coast):
                            continue
                        extra = bonus - pace * turns[coast]
                        ashore, was = scores[coast], force[coast]
                        gain = sailing + extra + (ashore[was + bits] - ashore[was])
                        if gain > most:
                            both = ((zone, ship), (coast, bits))
                            found, most = Choice(both, extra, path, coast, riders=riders), gain
                plan.back_to(mark)
        return found
