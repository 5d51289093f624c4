"""More than one AA gun in a territory: for everyone, or as a technology."""

from rules.engine.hooks import Rule, Setting
from rules.engine.position import Position
from rules.engine.units import UnitKind
from rules.mechanisms.gun_uses import works_for


class GunStacks(Rule):
    options = (Setting("most", "Most guns in one territory", 99, 2),)

    def fixture_limit(self, pos: Position, kind: UnitKind, limit: int) -> int:
        stacks = kind.gun and any(works_for(self, pos, power) for power in pos.state.turn)
        return max(limit, self.option["most"]) if stacks else limit
