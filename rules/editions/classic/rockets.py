"""Rockets (C10.3)."""

from collections.abc import Iterable, Mapping

from rules.editions.classic.technologies import TechnologyRule
from rules.engine.actions import Action, Choose, Refused, Use
from rules.engine.combat.raids import bomb_factory, enemy_factory
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Offer, Rule, StepRunner
from rules.engine.position import Position
from rules.engine.state import CAPTURED, COMBAT, FOUGHT, Unit
from rules.engine.table import Table, marked
from rules.engine.words import squads

ROCKET = "rocket"  # an offer of this id with no space asks for its target
RANGE = 3


def _guns(pos: Position, power: str) -> list[Unit]:
    guns = (u for u in pos.forces(power) if pos.kind(u).gun and not u.aboard)
    return [gun for gun in guns if CAPTURED not in gun.marks]


def _refusal(pos: Position, power: str) -> Refused | None:
    if not pos.knows(power, Rockets.id):
        return Refused(f"{pos.power_name(power)} has not developed rockets.", "C10.3")
    if any(FOUGHT in gun.marks for gun in _guns(pos, power)):
        return Refused("Only one rocket may be fired each turn.", "C10.3")
    if pos.state.phase != COMBAT or pos.state.battlefields:
        return Refused("Rockets are fired in the combat phase, before any battle.", "C7.1")
    return None


def launchers(pos: Position, power: str) -> list[Unit]:
    """The guns that may fire this turn's rocket. One that made a combat move did so to fire."""
    guns = [] if _refusal(pos, power) else _guns(pos, power)
    return [gun for gun in guns if gun.route] or guns


def may_move_to_fire(pos: Position, unit: Unit) -> bool:
    if not (pos.kind(unit).gun and pos.knows(unit.owner, Rockets.id)):
        return False
    return not any(gun.route for gun in _guns(pos, unit.owner) if gun.id != unit.id)


def launch(table: Table, step: Step, guns: Iterable[Unit]) -> Unit | None:
    """Open an attack on `step.space`. None while the player is asked which gun fires."""
    sites = {gun.space: gun for gun in guns}
    if len(sites) > 1 and not step.answer:
        options = tuple(Option(s, f"Fire from {table.name(s)}", s) for s in sites)
        prompt = "Which gun fires the rocket? It can't move afterwards."
        table.ask(step, Decision(ROCKET, (step.power,), prompt, options, Choose(options[0].id)))
        return None
    gun = sites[step.answer.option] if step.answer else next(iter(sites.values()))
    table.update([marked(gun, FOUGHT)])
    title = f"Rocket attack on {table.name(step.space)}"
    table.tell("battle", title, power=step.power, space=step.space, units=squads([gun]))
    return gun


def _range(pos: Position, power: str) -> int:
    reach = RANGE
    for rule in pos.rules.answering[Rule.rocket_range]:
        reach = rule.rocket_range(pos, power, reach)
    return reach


def _targets(pos: Position, gun: Unit) -> list[str]:
    reach = _range(pos, gun.owner)
    near = (space for space, away in pos.rules.distances(gun.space).items() if away <= reach)
    return [space for space in near if enemy_factory(pos, gun.owner, space)]


class Rockets(TechnologyRule):
    id = "rockets"
    title = "Rockets"
    description = f"Once a turn an AA gun hits a factory within {RANGE} spaces for one die of IPCs."
    roll = 2

    def combat_purpose(self, pos: Position, unit: Unit) -> bool:
        return may_move_to_fire(pos, unit) and bool(_targets(pos, unit))

    def offers(self, pos: Position) -> Iterable[Offer]:
        for power in pos.state.turn:
            for space in sorted({s for gun in launchers(pos, power) for s in _targets(pos, gun)}):
                label, fire = f"Fire a rocket at {pos.name(space)}", Step(ROCKET, power, space)
                yield Offer(ROCKET, label, fire, space, icon=ROCKET, first=True)

    def veto(self, pos: Position, action: Action) -> Refused | None:
        if not (isinstance(action, Use) and action.offer == ROCKET):
            return None
        power = pos.state.turn[0]
        if not action.space:
            return _refusal(pos, power)
        if any(offer.space == action.space for offer in self.offers(pos)):
            return None
        far = f"A rocket needs an enemy factory within {_range(pos, power)} spaces of a gun."
        return _refusal(pos, power) or Refused(far, "C10.3")

    def steps(self) -> Mapping[str, StepRunner]:
        return {ROCKET: self._fire}

    def _fire(self, table: Table, step: Step) -> None:
        power, target = step.power, step.space
        guns = (gun for gun in launchers(table, power) if target in _targets(table, gun))
        if gun := launch(table, step, guns):
            outcome = bomb_factory(table, target, [gun], ROCKET)
            table.tell("outcome", f"The rocket attack {outcome}", power=power, space=target)
