"""Rockets (C10.3)."""

from collections.abc import Iterable, Mapping

from rules.editions.classic.technologies import TechnologyRule
from rules.engine.actions import Action, Choose, Refused, Use
from rules.engine.combat.asking import settled
from rules.engine.combat.gun_jobs import job_of
from rules.engine.combat.raids import bomb_factory, enemy_factory
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Offer, Rule, StepRunner
from rules.engine.position import Position
from rules.engine.state import CAPTURED, COMBAT, FOUGHT, Unit
from rules.engine.table import Table, marked
from rules.engine.words import counted, squads

ROCKET = "rocket"  # an offer of this id with no space asks for its target
RANGE = 3


def _launches(pos: Position, unit: Unit) -> bool:
    rules = pos.rules.answering[Rule.launches_rockets]
    if not (pos.kind(unit).gun or any(rule.launches_rockets(pos, unit) for rule in rules)):
        return False
    at_home = all(pos.was_friendly(unit.owner, space) for space in (*unit.route, unit.space))
    return at_home and CAPTURED not in unit.marks and not job_of(unit)


def rocket_guns(pos: Position, power: str) -> list[Unit]:
    """Those that could launch a rocket this turn, or have."""
    return [unit for unit in pos.forces(power) if _launches(pos, unit)]


def _allowance(pos: Position, power: str) -> tuple[int, str]:
    return settled(pos, Rule.rocket_allowance, power, start=1)


def rockets_left(pos: Position, power: str) -> int:
    return _allowance(pos, power)[0] - sum(FOUGHT in gun.marks for gun in rocket_guns(pos, power))


def _refusal(pos: Position, power: str) -> Refused | None:
    if not pos.knows(power, Rockets.id):
        return Refused(f"{pos.power_name(power)} has not developed rockets.", "C10.3")
    if rockets_left(pos, power) < 1:
        most, rule = _allowance(pos, power)
        if not rule:
            return Refused("Only one rocket may be fired each turn.", "C10.3")
        return Refused(f"{pos.power_name(power)} had {counted(most, 'rocket')} this turn.", rule)
    if pos.state.phase != COMBAT or pos.state.battlefields:
        return Refused("Rockets are fired in the combat phase, before any battle.", "C7.1")
    return None


def launchers(pos: Position, power: str) -> list[Unit]:
    """The guns that may fire the next rocket. One that made a combat move did so to fire."""
    if _refusal(pos, power):
        return []
    guns = [gun for gun in rocket_guns(pos, power) if FOUGHT not in gun.marks]
    moved = [gun for gun in guns if gun.route]
    return moved if len(moved) >= rockets_left(pos, power) else guns


def may_move_to_fire(pos: Position, unit: Unit) -> bool:
    if not (pos.knows(unit.owner, Rockets.id) and _launches(pos, unit)):
        return False
    others = (gun for gun in rocket_guns(pos, unit.owner) if gun.route and gun.id != unit.id)
    return sum(1 for _ in others) < rockets_left(pos, unit.owner)


def pick_gun(table: Table, step: Step, guns: Iterable[Unit], shot: str) -> Unit | None:
    """Open an attack on `step.space`. None while the player is asked which gun fires."""
    sites = {gun.space: gun for gun in sorted(guns, key=lambda gun: bool(gun.route))}
    if len(sites) > 1 and not step.answer:
        options = tuple(Option(s, f"Fire from {table.name(s)}", s) for s in sites)
        prompt = f"Which gun fires the {shot}? It can't move afterwards."
        table.ask(step, Decision(shot, (step.power,), prompt, options, Choose(options[0].id)))
        return None
    gun = sites[step.answer.option] if step.answer else next(iter(sites.values()))
    table.update([gun := marked(gun, FOUGHT)])
    title = f"{shot.capitalize()} attack on {table.name(step.space)}"
    table.tell("battle", title, power=step.power, space=step.space, units=squads([gun]))
    return gun


def _range(pos: Position, power: str) -> int:
    reach = RANGE
    for rule in pos.rules.answering[Rule.rocket_range]:
        reach = rule.rocket_range(pos, power, reach)
    return reach


def factories_in_range(pos: Position, gun: Unit) -> list[str]:
    reach = _range(pos, gun.owner)
    near = (space for space, away in pos.rules.distances(gun.space).items() if away <= reach)
    return [space for space in near if enemy_factory(pos, gun.owner, space)]


class Rockets(TechnologyRule):
    id = "rockets"
    title = "Rockets"
    description = f"Once a turn an AA gun hits a factory within {RANGE} spaces for one die of IPCs."
    roll = 2

    def combat_purpose(self, pos: Position, unit: Unit) -> bool:
        return may_move_to_fire(pos, unit) and bool(factories_in_range(pos, unit))

    def offers(self, pos: Position) -> Iterable[Offer]:
        for power in pos.state.turn:
            for space in sorted(
                {s for gun in launchers(pos, power) for s in factories_in_range(pos, gun)}
            ):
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
        guns = (gun for gun in launchers(table, power) if target in factories_in_range(table, gun))
        if gun := pick_gun(table, step, guns, ROCKET):
            outcome = self._strike(table, gun, target)
            table.tell("outcome", f"The rocket attack {outcome}", power=power, space=target)

    def _strike(self, table: Table, gun: Unit, target: str) -> str:
        return bomb_factory(table, target, [gun], ROCKET, each=1)
