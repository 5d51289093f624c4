"""The engine playing an attack out on a table of its own, with the players' choices made for it."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.engine import turn
from rules.engine.actions import Choose, Fight
from rules.engine.combat import battle, forces, volleys
from rules.engine.combat.casualties import CASUALTIES, ERASED
from rules.engine.combat.limits import spread
from rules.engine.decisions import Step
from rules.engine.events import EventKind
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import COMBAT, FOUGHT, Unit
from rules.engine.table import STEPS, marked
from rules.odds.losses import defends, losses, usual_choice, ways_out
from rules.odds.questions import Tactics, Wave
from rules.odds.results import Ledger, Left, ending

ROUND = "round"


class Course(Struct, frozen=True):
    """What is to be fought, and how far it has come."""

    aim: Fight  # the fight whose result is asked for
    spaces: frozenset[str]  # losses in these count
    tactics: Tactics
    to_come: tuple[Fight | Wave, ...]
    fighters: tuple[tuple[str, ...], ...] = ()  # each side of the latest battle, as it opened
    left: tuple[Left, Left] | None = None  # once the fighting there has stopped
    retreated: bool = False
    paid: int = 0  # for a raid's damage
    plans: dict[str, Tactics] = {}  # by space, where they differ from one battle to the next

    def at(self, space: str) -> "Course":
        return replace(self, tactics=self.plans[space]) if space in self.plans else self


def tallied(units: Iterable[Unit]) -> Left:
    return tuple(sorted(Counter(unit.kind for unit in units).items()))


class Rehearsal(volleys.Rehearsal):
    """Subclasses say how the dice fall."""

    def __init__(self, pos: Position, course: Course) -> None:
        super().__init__(pos)
        self.course = course
        self.losses = [0, 0]  # in IPCs, since it was laid

    @property
    def over(self) -> bool:
        return not (self.state.steps or self.course.to_come)

    @property
    def between_rounds(self) -> bool:
        return bool(self.state.steps) and self.state.steps[0].name == ROUND

    def advance(self) -> None:
        """Take one decision or one step, or open the next fight."""
        state = self.state
        if state.decision:
            self.answer(self._choice())
        elif state.steps:
            self.running = state.steps[0]
            self.state = replace(state, steps=state.steps[1:])
            self._carry_out(state.steps[0])
        else:
            stage = self.course.to_come[0]
            self.course = replace(self.course, to_come=self.course.to_come[1:])
            if isinstance(stage, Wave):
                self._follow_up(stage)
            elif due := forces.matching(self, stage):
                self.course = self.course.at(stage.space)
                battle.open_battle(self, due[0])

    def answer(self, choice: Choose) -> None:
        asker, *rest = self.state.steps
        self.set(decision=None, steps=(replace(asker, answer=choice), *rest))

    def _carry_out(self, step: Step) -> None:
        if step.name == "overflight":
            places = {step.space, *(plane.space for plane in self.find(step.units))}
            if not places & self.course.spaces:
                return
        elif step.name == "ditch-planes":  # planes that outlast the attack have won, deck or not
            self._count_survivors()
            self._land_later()
        elif self._loses_in_order(step):
            hits = spread(self, step.hits)  # the choice is known, so the question is not put
            step = replace(
                step, name="consent", hits=hits, units=losses(self, hits, self.course.tactics)
            )
        with self.acting(self.rules.step_owners.get(step.name, step.rule)):
            (self.rules.steps.get(step.name) or STEPS[step.name])(self, step)

    def _loses_in_order(self, step: Step) -> bool:
        plain = step.name == CASUALTIES and CASUALTIES not in self.rules.steps
        return plain and step.detail != ERASED and not step.answer

    def _land_later(self) -> None:
        """Planes that a rule lands when combat closes may yet be lost."""
        planes = (u for u in forces.sides(self)[1] if self.kind(u).domain == "air")
        adrift = any(self.spaces[plane.space].sea and not plane.aboard for plane in planes)
        if adrift and self.rules.answering[Rule.lands_later]:
            closing = rules_own(self, turn.current_phase(self).closing)
            later = (Step(each) if isinstance(each, str) else each for each in closing)
            self.set(steps=(*self.state.steps, *later))

    def _choice(self) -> Choose:
        if ways := ways_out(self, self.course.tactics):
            self.course = replace(self.course, retreated=True)
            return ways[0]
        return usual_choice(self, self.course.tactics)

    def tell(self, kind: EventKind, text: str, **facts: Any) -> None:
        course, space = self.course, facts.get("space")
        if kind == "battle" and (opened := self.state.battle):
            fighters = (opened.attackers, opened.defenders)
            is_aim = (opened.space, opened.mission) == (course.aim.space, course.aim.mission)
            self.course = replace(course, fighters=fighters if is_aim else (), retreated=False)
        elif kind == "outcome":
            self._count_survivors()
        elif kind in ("lost", "reduced") and space in course.spaces:
            self._count_losses(kind, facts["power"], facts["units"])
        elif kind == "paid" and course.aim.mission and space == course.aim.space:
            self.course = replace(course, paid=course.paid - min(facts["money"], 0))
        super().tell(kind, text, **facts)

    def _count_losses(self, event: EventKind, power: str, squads: Any) -> None:
        values = [self.rules.kinds[squad.kind].cost * squad.count for squad in squads]
        side = defends(self, power)
        self.losses[side] += sum(values) if event == "lost" else values[0] - sum(values[1:])

    def _count_survivors(self) -> None:
        if self.course.fighters:
            attackers, defenders = (tallied(self.find(ids)) for ids in self.course.fighters)
            left, battle = (attackers, defenders), self.state.battle
            retreated = self.course.retreated or bool(battle and battle.retreated)
            self.course = replace(self.course, left=left, fighters=(), retreated=retreated)

    def _follow_up(self, wave: Wave) -> None:
        """End the turn as the rules would, and bring the next attackers in."""
        space, power = self.course.aim.space, wave.power or self.course.aim.power or ""
        if self._taken():
            self.course = replace(self.course, to_come=())
        elif self.state.phase == COMBAT:
            phases = turn.phases(self)
            later = phases[phases.index(turn.current_phase(self)) + 1 :]
            self.set(phase=later[-1].id)
            self.next(*rules_own(self, [step for phase in later for step in phase.closing]))
            self.course = replace(self.course, to_come=(wave, *self.course.to_come))
        else:
            self._bring_in(wave, power, space)

    def _bring_in(self, wave: Wave, power: str, space: str) -> None:
        gone = set(self.units(space)) & set(self.active_units())
        stay = tuple(unit for unit in self.units(space) if unit not in gone)
        self.set(units=self.state.units | {space: stay}, phase=COMBAT)
        turn.hand_over(self, (power,))
        # With no route behind them they have no way back, so a wave fights to the end.
        for kind, count in wave.units.items():
            self.recruit(power, kind, space, count)
        self.update(marked(u, FOUGHT) for u in self.forces(power) if u.space != space)
        aim, tactics = Fight(space, power), replace(self.course.at(space).tactics, retreat_at=0)
        self.course = Course(aim, self.course.spaces, tactics, (aim, *self.course.to_come))
        self.next(*turn.current_phase(self).opening)

    def _standing(self) -> tuple[Left, Left]:
        aim = self.course.aim
        return self.course.left or (
            tallied(forces.attackers(self, aim)),
            tallied(forces.defenders(self, aim)),
        )

    def _taken(self) -> bool:
        aim = self.course.aim
        if self.spaces[aim.space].sea:
            attackers, defenders = self._standing()
            return bool(attackers) and not defenders
        return not aim.mission and self.friendly(aim.power or "", aim.space)

    def report(self, ledger: Ledger, chance: float) -> None:
        """Enter an attack that is over."""
        course, left = self.course, self._standing()
        if course.aim.mission:
            name = "attacker_wins" if left[0] else "defender_wins"
            ledger.damage[course.paid] += chance
        elif course.left or left[0]:
            name = ending(left, course.retreated)
        else:  # nobody arrived
            name = "defender_wins"
        ledger.end(chance, name, left, self._taken())
        self.charge(ledger, chance)

    def charge(self, ledger: Ledger, chance: float) -> None:
        for side, ipcs in enumerate(self.losses):
            ledger.losses[side] += chance * ipcs
        self.losses = [0, 0]


def rules_own(pos: Position, steps: Iterable[Step | str]) -> list[Step | str]:
    return [s for s in steps if (s if isinstance(s, str) else s.name) in pos.rules.steps]
