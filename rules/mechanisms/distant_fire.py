"""A gun's one shot, in its owner's turn, at the units in another space."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from rules.editions.classic.rockets import pick_gun
from rules.engine.actions import Choose
from rules.engine.combat.aftermath import AFTERMATH
from rules.engine.combat.fire import volley
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Offer, Rule, Setting, StepRunner
from rules.engine.position import Position, remembered
from rules.engine.state import Unit
from rules.engine.table import Table
from rules.mechanisms.gun_uses import works_for

HOLD = "hold"


@remembered
def _victims(pos: Position, power: str, space: str) -> list[Unit]:
    """At sea only ships are hit, and what they carry goes down with them."""
    enemies, sea = pos.enemies(power), pos.spaces[space].sea
    units = (u for u in pos.units(space) if u.owner in enemies and not pos.hidden(u))
    return [u for u in units if (pos.kind(u).domain == "sea" if sea else not pos.kind(u).fixture)]


class DistantFire(Rule):
    shot: ClassVar[str]  # its name, which is the id of its offer
    label: ClassVar[str]
    icon: ClassVar[str]
    needs_to_hit: ClassVar[Setting]

    def _guns(self, pos: Position, power: str) -> list[Unit]:
        """Those that may fire now."""
        raise NotImplementedError

    def _reach(self) -> int:
        return 1

    def _spend(self, table: Table, gun: Unit) -> None:
        """Note that this gun is firing."""
        raise NotImplementedError

    def _step(self, name: str) -> str:
        return f"{self.id}/{name}"

    def steps(self) -> Mapping[str, StepRunner]:
        runners = {"aim": self._aim, "fire": self._fire, "outcome": self._outcome}
        return {**super().steps(), **{self._step(name): run for name, run in runners.items()}}

    def _targets(self, pos: Position, gun: Unit) -> list[str]:
        if not works_for(self, pos, gun.owner):
            return []
        reach, distances = self._reach(), pos.rules.distances(gun.space)
        return [s for s, away in distances.items() if away <= reach and _victims(pos, gun.owner, s)]

    def offers(self, pos: Position) -> Iterable[Offer]:
        for power in pos.state.turn:
            if any(self._targets(pos, gun) for gun in self._guns(pos, power)):
                aim = Step(self._step("aim"), power)
                yield Offer(self.shot, self.label, aim, icon=self.icon, first=True)

    def _aim(self, table: Table, step: Step) -> None:
        if not step.answer:
            spaces = {s for gun in self._guns(table, step.power) for s in self._targets(table, gun)}
            aims = (Option(s, f"Fire at {table.name(s)}", s) for s in sorted(spaces))
            options = (*aims, Option(HOLD, "Don't fire"))
            prompt, powers = f"Where are the units that the {self.shot} is aimed at?", (step.power,)
            table.ask(
                step, Decision(self.shot, powers, prompt, options, Choose(HOLD), rule=self.id)
            )
        elif step.answer.option != HOLD:
            table.next(Step(self._step("fire"), step.power, step.answer.option))

    def _fire(self, table: Table, step: Step) -> None:
        power, space = step.power, step.space
        guns = (gun for gun in self._guns(table, power) if space in self._targets(table, gun))
        if gun := pick_gun(table, step, guns, self.shot):
            self._spend(table, gun)
            victims = _victims(table, power, space)
            whole = tuple(unit.id for unit in victims if not unit.damage)
            hurt = " ".join(unit.id for unit in victims if unit.damage)
            table.next(Step(self._step("outcome"), power, space, hurt, whole))
            needs = self.option[self.needs_to_hit.id]
            volley(table, [gun], victims, "bombard", self.shot, True, needs=needs, real_dice=True)

    def _outcome(self, table: Table, step: Step) -> None:
        """`units` were whole before the shot, and those in `detail` were damaged."""
        power, space, hurt = step.power, step.space, step.detail.split()
        whole = [unit for unit in table.find(step.units) if not unit.damage]
        hit = len(whole) < len(step.units) or len(table.find(hurt)) < len(hurt)
        result = "scores a hit" if hit else "misses"
        text = f"The {self.shot} attack on {table.name(space)} {result}"
        table.tell("outcome", text, power=power, space=space)
        if hit:  # in front of whatever the outcome has set off
            table.next(Step(AFTERMATH, power, space))
