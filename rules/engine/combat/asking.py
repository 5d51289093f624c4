"""Asking the rules a question, and learning which of them settled it."""

from collections.abc import Callable
from typing import TypeVar

from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import Unit

Value = TypeVar("Value")


def settled(
    pos: Position, hook: Callable[..., Value], *arguments: object, start: Value
) -> tuple[Value, str]:
    """The hook's answer, and the id of the last rule that changed it, if any did."""
    value, by = start, ""
    for rule in pos.rules.answering[hook]:
        if (answer := getattr(rule, hook.__name__)(pos, *arguments, value)) != value:
            value, by = answer, rule.id
    return value, by


def acts_as_gun(pos: Position, unit: Unit) -> bool:
    """Whether it fires at raiders and launches rockets."""
    rules = pos.rules.answering[Rule.acts_as_gun]
    return pos.kind(unit).gun or any(rule.acts_as_gun(pos, unit) for rule in rules)
