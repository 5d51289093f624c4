"""Battles and raids."""

from rules.engine.hooks import Rule


def rules() -> list[Rule]:
    return []


def advanced() -> list[Rule]:
    return []
