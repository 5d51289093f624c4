from msgspec.structs import replace

from rules.engine import turn
from rules.engine.decisions import Step
from rules.engine.hooks import Phase, Rule
from rules.engine.position import Position
from rules.engine.state import PURCHASE


class EarnedIpcs(Rule):
    id = "thompson.earned-ipcs"
    title = "Earned IPCs"
    description = (
        "You collect income as soon as you have finished buying, not when your turn ends. "
        "A conquest pays only if you still hold it a round later."
    )
    assumes = ("own-turns",)
    rulings = (
        "The money is in hand at once, so it can pay that turn's fees.",
        "A set-up that starts after the purchase has collected already.",
    )

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        income = Step(turn.INCOME, rule=self.id)
        return [
            replace(phase, closing=(*phase.closing, income)) if phase.id == PURCHASE else phase
            for phase in map(turn.without_income, phases)
        ]
