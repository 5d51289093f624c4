"""Moving, and land and convoys changing hands."""

from rules.engine.hooks import Rule


def rules() -> list[Rule]:
    return []


def advanced() -> list[Rule]:
    return []
