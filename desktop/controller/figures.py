"""Prices and values as they now stand, with the rules that changed them."""

from desktop.controller.citations import thanks_to
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import Unit


def changes(pos: Position, unit: Unit) -> list[str]:
    """One line for each of a unit's values that is not as printed."""
    figures = (
        (f"Attacks at {pos.hits_on(unit, 'attack')}", pos.changed_by(Rule.hits_on, unit, "attack")),
        (f"Defends at {pos.hits_on(unit, 'defend')}", pos.changed_by(Rule.hits_on, unit, "defend")),
        (f"Rolls {pos.dice(unit, 'attack')} dice", pos.changed_by(Rule.dice, unit, "attack")),
        (f"Moves {pos.movement(unit)}", pos.changed_by(Rule.movement, unit)),
    )
    return [text + thanks_to(pos, rules) for text, rules in figures if rules]


def price_change(pos: Position, power: str, kind: str) -> list[str]:
    rules = pos.changed_by(Rule.price, power, kind)
    return [f"Was {pos.rules.kinds[kind].cost}{thanks_to(pos, rules)}"] if rules else []
