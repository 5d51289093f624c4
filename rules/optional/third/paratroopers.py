from collections.abc import Iterable

from rules.engine.hooks import Setting
from rules.engine.hooks.movement import Lift
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.mechanisms.paratroops import ParatroopRule, infantry_lift, rivals_of


class Paratroopers(ParatroopRule):
    id = "third.paratroopers"
    title = "Paratroopers, 3rd edition"
    description = (
        "Instead of fighting, a bomber may carry one infantry into an attack. A heavy bomber "
        "carries two."
    )
    rulings = (
        "The bomber and the infantry start the turn in the same territory.",
        "Troops are flown only in the combat move, and attack at their usual value.",
        *ParatroopRule.rulings,
    )
    options = (
        Setting("infantry", "Infantry in a bomber", 1, 1, 6),
        Setting("heavy", "Infantry in a heavy bomber", 2, 1, 6),
    )
    conflicts = rivals_of(id)

    def lifts(self, pos: Position, plane: Unit) -> Iterable[Lift]:
        if pos.attacking and pos.is_a(plane, "bomber"):
            yield infantry_lift(pos, plane, self.id, self.option["infantry"], self.option["heavy"])
