from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.position import Position


class NoNewFactories(Rule):
    id = "printed.no-new-factories"
    title = "No new factories"
    description = "Nobody may buy a factory. Those on the board work, and change hands, as usual."
    rulings = ("A bid can't buy one either.",)

    def purchase_bar(self, pos: Position, power: str, kind: str) -> Refused | None:
        if pos.rules.kinds[kind].factory:
            return Refused("No new factories may be bought.", self.id)
        return None
