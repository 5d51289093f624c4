"""What a super carrier holds, whole or damaged."""

from rules.engine.hooks import Rule, Setting
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.units import Load


class SuperCarrierDecks(Rule):
    id = "super-carrier-decks"
    title = "Super carrier decks"
    options = (
        Setting("super_carrier_fighters", "Fighters on a super carrier", 3, 2, 6),
        Setting("super_carrier_bombers", "Bombers on a super carrier", 2, 1, 6),
        Setting("fighters_beside_bomber", "Fighters beside a bomber on a super carrier", 1, 1, 6),
        Setting("damaged_carrier_fighters", "Fighters on a damaged super carrier", 1, 1, 2),
    )
    priority = 100  # the damaged limit overrides whatever other rules allow

    def loads(self, pos: Position, ship: Unit, loads: tuple[Load, ...]) -> tuple[Load, ...]:
        if not (pos.knows(ship.owner, "super-carrier") and pos.is_a(ship, "carrier")):
            return loads
        if ship.damage:
            return ({"fighter": self.option["damaged_carrier_fighters"]},)
        return (
            *loads,
            {"fighter": self.option["super_carrier_fighters"]},
            {"bomber": self.option["super_carrier_bombers"]},
            {"fighter": self.option["fighters_beside_bomber"], "bomber": 1},
        )
