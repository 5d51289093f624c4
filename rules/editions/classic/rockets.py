"""Rockets (C10.3)."""

from collections.abc import Iterable, Mapping

from rules.editions.classic.technologies import TechnologyRule
from rules.engine.actions import Action, Choose, Refused, Use
from rules.engine.combat.raids import bomb_factory, enemy_factory
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Offer, StepRunner
from rules.engine.position import Position
from rules.engine.state import CAPTURED, COMBAT, FOUGHT, Unit
from rules.engine.table import Table, marked
from rules.engine.words import squads

ROCKET = "rocket"
RANGE = 3


class Rockets(TechnologyRule):
    id = "rockets"
    title = "Rockets"
    description = f"Once a turn an AA gun hits a factory within {RANGE} spaces for one die of IPCs."
    roll = 2

    def _targets(self, pos: Position, gun: Unit) -> list[str]:
        near = (space for space, away in pos.rules.distances(gun.space).items() if away <= RANGE)
        return [space for space in near if enemy_factory(pos, gun.owner, space)]

    def _guns(self, pos: Position, power: str) -> list[Unit]:
        guns = (u for u in pos.forces(power) if pos.kind(u).gun and not u.aboard)
        return [gun for gun in guns if CAPTURED not in gun.marks]

    def _refusal(self, pos: Position, power: str) -> Refused | None:
        if not pos.knows(power, self.id):
            return Refused(f"{pos.power_name(power)} has not developed rockets.", "C10.3")
        if any(FOUGHT in gun.marks for gun in self._guns(pos, power)):
            return Refused("Only one rocket may be fired each turn.", "C10.3")
        if pos.state.phase != COMBAT or pos.state.battlefields:
            return Refused("Rockets are fired in the combat phase, before any battle.", "C7.1")
        return None

    def _launchers(self, pos: Position, power: str) -> list[Unit]:
        """A gun that made a combat move did so in order to fire."""
        guns = [] if self._refusal(pos, power) else self._guns(pos, power)
        return [gun for gun in guns if gun.route] or guns

    def combat_purpose(self, pos: Position, unit: Unit) -> bool:
        if not (pos.kind(unit).gun and pos.knows(unit.owner, self.id)):
            return False
        others = (gun for gun in self._guns(pos, unit.owner) if gun.id != unit.id)
        return not any(gun.route for gun in others) and bool(self._targets(pos, unit))

    def offers(self, pos: Position) -> Iterable[Offer]:
        for power in pos.state.turn:
            targets = {s for gun in self._launchers(pos, power) for s in self._targets(pos, gun)}
            for space in sorted(targets):
                label, launch = f"Fire a rocket at {pos.name(space)}", Step(ROCKET, power, space)
                yield Offer(ROCKET, label, launch, space, icon=ROCKET, first=True)

    def veto(self, pos: Position, action: Action) -> Refused | None:
        if not (isinstance(action, Use) and action.offer == ROCKET):
            return None
        if any(offer.space == action.space for offer in self.offers(pos)):
            return None
        far = Refused(f"A rocket needs an enemy factory within {RANGE} spaces of a gun.", "C10.3")
        return self._refusal(pos, pos.state.turn[0]) or far

    def steps(self) -> Mapping[str, StepRunner]:
        return {ROCKET: self._launch}

    def _launch(self, table: Table, step: Step) -> None:
        power, target = step.power, step.space
        guns = {
            g.space: g for g in self._launchers(table, power) if target in self._targets(table, g)
        }
        if len(guns) > 1 and not step.answer:
            options = tuple(Option(s, f"Fire from {table.name(s)}", s) for s in guns)
            prompt = "Which gun fires the rocket? It can't move afterwards."
            table.ask(step, Decision(ROCKET, (power,), prompt, options, Choose(options[0].id)))
            return
        gun = guns[step.answer.option] if step.answer else next(iter(guns.values()))
        table.update([marked(gun, FOUGHT)])
        title = f"Rocket attack on {table.name(target)}"
        table.tell("battle", title, power=power, space=target, units=squads([gun]))
        outcome = bomb_factory(table, target, [gun], ROCKET)
        table.tell("outcome", f"The rocket attack {outcome}", power=power, space=target)
