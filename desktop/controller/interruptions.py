"""When a battle that is being fought to the end must stop and ask."""

from rules.engine.actions import (
    Choose,
)
from rules.engine.combat.aftermath import FOLLOW_UP
from rules.engine.combat.casualties import loses_last_troops
from rules.engine.combat.fire import SALVO
from rules.engine.combat.retreats import WITHDRAW
from rules.engine.position import Position


def needs_a_player(pos: Position, declined: str | None, usual: Choose) -> bool:
    """A rule's own question, the defender's way out, or a loss that gives up the capture.

    `declined` is the zone where the defender has just chosen to stay.
    """
    decision, battle = pos.state.decision, pos.state.battle
    if not decision:
        return False
    if not (battle and battle.round) or decision.topic == SALVO:
        if decision.rule in pos.rules.by_id or decision.topic == FOLLOW_UP:
            return True
    elif decision.topic == WITHDRAW and battle.attacker not in decision.powers:
        return battle.space != declined
    return loses_last_troops(pos, decision, usual.units)
