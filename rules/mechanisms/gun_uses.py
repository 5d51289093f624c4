"""What the new uses of a gun share. Each is a rule for everyone, or a technology for some."""

from msgspec.structs import replace

from rules.engine.hooks import Phase, Rule
from rules.engine.position import Position

ONE_JOB = (
    "A gun does one job in each player's turn. Its owner picks it when the first chance to fire "
    "comes, and may hold fire for a later one."
)


def works_for(rule: Rule, pos: Position, power: str) -> bool:
    """A technology gives way to a rule that has its effect already."""
    if rule.id not in pos.rules.technologies:
        return True
    others = pos.rules.answering[Rule.redundant]
    return pos.knows(power, rule.id) and not any(r.redundant(pos, power, rule.id) for r in others)


def opening_with(phases: list[Phase], step: str, beside: str, after: bool) -> list[Phase]:
    """The phases, with a step put next to one of those that open them."""

    def changed(phase: Phase) -> Phase:
        at = phase.opening.index(beside) + after
        return replace(phase, opening=(*phase.opening[:at], step, *phase.opening[at:]))

    return [changed(phase) if beside in phase.opening else phase for phase in phases]
