"""The run of a turn, cash, building and victory."""

from rules.editions.europe_pacific.turn.side_turns import SideTurns
from rules.engine.hooks import Rule


def rules() -> list[Rule]:
    return [SideTurns()]


def advanced() -> list[Rule]:
    return []
