from collections.abc import Iterable

from rules.editions.classic.technologies import TechnologyRule
from rules.engine.hooks import Rule, Setting
from rules.engine.hooks.movement import Lift
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.mechanisms.air_transport import AirTransport
from rules.optional.thompson._table import JOINS_THE_TABLE


class SpruceGoose(TechnologyRule):
    id = "thompson.spruce-goose"
    title = "Spruce Goose"
    description = (
        "A technology: instead of fighting, a bomber carries 2 infantry or 1 armor from where it "
        "starts."
    )
    assumes = ("research",)
    rulings = (
        JOINS_THE_TABLE,
        "It works in both move phases, for a bomber and troops that have not yet moved.",
        *AirTransport.rulings,
    )
    options = (
        Setting("infantry", "Infantry in a bomber", 2, 1, 6),
        Setting("armor", "Armor in a bomber", 1, 1, 6),
    )
    roll = 9

    def parts(self) -> Iterable[Rule]:
        return [AirTransport()]

    def lifts(self, pos: Position, plane: Unit) -> Iterable[Lift]:
        if self._improves(pos, plane, "bomber"):
            yield Lift(self.id, tuple({kind: most} for kind, most in self.option.items()))
