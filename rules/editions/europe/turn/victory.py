"""Winning by holding an enemy capital for a round (E17)."""

from collections.abc import Iterable

from rules.engine.hooks import Moment, Rule, Sign
from rules.engine.position import Position
from rules.engine.state import Victory


class HeldCapital(Rule):
    id = "europe.victory"
    title = "Victory (E17)"
    description = (
        "A power wins for its side if it begins a turn holding both its own capital and an enemy's."
    )

    def _prizes(self, pos: Position, power: str) -> list[str]:
        """The territories that win the game for this power, if it holds one as its turn begins."""
        capitals = [p.capital for p in pos.board.powers.values() if p.side != pos.side(power)]
        return capitals if pos.has_capital(power) else []

    def _taken(self, pos: Position, power: str) -> list[str]:
        return [s for s in self._prizes(pos, power) if pos.state.owners.get(s) == power]

    def victory(self, pos: Position, moment: Moment, victory: Victory | None) -> Victory | None:
        if victory or moment != "turn-start":
            return victory
        for power in pos.state.turn:
            if taken := self._taken(pos, power):
                reason = f"{pos.power_name(power)} begins its turn holding {pos.name(taken[0])}."
                return Victory(pos.side(power), reason, (power,), self.id)
        return None

    def signs(self, pos: Position) -> Iterable[Sign]:
        for power, facts in pos.board.powers.items():
            for space in self._taken(pos, power):
                detail = f"{facts.name} wins if it still holds this when its next turn begins."
                yield Sign(space, "Decisive", detail, "bad")
