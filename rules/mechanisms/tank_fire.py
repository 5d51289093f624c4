"""Guns that fire at armor, as they would at aircraft."""

from collections.abc import Iterable, Mapping

from rules.engine.combat.fire import volley
from rules.engine.combat.forces import current, sides
from rules.engine.combat.gun_jobs import gun_for, guns_against, has_entered
from rules.engine.combat.guns import in_route_order
from rules.engine.decisions import Step
from rules.engine.events import Event
from rules.engine.hooks import Phase, Rule, Setting, StepRunner
from rules.engine.hooks.gun import Job
from rules.engine.position import Position
from rules.engine.state import COMBAT, FOUGHT, Unit
from rules.engine.table import Table, marked
from rules.engine.words import describe
from rules.mechanisms.gun_uses import opening_with, works_for
from rules.mechanisms.lost_ground import LostGround, reckoning

ARMOR = "armor"
HITS_ON = Setting("anti_tank_hits_on", "An anti-tank gun hits on", 1, 1, 6)


def _armor(pos: Position, units: Iterable[Unit]) -> list[Unit]:
    return [unit for unit in units if pos.is_a(unit, ARMOR) and not pos.hidden(unit)]


def _passed(space: str) -> str:
    """The mark of armor that a territory's guns have had their chance at."""
    return f"passed:{space}"


class TankFire(Rule):
    options = (HITS_ON,)

    def parts(self) -> Iterable[Rule]:
        return [LostGround()]

    def _step(self, name: str) -> str:
        return f"{self.id}/{name}"

    def steps(self) -> Mapping[str, StepRunner]:
        runners = {"on-the-way": self._on_the_way, "in-battle": self._in_battle, "fire": self._fire}
        return {self._step(name): runner for name, runner in runners.items()}

    def gun_jobs(self, pos: Position, gun: Unit, power: str) -> Iterable[Job]:
        if pos.state.phase == COMBAT and works_for(self, pos, gun.owner):
            armor = _armor(pos, pos.forces(power))
            if coming := [u for u in armor if has_entered(u, gun.space) or u.landing == gun.space]:
                yield Job(ARMOR, describe(pos, coming), self.id)

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return opening_with(phases, self._step("on-the-way"), "overflights", after=True)

    def react(self, table: Table, event: Event) -> None:
        # A sea battle or a rocket may have let armor into land that nobody defends.
        if event.kind == "outcome" and table.state.phase == COMBAT and not table.state.battle:
            table.next(self._step("on-the-way"))

    def battle_steps(self, pos: Position, steps: list[str]) -> list[str]:
        battle = current(pos)
        if battle.mission or not self._guarded(pos, battle.attacker, battle.space):
            return steps
        at = steps.index("anti-aircraft") + 1
        return [*steps[:at], self._step("in-battle"), *steps[at:]]

    def _guarded(self, pos: Position, power: str, space: str) -> bool:
        return any(works_for(self, pos, gun.owner) for gun in guns_against(pos, power, space))

    def _guns_passed(self, pos: Position, unit: Unit) -> list[str]:
        """In route order. The gun at a battle fires when that opens."""
        return [
            space
            for space in dict.fromkeys((*unit.route[1:], unit.space))
            if self._guarded(pos, unit.owner, space)
            and _passed(space) not in unit.marks
            and not pos.contested(unit.owner, space)
        ]

    def _on_the_way(self, table: Table, _: Step) -> None:
        volleys = []
        for power in table.state.turn:
            armor = (u for u in _armor(table, table.forces(power)) if FOUGHT not in u.marks)
            for space, ids in in_route_order({u.id: self._guns_passed(table, u) for u in armor}):
                table.update(marked(unit, _passed(space)) for unit in table.find(ids))
                volleys.append(Step(self._step("fire"), power, space, units=ids))
        table.next(*volleys)

    def _in_battle(self, table: Table, _: Step) -> None:
        battle, ids = current(table), tuple(unit.id for unit in _armor(table, sides(table)[0]))
        table.next(Step(self._step("fire"), battle.attacker, battle.space, units=ids))

    def _fire(self, table: Table, step: Step) -> None:
        power, space, armor = step.power, step.space, table.find(step.units)
        if not (armor and (gun := gun_for(table, step, power, space, ARMOR))):
            return
        if not table.state.battle:
            ways = (unit.route[1:] or (space,) for unit in armor)
            onward = (later for way in ways for later in way[way.index(space) :])
            table.next(reckoning(power, armor, onward, self.id))
        what, needs = f"anti-tank fire in {table.name(space)}", self.option[HITS_ON.id]
        volley(table, [gun] * len(armor), armor, "defend", what, at_once=True, needs=needs)
