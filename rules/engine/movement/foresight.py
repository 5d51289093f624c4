"""What a player should know before some moves are made: their charges, and any cautions."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.engine.actions import Move
from rules.engine.events import Event, Notice
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.referee import perform
from rules.engine.state import Unit
from rules.engine.table import Table


class Foresight(NamedTuple):
    after: Position
    moved: list[Unit]  # as they would end
    payments: list[Event]
    cautions: list[Notice]


def foresee(pos: Position, moves: Sequence[Move]) -> Foresight:
    table = Table(pos)
    for move in moves:
        perform(table, move)
    units = pos.find(dict.fromkeys(id for move in moves for id in move.units))
    moved = table.find(unit.id for unit in units)
    cautions = (
        rule.caution(pos, unit, unit.landing or unit.space)
        for unit in moved
        for rule in pos.rules.answering[Rule.caution]
    )
    payments = [event for event in table.events if event.kind == "paid" and event.money < 0]
    return Foresight(table, moved, payments, list(dict.fromkeys(filter(None, cautions))))
