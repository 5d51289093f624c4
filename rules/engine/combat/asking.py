"""Asking the rules a question, and learning which of them settled it."""

from collections.abc import Callable
from typing import TypeVar

from rules.engine.position import Position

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
