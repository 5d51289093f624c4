"""What only the United States may buy (P8, P9)."""

from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.position import Position

USA, JAPAN, HAWAII = "usa", "japan", "hawaii"


class AmericanFactories(Rule):
    id = "pacific.factories"
    title = "American factories"
    description = (
        "Only the United States buys factories, for land that it controls and that began as "
        "American or Japanese. A built or captured factory places no more units a turn than "
        "its territory's value (P8)."
    )
    rulings = ("Hawaii's factory has the same limit (unconfirmed).",)

    def purchase_bar(self, pos: Position, power: str, kind: str) -> Refused | None:
        if pos.rules.kinds[kind].factory and power != USA:
            return Refused("Only the United States buys factories.", self.id)
        return None

    def placement_bar(
        self, pos: Position, power: str, kind: str, space: str, bar: Refused | None
    ) -> Refused | None:
        if pos.rules.kinds[kind].factory and pos.spaces[space].owner not in (USA, JAPAN):
            return Refused("A factory needs land that began as American or Japanese.", self.id)
        return bar

    def original_factories(self, pos: Position, power: str, sites: list[str]) -> list[str]:
        return [site for site in sites if site != HAWAII]


class AmericanMarines(Rule):
    id = "pacific.american-marines"
    title = "Marines are American"
    description = "Only the United States buys marines (P9)."

    def foreign(self, pos: Position, power: str, kind: str) -> bool:
        return kind == "marine" and power != USA

    def purchase_bar(self, pos: Position, power: str, kind: str) -> Refused | None:
        if self.foreign(pos, power, kind):
            return Refused("Only the United States buys marines.", self.id)
        return None
