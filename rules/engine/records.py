"""The part of the rules' memory that set-ups and edits may state."""

from rules.engine.hooks import Rule
from rules.engine.hooks.turn import Records
from rules.engine.position import Position
from rules.engine.table import Table


def recorded(pos: Position) -> dict[str, int | str]:
    rules = pos.rules.answering[Rule.recorded]
    return {id: value for rule in rules for id, value in rule.recorded(pos).items()}


def record(table: Table, stated: Records) -> None:
    for rule in table.rules.answering[Rule.record]:
        rule.record(table, stated)
