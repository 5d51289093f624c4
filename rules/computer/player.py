"""The computer player: given a position, the next things that it does. It remembers nothing."""

import logging
from collections.abc import Container, Mapping

from rules.computer import battles, orders, shopping, trials
from rules.computer.draft import Draft
from rules.computer.last_resort import end_somehow
from rules.computer.levels import Level
from rules.computer.offers import take_offers
from rules.engine import turn
from rules.engine.actions import Choose, EndPhase
from rules.engine.combat.forces import must_wait, pending
from rules.engine.decisions import Decision
from rules.engine.position import Position
from rules.engine.state import COMBAT, COMBAT_MOVE, NONCOMBAT_MOVE, PLACE, PURCHASE, RESEARCH

BID = 0.3  # of a round's income, which it asks for playing the Axis

Seats = Mapping[str, Level]  # the powers that the computer plays

_PHASES = {
    RESEARCH: shopping.experiment,
    PURCHASE: shopping.buy,
    COMBAT_MOVE: orders.attack,
    NONCOMBAT_MOVE: orders.regroup,
    PLACE: shopping.place,
}


def play_on(pos: Position, level: Level, powers: Container[str] | None = None) -> Draft:
    """An answer, one battle opened, or a phase as far as its first roll, for these powers or all.

    The phase is left open for any others that share the turn.
    """
    return _play(pos, {p: level for p in pos.board.powers if powers is None or p in powers})


def play_safely(pos: Position, seats: Seats) -> tuple[Draft, bool]:
    """As `play_on`, and whether its thinking failed, so that it only did what it had to."""
    try:
        return _play(pos, seats), False
    except Exception:  # nobody's rule or board may cost the players their game
        logging.getLogger("bridgehead").exception("The computer's thinking failed.")
    draft = Draft(pos)
    if pos.state.decision:
        draft.do(pos.state.decision.default)
    else:
        _go_on(draft, seats)
    return draft, True


def _play(pos: Position, seats: Seats) -> Draft:
    draft = Draft(pos)
    if decision := pos.state.decision:
        level = next((seats[p] for p in decision.powers if p in seats), None)
        if not (level and draft.do(_answer(pos, decision, level))):
            draft.do(decision.default)
        return draft
    give_orders(draft, seats)
    if not draft.stopped:
        _go_on(draft, seats)
    return draft


def _answer(pos: Position, decision: Decision, level: Level) -> Choose:
    if not decision.secret:
        return battles.answer(pos, decision, level) or trials.best_answer(pos, decision, level)
    # No trials here: they would show it the other side's sealed bid.
    income = sum(turn.income(pos, p) for p in pos.board.powers if pos.side(p) == "axis")
    number = decision.default.number or min(round(BID * income), decision.most)
    return Choose(decision.default.option, decision.default.units, number)


def give_orders(draft: Draft, seats: Seats, offers: bool = True) -> None:
    """What these powers buy, move or place in this phase, which is left open."""
    state = draft.pos.state
    ours = tuple(power for power in state.turn if power in seats)
    if ours and offers and not (state.battlefields and state.phase == COMBAT):
        take_offers(draft, ours, seats[ours[0]])
    if phase := _PHASES.get(state.phase):
        for power in ours:
            if not draft.stopped:
                phase(draft, power, seats[power])


def _go_on(draft: Draft, seats: Seats) -> None:
    pos = draft.pos
    if pos.state.phase == COMBAT and (fights := pending(pos)):
        any(draft.do(f) for f in fights if f.power in seats and not must_wait(pos, f))
    elif all(power in seats for power in pos.state.turn) and not draft.do(EndPhase()):
        end_somehow(draft)
