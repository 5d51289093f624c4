from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.position import Position

CHINA, INFANTRY = "china", "infantry"


class ChineseArmy(Rule):
    id = "pacific.chinese-army"
    title = "China's army"
    description = "China has no units but infantry (P6)."

    def purchase_bar(self, pos: Position, power: str, kind: str) -> Refused | None:
        if power == CHINA and kind != INFANTRY:
            return Refused("China has only infantry.", self.id)
        return None
