from collections.abc import Iterable

from rules.engine.hooks import Setting
from rules.engine.hooks.movement import Lift
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.mechanisms.paratroops import ParatroopRule, rivals_of


class TaxiBombers(ParatroopRule):
    id = "thompson.taxi-bombers"
    title = "Taxi bombers"
    description = (
        "In either move phase, a bomber may pick up one infantry anywhere along its way and drop "
        "it further on. It can still attack."
    )
    rulings = (
        "The infantry must not have moved, and a bomber makes one such trip a turn.",
        "If the bomber is shot down before the pick-up or after the drop, the infantry is safe.",
        "In the combat move it drops only on enemy or neutral land, as any combat move must.",
        *ParatroopRule.rulings,
    )
    options = (Setting("infantry", "Infantry in a bomber", 1, 1, 6),)
    conflicts = rivals_of(id)

    def lifts(self, pos: Position, plane: Unit) -> Iterable[Lift]:
        if pos.is_a(plane, "bomber"):
            loads = ({"infantry": self.option["infantry"]},)
            yield Lift(self.id, loads, fights=True, anywhere=True)
