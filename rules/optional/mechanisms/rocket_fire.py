"""The turn's rocket, fired at units in place of a factory."""

from collections.abc import Iterable, Mapping

from rules.editions.classic.rockets import RANGE, ROCKET, launch, launchers, may_move_to_fire
from rules.engine.actions import Choose
from rules.engine.combat.aftermath import AFTERMATH
from rules.engine.combat.fire import volley
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Offer, Rule, Setting, StepRunner
from rules.engine.position import Position, remembered
from rules.engine.state import Unit
from rules.engine.table import Table
from rules.optional.mechanisms.gun_uses import works_for

HITS_ON = Setting("rocket_hits_on", "A rocket hits a unit on", 1, 1, 6)
REACH = Setting("rocket_reach", "Spaces that a rocket at units flies", RANGE, 1, 12)
HOLD = "hold"


@remembered
def _victims(pos: Position, power: str, space: str) -> list[Unit]:
    """At sea only ships are hit, and what they carry goes down with them."""
    enemies, sea = pos.enemies(power), pos.spaces[space].sea
    units = (u for u in pos.units(space) if u.owner in enemies and not pos.hidden(u))
    return [u for u in units if (pos.kind(u).domain == "sea" if sea else not pos.kind(u).fixture)]


class RocketFire(Rule):
    options = (HITS_ON, REACH)

    def _step(self, name: str) -> str:
        return f"{self.id}/{name}"

    def steps(self) -> Mapping[str, StepRunner]:
        runners = {"aim": self._aim, "fire": self._fire, "outcome": self._outcome}
        return {self._step(name): runner for name, runner in runners.items()}

    def _targets(self, pos: Position, gun: Unit) -> list[str]:
        if not works_for(self, pos, gun.owner):
            return []
        reach, distances = self.option[REACH.id], pos.rules.distances(gun.space)
        return [s for s, away in distances.items() if away <= reach and _victims(pos, gun.owner, s)]

    def combat_purpose(self, pos: Position, unit: Unit) -> bool:
        return may_move_to_fire(pos, unit) and bool(self._targets(pos, unit))

    def offers(self, pos: Position) -> Iterable[Offer]:
        for power in pos.state.turn:
            if any(self._targets(pos, gun) for gun in launchers(pos, power)):
                aim = Step(self._step("aim"), power)
                yield Offer(ROCKET, "Fire a rocket at units", aim, icon=ROCKET, first=True)

    def _aim(self, table: Table, step: Step) -> None:
        if not step.answer:
            spaces = {s for gun in launchers(table, step.power) for s in self._targets(table, gun)}
            aims = (Option(s, f"Fire at {table.name(s)}", s) for s in sorted(spaces))
            options = (*aims, Option(HOLD, "Don't fire"))
            prompt = "Where are the units that the rocket is aimed at?"
            decision = Decision(ROCKET, (step.power,), prompt, options, Choose(HOLD), rule=self.id)
            table.ask(step, decision)
        elif step.answer.option != HOLD:
            table.next(Step(self._step("fire"), step.power, step.answer.option))

    def _fire(self, table: Table, step: Step) -> None:
        power, space = step.power, step.space
        guns = (gun for gun in launchers(table, power) if space in self._targets(table, gun))
        if gun := launch(table, step, guns):
            victims = _victims(table, power, space)
            whole = tuple(unit.id for unit in victims if not unit.damage)
            hurt = " ".join(unit.id for unit in victims if unit.damage)
            table.next(Step(self._step("outcome"), power, space, hurt, whole))
            needs = self.option[HITS_ON.id]
            volley(table, [gun], victims, "bombard", ROCKET, True, needs=needs, real_dice=True)

    def _outcome(self, table: Table, step: Step) -> None:
        """`units` were whole before the shot, and those in `detail` were damaged."""
        power, space, hurt = step.power, step.space, step.detail.split()
        whole = [unit for unit in table.find(step.units) if not unit.damage]
        hit = len(whole) < len(step.units) or len(table.find(hurt)) < len(hurt)
        text = f"The rocket attack on {table.name(space)} {'scores a hit' if hit else 'misses'}"
        table.tell("outcome", text, power=power, space=space)
        if hit:  # in front of whatever the outcome has set off
            table.next(Step(AFTERMATH, power, space))
