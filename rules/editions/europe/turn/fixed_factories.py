from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.position import Position


class FixedFactories(Rule):
    id = "europe.fixed-factories"
    title = "No new factories"
    description = "Factories can be captured, but never bought (E1)."

    def purchase_bar(self, pos: Position, power: str, kind: str) -> Refused | None:
        if pos.rules.kinds[kind].factory:
            return Refused("Factories can't be bought in this game.", self.id)
        return None
