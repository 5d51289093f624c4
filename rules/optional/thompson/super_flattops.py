from rules.editions.classic.technologies import TechnologyRule
from rules.engine.hooks import Setting
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.units import Load
from rules.optional.thompson._table import JOINS_THE_TABLE


class SuperFlattops(TechnologyRule):
    id = "thompson.super-flattops"
    title = "Super Flattops"
    description = "A technology: carriers hold 3 fighters or 1 bomber."
    rulings = (
        JOINS_THE_TABLE,
        "A carrier may take any load that one of its owner's technologies allows; they never add.",
    )
    options = (
        Setting("fighters", "Fighters on a carrier", 3, 2, 6),
        Setting("bombers", "Bombers on a carrier", 1, 1, 6),
    )
    roll = 7

    def loads(self, pos: Position, ship: Unit, loads: tuple[Load, ...]) -> tuple[Load, ...]:
        if not self._improves(pos, ship, "carrier"):
            return loads
        return (*loads, {"fighter": self.option["fighters"]}, {"bomber": self.option["bombers"]})
