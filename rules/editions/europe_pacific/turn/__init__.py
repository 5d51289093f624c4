"""The run of a turn, cash, building and victory."""

from rules.engine.hooks import Rule


def rules() -> list[Rule]:
    return []


def advanced() -> list[Rule]:
    return []
