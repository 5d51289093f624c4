"""The computer player: given a position, the next things that it does."""

from rules.computer import battles, orders, shopping
from rules.computer.draft import Draft
from rules.computer.levels import Level
from rules.engine.actions import EndPhase
from rules.engine.combat.forces import must_wait, pending
from rules.engine.position import Position
from rules.engine.state import COMBAT, COMBAT_MOVE, NONCOMBAT_MOVE, PLACE, PURCHASE

_PHASES = {
    PURCHASE: shopping.buy,
    COMBAT_MOVE: orders.attack,
    NONCOMBAT_MOVE: orders.regroup,
    PLACE: shopping.place,
}


def play_on(pos: Position, level: Level) -> Draft:
    draft, state = Draft(pos), pos.state
    if decision := state.decision:
        choice = battles.answer(pos, decision, level)
        if not (choice and draft.do(choice)):
            draft.do(decision.default)
    elif state.phase == COMBAT and pending(pos):
        draft.do(next(fight for fight in pending(pos) if not must_wait(pos, fight)))
    else:
        if phase := _PHASES.get(state.phase):
            for power in state.turn:
                phase(draft, power, level)
        draft.do(EndPhase())
    return draft
