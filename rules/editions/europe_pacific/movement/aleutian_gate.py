from collections.abc import Iterable

from rules.engine.hooks import Rule, Sign
from rules.engine.position import Position
from rules.engine.words import sentence
from rules.mechanisms.convoys import ALASKAN_CONVOY, ALEUTIAN_GATE, why_closed


class AleutianGate(Rule):
    """`why_closed` looks for this rule among those in force."""

    id = ALEUTIAN_GATE
    title = "The Aleutian gate (J29)"
    description = (
        "The Alaskan convoy, in Sea Zone 6, is open only while the Allies hold the Aleutians."
    )
    rulings = ("This governs aid to the U.S.S.R., and not income.",)

    def signs(self, pos: Position) -> Iterable[Sign]:
        if why := why_closed(pos, ALASKAN_CONVOY):
            yield Sign(
                ALASKAN_CONVOY, "No aid", sentence(f"No aid gets through while {why}"), "bad"
            )
