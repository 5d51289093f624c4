from rules.editions.classic.technologies import TechnologyRule
from rules.engine.hooks import Setting
from rules.engine.position import Position

RANGE = Setting("long_rocket_range", "Spaces that a long-range rocket flies", 6, 3, 20)


class LongRangeRockets(TechnologyRule):
    id = "long-range-rockets"
    title = "Long Range Rockets"
    description = "Rockets reach factories {long_rocket_range} spaces away."
    category = "B"
    roll = 6
    requires = "rockets"
    options = (RANGE,)

    def rocket_range(self, pos: Position, power: str, reach: int) -> int:
        return max(reach, self.option[RANGE.id]) if pos.knows(power, self.id) else reach
