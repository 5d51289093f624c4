from collections.abc import Iterable

from rules.engine.events import Event
from rules.engine.hooks import Rule, Setting, Sign
from rules.engine.position import Position
from rules.engine.table import Table
from rules.engine.words import counted, listed
from rules.mechanisms.soviet_soil import USSR, foreign, soviet


class EconomicPenalty(Rule):
    id = "tmi.economic-penalty"
    title = "Soviet economic penalty"
    description = (
        "British and American units may enter the U.S.S.R., at a price: a Soviet territory with "
        "even one of them in it pays no income. Russia still pays 4 of its 8."
    )
    assumes = ("ussr",)
    rulings = (
        "Only the territories that the U.S.S.R. starts with count as Soviet.",
        "Any unit counts, even a plane or an AA gun. It is judged whenever income is collected.",
        "A territory keeps its full worth for factory limits and for victory.",
    )
    options = (Setting("capital_pays", "Russia still pays", 4, most=8),)
    conflicts = {
        "tmi.no-trespassing": "One keeps the western Allies out of the U.S.S.R., "
        "and the other lets them in at a price."
    }

    def _losses(self, pos: Position) -> dict[str, int]:
        """The IPCs that go unpaid, by territory."""
        if not pos.has_capital(USSR):
            return {}
        capital = pos.board.powers[USSR].capital
        losses = {
            space: pos.worth(space) - (self.option["capital_pays"] if space == capital else 0)
            for space, owner in pos.state.owners.items()
            if owner == USSR and soviet(pos, space)
            if any(foreign(pos, unit.owner) for unit in pos.units(space))
        }
        return {space: loss for space, loss in losses.items() if loss > 0}

    def income(self, pos: Position, power: str, income: int) -> int:
        return max(0, income - sum(self._losses(pos).values())) if power == USSR else income

    def react(self, table: Table, event: Event) -> None:
        if event.kind == "income" and event.power == USSR and (losses := self._losses(table)):
            where, cost = listed(map(table.name, losses)), counted(sum(losses.values()), "IPC")
            table.tell("note", f"That is {cost} less, for foreign units in {where}", power=USSR)

    def signs(self, pos: Position) -> Iterable[Sign]:
        for space, loss in self._losses(pos).items():
            worth = pos.worth(space)
            detail = f"With foreign units here, it pays {worth - loss} of its {worth} IPCs."
            yield Sign(space, f"Pays {worth - loss} of {worth}", detail, "bad")
