from collections.abc import Iterable, Sequence

from rules.engine.actions import Fight
from rules.engine.combat.forces import force_of, matching
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.words import listed


class JointAssaults(Rule):
    """The engine gives every force a battle of its own. This tells the players so."""

    id = "europe-pacific.joint-assaults"
    title = "Joint assaults"
    description = (
        "Each power that attacks a space has its own battle or raid, against whatever defenders "
        "are left. The attackers choose the order, and finish one space before the next. Once "
        "the defence is gone, those still waiting move in (J7). There is no surprise attack (J5)."
    )
    rulings = (
        "The United States and China are one force.",
        "The first to hold a territory with a land unit takes it. If several are waiting when "
        "aircraft clear it, they choose who goes first.",
        "All raids come before any battle, and every sea battle before the landings behind it.",
        "Submarines keep their first strike.",
    )

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        fights = matching(pos, Fight(space, None, units[0].mission)) if pos.attacking else []
        own = force_of(pos, units[0].owner)
        if others := [pos.power_name(f.power) for f in fights if f.power and f.power not in own]:
            yield f"Joint assault with {listed(others)}: each fights alone, in the order you pick."
