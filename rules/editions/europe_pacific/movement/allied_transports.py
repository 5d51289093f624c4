from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import Unit


class AlliedTransports(Rule):
    id = "europe-pacific.allied-transports"
    title = "Allies' transports (J40)"
    description = "Troops leave an ally's ship only in the non-combat move."

    def cargo_bar(
        self, pos: Position, unit: Unit, ship: Unit, boards: bool, lands: bool
    ) -> Refused | None:
        if pos.attacking and ship.owner != unit.owner:
            return Refused("Troops use an ally's ship only in the non-combat move.", "J40")
        return None
