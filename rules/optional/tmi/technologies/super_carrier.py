from collections.abc import Iterable

from rules.engine.hooks import Rule, Setting
from rules.mechanisms.sturdy_ships import REPAIRS, SturdyShips
from rules.mechanisms.super_carrier_decks import SuperCarrierDecks


class SuperCarrier(SturdyShips):
    id = "super-carrier"
    title = "Super Carriers"
    description = "Carriers take {carrier_hits} hits, and hold 3 fighters, 2 bombers or 1 of each."
    rulings = (
        "A damaged carrier holds one fighter, its owner's before an ally's. Its other aircraft "
        "fare as if it had sunk.",
        REPAIRS,
    )
    options = (
        *SuperCarrierDecks.options,
        Setting("carrier_hits", "Hits that sink a super carrier", 2, 2, 6),
        Setting("carrier_repair", "Repairing a super carrier costs one die plus", 4),
    )
    category = "B"
    roll = 5
    ship = "carrier"

    def parts(self) -> Iterable[Rule]:
        return [SuperCarrierDecks(**self.option)]
