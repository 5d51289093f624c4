from collections.abc import Iterable

from rules.engine.hooks import Rule, Sign
from rules.engine.position import Position
from rules.engine.words import sentence
from rules.mechanisms.convoys import controller, cut_off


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
        for id, land in pos.spaces.items():
            if not (route := land.route):
                continue
            holder, owner = pos.power_name(controller(pos, route)), pos.state.owners.get(id)
            yield Sign(route, "", sentence(f"Convoy route of {land.name}, controlled by {holder}"))
            if owner and id in cut_off(pos, owner):
                text = f"Pays nobody while {holder} controls its route in {pos.name(route)}"
                yield Sign(id, "Pays 0", sentence(text), "bad")
            else:
                yield Sign(id, "", sentence(f"Its income goes by the route in {pos.name(route)}"))
