from rules.editions.classic.technologies import (
    HeavyBombers,
    IndustrialTechnology,
    JetPower,
    SuperSubmarines,
)
from rules.engine.hooks import Rule, Setting
from rules.engine.position import Position

IMPROVED_BY = {"submarine": SuperSubmarines.id, "fighter": JetPower.id, "bomber": HeavyBombers.id}


class ImprovedPrices(Rule):
    id = "thompson.improved-prices"
    title = "Cheaper improved units"
    description = (
        "Super submarines, jet power and heavy bombers each make their own unit cheaper: "
        "a submarine costs 6, a fighter 10 and a bomber 12."
    )
    assumes = ("research",)
    rulings = (
        "Industrial technology takes nothing more off these prices.",
        "Discounts from other house rules add to these.",
    )
    options = (
        Setting("submarine", "Price of a super submarine", 6, 1, 8),
        Setting("fighter", "Price of a jet fighter", 10, 1, 12),
        Setting("bomber", "Price of a heavy bomber", 12, 1, 15),
    )

    def price(self, pos: Position, power: str, kind: str, price: int) -> int:
        plain = pos.rules.kinds[kind].kind_of or kind
        if plain not in IMPROVED_BY or not pos.knows(power, IMPROVED_BY[plain]):
            return price
        discount = pos.rules.kinds[plain].cost - self.option[plain]
        if pos.knows(power, IndustrialTechnology.id):  # the better of the two holds
            discount = max(discount - IndustrialTechnology.discount, 0)
        return price - discount
