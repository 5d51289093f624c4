"""Phases as the window shows them: research and purchase are one, and empty ones are skipped."""

from rules.engine import turn
from rules.engine.actions import (
    EndPhase,
)
from rules.engine.combat.forces import pending
from rules.engine.events import Notice
from rules.engine.game import Game
from rules.engine.patches import patched
from rules.engine.position import Position
from rules.engine.referee import perform
from rules.engine.state import COMBAT, COMBAT_MOVE, NONCOMBAT_MOVE, PLACE, PURCHASE, RESEARCH
from rules.engine.table import Table

SHOPPING = (RESEARCH, PURCHASE)  # the window shows these as one
ADVISED = (*SHOPPING, COMBAT_MOVE, NONCOMBAT_MOVE, PLACE)  # the computer can suggest these


def in_the_shop(pos: Position) -> Position:
    """The position in the purchase phase, where prices and offers are those that count."""
    table = Table(pos)
    if table.state.phase == RESEARCH:
        perform(table, EndPhase())
    return table


def before_purchase(game: Game) -> Position | None:
    """The position in this turn's research phase, if undo can still get back to it."""
    state = game.state
    for entry in reversed(game.history):
        if state.phase != PURCHASE or entry.rolled:
            break
        state = patched(state, entry.back)
    return Position(game.rules, state) if state.phase == RESEARCH else None


def look_ahead(pos: Position) -> tuple[int, Position, list[Notice]]:
    """What "done" comes to: phases ended (empty ones too), where it stops, what is lost."""
    table, ends, losses = Table(pos), 0, []
    while not ends or _idle(pos, table):
        losses += turn.warnings(table)
        perform(table, EndPhase())
        ends += 1
    return ends, table, losses


def _idle(pos: Position, table: Table) -> bool:
    state = table.state
    if state.decision or state.victory:
        return False
    if (pos.state.phase, state.phase, state.turn) == (*SHOPPING, pos.state.turn):
        return True  # the player has seen both at once
    if turn.offers(table):
        return False
    if state.phase in SHOPPING:
        return not any(table.has_capital(power) for power in state.turn)
    if state.phase == COMBAT:
        return not pending(table) and not any(event.kind == "fired" for event in table.events)
    return state.phase == PLACE and not state.bought
