from collections.abc import Iterable

from rules.editions.classic.technologies import TechnologyRule
from rules.engine.hooks import Role, Rule, Setting
from rules.engine.hooks.movement import Lift
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.mechanisms.air_transport import AirTransport
from rules.mechanisms.paratroops import infantry_lift, surprises


class Paratroops(TechnologyRule):
    id = "paratroops"
    title = "Paratroops"
    description = "Bombers may carry infantry instead of fighting. It attacks at 2 for a round."
    rulings = ("Paratroops can be flown as soon as they are discovered.", *AirTransport.rulings)
    options = (
        Setting("paratroops", "Paratroops in a bomber", 1, 1, 6),
        Setting("heavy_paratroops", "Paratroops in a heavy bomber", 2, 1, 6),
        Setting("paratroop_attack", "Paratroops' attack in the first round", 2, 1, 6),
    )
    category = "C"
    roll = 1

    def parts(self) -> Iterable[Rule]:
        return [AirTransport()]

    def lifts(self, pos: Position, plane: Unit) -> Iterable[Lift]:
        if self._improves(pos, plane, "bomber"):
            most = self.option["paratroops"], self.option["heavy_paratroops"]
            yield infantry_lift(pos, plane, self.id, *most)

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        surprise = surprises(pos, unit, role) and pos.knows(unit.owner, self.id)
        return max(number, self.option["paratroop_attack"]) if surprise else number
