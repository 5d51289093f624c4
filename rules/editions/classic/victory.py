"""The two printed ways to win (C14.2, C14.3)."""

from collections.abc import Iterable

from rules.engine.hooks import Gauge, Moment, Rule
from rules.engine.position import Position
from rules.engine.state import Victory
from rules.engine.words import listed, sentence, side_name

CAPITALS_TO_WIN = 2
PRODUCTION_TO_WIN = 84


def enemy_capitals(pos: Position, side: str) -> list[str]:
    """Those of the powers that play."""
    return [p.capital for p in pos.board.powers.values() if p.side != side and not p.sits_out]


class CapitalVictory(Rule):
    id = "classic.capital-victory"
    title = "Victory by capitals"
    description = (
        "A side wins if it holds two enemy capitals at the end of any turn, or the one of a "
        "lone enemy."
    )

    def victory(self, pos: Position, moment: Moment, victory: Victory | None) -> Victory | None:
        if victory or moment != "turn-end":
            return victory
        for power in (*pos.state.turn, *pos.board.powers):
            capitals = enemy_capitals(pos, side := pos.side(power))
            fallen = [pos.name(capital) for capital in capitals if pos.friendly(power, capital)]
            if fallen and len(fallen) >= min(CAPITALS_TO_WIN, len(capitals)):
                reason = sentence(f"{side_name(side)} hold {listed(fallen)}")
                return Victory(side, reason, rule=self.id)
        return None


class EconomicVictory(Rule):
    id = "classic.economic-victory"
    title = "Axis economic victory"
    description = f"The Axis wins with a production of {PRODUCTION_TO_WIN} at the end of a round."

    def _production(self, pos: Position) -> dict[str, int]:
        return {p: pos.production(p) for p in pos.board.powers if pos.side(p) == "axis"}

    def victory(self, pos: Position, moment: Moment, victory: Victory | None) -> Victory | None:
        if victory or moment != "round-end":
            return victory
        if (total := sum(self._production(pos).values())) < PRODUCTION_TO_WIN:
            return None
        reason = f"Axis production has reached {total} at the end of a round."
        return Victory("axis", reason, rule=self.id)

    def gauges(self, pos: Position) -> Iterable[Gauge]:
        if production := self._production(pos):  # a player's own board may have no Axis
            yield Gauge(self.title, production, PRODUCTION_TO_WIN, "income")
