from rules.editions.classic.technologies import TechnologyRule
from rules.engine.hooks import Setting
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.units import Load
from rules.optional.thompson._table import JOINS_THE_TABLE


class LibertyShips(TechnologyRule):
    id = "thompson.liberty-ships"
    title = "Liberty Ships"
    description = "A technology: transports hold 3 infantry, or 1 infantry and 1 armor."
    rulings = (JOINS_THE_TABLE, "An AA gun still takes a whole transport.")
    options = (
        Setting("infantry", "Infantry on a transport", 3, 2, 6),
        Setting("with_armor", "Infantry beside an armor", 1, 1, 6),
        Setting("armor", "Armor on a transport", 1, 1, 3),
    )
    roll = 8

    def loads(self, pos: Position, ship: Unit, loads: tuple[Load, ...]) -> tuple[Load, ...]:
        if not self._improves(pos, ship, "transport"):
            return loads
        mixed = {"infantry": self.option["with_armor"], "armor": self.option["armor"]}
        return (*loads, {"infantry": self.option["infantry"]}, mixed)
