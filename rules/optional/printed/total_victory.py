from msgspec.structs import replace

from rules.editions.classic.victory import CapitalVictory
from rules.engine.hooks import Moment, Rule
from rules.engine.position import Position
from rules.engine.state import Victory


class TotalVictory(Rule):
    id = "printed.total-victory"
    title = "Total victory"
    description = "Two enemy capitals win the game only for a side that holds all of its own too."
    assumes = ("capital-victory",)
    rulings = ("An economic victory is won as usual, whoever holds the capitals.",)
    priority = 10  # after the victory that it holds back

    def victory(self, pos: Position, moment: Moment, victory: Victory | None) -> Victory | None:
        if not victory or victory.rule != CapitalVictory.id:
            return victory
        winners = (power for power in pos.board.powers if pos.side(power) == victory.side)
        if not all(map(pos.has_capital, winners)):
            return None
        reason = f"{victory.reason} All their own capitals are safe."
        return replace(victory, reason=reason, rule=self.id)
