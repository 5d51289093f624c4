"""The one door: an action is refused, or changes the table."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from rules.engine import actions, edits, placement, purchase, research, turn
from rules.engine.actions import Action, Choose, Concede, Refused, Use
from rules.engine.combat import battle
from rules.engine.hooks import Rule
from rules.engine.movement import moves
from rules.engine.position import Position
from rules.engine.state import COMBAT, COMBAT_MOVE, NONCOMBAT_MOVE, PLACE, PURCHASE, RESEARCH
from rules.engine.table import Table
from rules.engine.words import listed


def _choose(table: Table, action: Choose) -> None:
    if not table.state.decision:
        raise Refused("There is nothing to decide just now.")
    table.state.decision.check(action)
    asker, *rest = table.state.steps
    table.set(decision=None, steps=(replace(asker, answer=action), *rest))


def _use(table: Table, action: Use) -> None:
    for offer in turn.offers(table):
        if Use(offer.id, offer.space, offer.detail) == action:
            table.next(offer.step)
            return
    raise Refused(f"No {action.offer} is on offer there now.")


# For each action: who carries it out, the phases it belongs to (none: any), and its name.
_ACTIONS: dict[type, tuple[Callable[[Table, Any], None], tuple[str, ...], str]] = {
    actions.Research: (research.research, (RESEARCH,), "research"),
    actions.Buy: (purchase.buy, (PURCHASE,), "buy"),
    actions.PutBack: (purchase.put_back, (PURCHASE,), "put units back"),
    actions.Move: (moves.move, (COMBAT_MOVE, NONCOMBAT_MOVE), "move"),
    actions.Fight: (battle.fight, (COMBAT,), "fight"),
    actions.Place: (placement.place, (PLACE,), "place units"),
    actions.EndPhase: (turn.end_phase, (), ""),
    actions.Concede: (turn.concede, (), ""),
    actions.Edit: (edits.edit, (), ""),
    Choose: (_choose, (), ""),
    Use: (_use, (), ""),
}


def vetoed(pos: Position, action: Action) -> Refused | None:
    for rule in pos.rules.answering[Rule.veto]:
        if refusal := rule.veto(pos, action):
            return refusal
    return None


def perform(table: Table, action: Action) -> None:
    """Carry out an action and all that follows from it. Discard the table if it is refused."""
    state = table.state
    if state.victory:
        raise Refused("The game is over.", "C14")
    if state.decision and not isinstance(action, Choose | Concede):
        who = listed(table.power_name(power) for power in state.decision.powers)
        raise Refused(f"{who} must first decide: {state.decision.prompt}")
    if type(action) not in _ACTIONS:
        raise Refused("Moves are taken back in an action of their own.")
    carry_out, phases, deed = _ACTIONS[type(action)]
    if phases and state.phase not in phases:
        # A rule that has taken the phase away can say why.
        gone = not any(phase.id in phases for phase in turn.phases(table))
        if gone and (refusal := vetoed(table, action)):
            raise refusal
        now = turn.current_phase(table).name.lower()
        raise Refused(f"You can't {deed} in the {now} phase.", "C1.2")
    if refusal := vetoed(table, action):
        raise refusal
    carry_out(table, action)
    table.run()
