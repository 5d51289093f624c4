"""Dropping out of a battle without leaving the space, where a rule allows it."""

from collections.abc import Sequence
from typing import cast

from msgspec.structs import replace

from rules.engine.actions import Choose
from rules.engine.combat.forces import current, owners, sides
from rules.engine.combat.retreats import STAY, WITHDRAW, stand_down
from rules.engine.combat.salvos import DEFENCE, engaged, in_action
from rules.engine.decisions import Decision, Option, Step
from rules.engine.hooks import Role, Rule
from rules.engine.hooks.battle import Pause
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import Table, marked, step
from rules.engine.words import describe, squads

ATTACKER, DEFENDER = "attacker-takes-cover", "defender-takes-cover"


def cover_at_the_opening(pos: Position) -> list[Step]:
    asked = pos.rules.answering[Rule.cover] and not current(pos).mission
    return [Step(DEFENDER, detail="opening")] if asked else []


def with_cover(pos: Position, steps: list[Step]) -> list[Step]:
    """A round's steps, with the pauses in which units may take cover."""
    if not pos.rules.answering[Rule.cover]:
        return steps
    found = [Step(ATTACKER, detail="before-fire")]
    for each in steps:
        found += [Step(DEFENDER, detail="before-fire")] * (each.name == DEFENCE)
        found.append(each)
        found += [Step(ATTACKER, detail="after-round")] * (each.name == "remove-casualties")
    return found


def _offered(
    pos: Position, units: Sequence[Unit], role: Role, pause: Pause
) -> tuple[Option, str, list[Unit]] | None:
    for rule in pos.rules.answering[Rule.cover]:
        if ways := {u: way for u in units if (way := rule.cover(pos, u, role, pause))}:
            return next(iter(ways.values())), rule.id, list(ways)
    return None


@step(ATTACKER, in_battle=True)
@step(DEFENDER, in_battle=True)
def _take_cover(table: Table, step: Step) -> None:
    battle, (attackers, defenders) = current(table), sides(table)
    role: Role = "attack" if step.name == ATTACKER else "defend"
    side = in_action(table, attackers if role == "attack" else defenders)
    unhurt = [unit for unit in side if unit.id not in battle.doomed]
    offer = _offered(table, unhurt, role, cast(Pause, step.detail))
    if not (offer and engaged(table, attackers, defenders)):
        return
    way, rule, units = offer
    if not step.answer:
        ids, powers = tuple(unit.id for unit in units), owners(table, units)
        options = (Option(STAY, "Stay and fight"), replace(way, takes_units=True))
        instead = "" if step.detail == "after-round" else " instead of firing"
        prompt = f"{describe(table, units)} may {way.label.lower()}{instead}."
        decision = Decision(WITHDRAW, powers, prompt, options, Choose(STAY), ids, 1, len(ids))
        table.ask(step, replace(decision, rule=rule))
    elif gone := table.find(step.answer.units):
        stand_down(table, gone)
        table.update(marked(unit, way.id) for unit in gone)
        text, power = f"{way.label}: {describe(table, gone)}", gone[0].owner
        table.tell("withdrew", text, power=power, space=battle.space, units=squads(gone), rule=rule)
