from rules.engine.hooks import Rule, Setting
from rules.engine.position import Position
from rules.engine.units import UnitKind


class MultipleGuns(Rule):
    id = "tmi.multiple-aa"
    title = "Several guns in a territory"
    description = (
        "Any number of AA guns may share a territory. Each does a different job, so only one of "
        "them fires at aircraft."
    )
    rulings = ("Their owner is asked to choose only when there are more jobs than guns.",)
    options = (Setting("most", "Most guns in one territory", 99, 2),)

    def fixture_limit(self, pos: Position, kind: UnitKind, limit: int) -> int:
        return max(limit, self.option["most"]) if kind.gun else limit
