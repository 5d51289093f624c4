from rules.editions.classic.technologies import TechnologyRule
from rules.engine.hooks import Setting
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.units import Load


class HeavyCarrier(TechnologyRule):
    id = "heavy-carrier"
    title = "Heavy Carriers"
    description = "A carrier may hold a bomber in place of its fighters."
    rulings = (
        "What a carrier holds depends on its owner's technology, not on that of the planes.",
        "A bomber that starts its turn on a carrier carries no troops.",
    )
    options = (Setting("heavy_carrier_bombers", "Bombers on a heavy carrier", 1, 1, 6),)
    category = "B"
    roll = 3

    def loads(self, pos: Position, ship: Unit, loads: tuple[Load, ...]) -> tuple[Load, ...]:
        if not self._improves(pos, ship, "carrier"):
            return loads
        return (*loads, {"bomber": self.option["heavy_carrier_bombers"]})
