from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import Unit


class ChineseInfantry(Rule):
    id = "pacific.chinese-infantry"
    title = "Chinese infantry (P6)"
    description = "Chinese infantry never board ships."

    def cargo_bar(
        self, pos: Position, unit: Unit, ship: Unit, boards: bool, lands: bool
    ) -> Refused | None:
        if boards and unit.owner == "china" and pos.kind(unit).troops:
            return Refused("Chinese infantry never board ships.", "P6")
        return None
