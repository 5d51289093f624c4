"""The computer player: given a position, the next things that it does. It remembers nothing."""

from collections.abc import Container

from rules.computer import battles, orders, shopping, trials
from rules.computer.draft import Draft
from rules.computer.levels import Level
from rules.engine.actions import EndPhase
from rules.engine.combat.forces import must_wait, pending
from rules.engine.position import Position
from rules.engine.state import COMBAT, COMBAT_MOVE, NONCOMBAT_MOVE, PLACE, PURCHASE, RESEARCH

_PHASES = {
    RESEARCH: shopping.experiment,
    PURCHASE: shopping.buy,
    COMBAT_MOVE: orders.attack,
    NONCOMBAT_MOVE: orders.regroup,
    PLACE: shopping.place,
}


def play_on(pos: Position, level: Level, powers: Container[str] | None = None) -> Draft:
    """An answer, one battle opened, or a whole phase, for these powers or all that are on turn.

    The phase is left open for any others that share the turn. The actions were tried on the
    game's own dice, but none was changed or taken back after a roll.
    """
    draft, state = Draft(pos), pos.state
    if decision := state.decision:
        choice = battles.answer(pos, decision, level) or trials.best_answer(pos, decision, level)
        if not draft.do(choice):
            draft.do(decision.default)
        return draft
    ours = tuple(power for power in state.turn if powers is None or power in powers)
    if not state.battlefields or state.phase != COMBAT:
        trials.take_offers(draft, ours, level)
    if phase := _PHASES.get(state.phase):
        for power in ours:
            if not (draft.pos.state.decision or draft.pos.state.victory):
                phase(draft, power, level)
    if draft.pos.state.decision or draft.pos.state.victory:
        return draft
    if state.phase == COMBAT and (fights := pending(draft.pos)):
        any(draft.do(f) for f in fights if f.power in ours and not must_wait(draft.pos, f))
    elif ours == state.turn:
        draft.do(EndPhase())
    return draft
