from collections.abc import Iterable

from rules.engine.hooks import Rule, Sign
from rules.engine.position import Position
from rules.mechanisms.convoys import cut_off


class ConvoyRoutes(Rule):
    id = "pacific.routes"
    title = "Convoy routes (P5)"
    description = (
        "A territory with a convoy route pays its holder only while the same side controls the "
        "route. Otherwise it pays nobody. Land and route change hands separately."
    )
    priority = -10  # part of the printed income, which other rules then change

    def income(self, pos: Position, power: str, income: int) -> int:
        return income - sum(cut_off(pos, power).values()) * pos.has_capital(power)

    def signs(self, pos: Position) -> Iterable[Sign]:
        for power in pos.board.powers:
            for land in cut_off(pos, power):
                yield Sign(land, "Pays 0", "It pays nobody while the enemy holds its route.", "bad")
