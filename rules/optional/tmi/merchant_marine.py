from rules.engine.hooks import Rule, Setting
from rules.engine.hooks.movement import Charge
from rules.engine.position import Position
from rules.engine.state import Unit


class MerchantMarine(Rule):
    id = "tmi.merchant-marine"
    title = "Merchant marine"
    description = (
        "In the non-combat move, 4 IPCs ferry one infantry between two friendly coasts of the same "
        "sea zone, the Caspian included, with no transport. Ferry as many as you can pay for."
    )
    rulings = (
        "The infantry must not have moved or fought in this turn.",
        "The sea zone must hold no enemy ship.",
        "The fare comes from cash in hand, not from this turn's income.",
    )
    options = (Setting("fare", "IPCs for each infantry", 4),)

    def fare(self, pos: Position, unit: Unit, zone: str) -> Charge | None:
        if pos.attacking or not pos.is_a(unit, "infantry"):
            return None
        return Charge(self.option["fare"], "for the merchant marine", zone, self.id)
