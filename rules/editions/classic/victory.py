"""The two printed ways to win (C14.2, C14.3)."""

from collections.abc import Iterable
from typing import ClassVar

from rules.engine.hooks import Gauge, Moment, Rule
from rules.engine.position import Position
from rules.engine.state import Victory
from rules.engine.words import listed, sentence, side_name

CAPITALS_TO_WIN = 2
PRODUCTION_TO_WIN = 84


class CapitalVictory(Rule):
    id = "classic.capital-victory"
    title = "Victory by capitals"
    description = "A side wins if it holds two enemy capitals at the end of any turn."

    def victory(self, pos: Position, moment: Moment, victory: Victory | None) -> Victory | None:
        if victory or moment != "turn-end":
            return victory
        for power in (*pos.state.turn, *pos.board.powers):
            fallen = [
                pos.name(facts.capital)
                for enemy, facts in pos.board.powers.items()
                if enemy not in pos.allies(power) and pos.friendly(power, facts.capital)
            ]
            if len(fallen) >= CAPITALS_TO_WIN:
                side = pos.side(power)
                return Victory(
                    side, sentence(f"{side_name(side)} hold {listed(fallen)}"), rule=self.id
                )
        return None


class ProductionVictory(Rule):
    """A side wins by reaching a production at the end of a round."""

    side: ClassVar[str]
    adjective: ClassVar[str]

    def _goal(self) -> int:
        return PRODUCTION_TO_WIN

    def _production(self, pos: Position) -> dict[str, int]:
        powers = (power for power in pos.board.powers if pos.side(power) == self.side)
        return {power: pos.production(power) for power in powers}

    def victory(self, pos: Position, moment: Moment, victory: Victory | None) -> Victory | None:
        if victory or moment != "round-end":
            return victory
        total = sum(self._production(pos).values())
        if total < self._goal():
            return None
        reason = f"{self.adjective} production has reached {total} at the end of a round."
        return Victory(self.side, reason, rule=self.id)

    def gauges(self, pos: Position) -> Iterable[Gauge]:
        yield Gauge(self.title, self._production(pos), self._goal(), "income")


class EconomicVictory(ProductionVictory):
    id = "classic.economic-victory"
    title = "Axis economic victory"
    description = f"The Axis wins with a production of {PRODUCTION_TO_WIN} at the end of a round."
    side = "axis"
    adjective = "Axis"
