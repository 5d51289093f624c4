"""A purchase in the making: the cash, the wares, and the troops that wait for ships."""

from collections import Counter

from rules.computer.gear import Gear, Stack
from rules.computer.levels import Level
from rules.computer.muster import Muster
from rules.computer.survey import Survey
from rules.engine.factories import factories, possible_sites
from rules.engine.position import Position
from rules.engine.purchase import purchase_bar


class Basket:
    def __init__(self, pos: Position, power: str, level: Level) -> None:
        self.pos, self.power, self.survey = pos, power, Survey(pos, power, level)
        muster = Muster(self.survey)
        self.fronts, self.scores = muster.fronts, muster.scores
        self.cash, self.basket = pos.cash(power), Counter[str]()
        self.alarmed = False
        self.works = factories(pos, power)
        on_sale = (k for k in pos.rules.kinds if not purchase_bar(pos, power, k))
        self.wares = [
            self.survey.gear(power, kind) for kind in on_sale if possible_sites(pos, power, kind)
        ]
        self.own: Stack = [
            (self.survey.gear(power, kind), count)
            for kind, count in Counter(unit.kind for unit in pos.forces(power)).items()
        ]
        self.ports = [site for site in self.works if self.fronts.overseas(site)]
        self.inland = sum(limit for site, limit in self.works.items() if site not in self.ports)

    def price(self, gear: Gear) -> int:
        return self.pos.price(self.power, gear.id)

    def take(self, gear: Gear, count: int = 1) -> None:
        self.basket[gear.id] += count
        self.cash -= count * self.price(gear)

    def room(self) -> int:
        built = (n for kind, n in self.basket.items() if not self.pos.rules.kinds[kind].factory)
        return sum(self.works.values()) - sum(built)

    def backlog(self) -> float:
        """The berths that troops waiting for a ship would fill."""
        survey, berths = self.survey, 0.0
        for space, stack in survey.ours.items():
            troops = [(g, n) for g, n in stack if g.owner == self.power and g.domain == "land"]
            if troops and not survey.spaces[space].sea and self.fronts.overseas(space):
                near = any(survey.flights(port).get(space, 9) <= 2 for port in self.ports)
                berths += near * sum(n * (2 if g.kind.blitzes else 1) for g, n in troops)
        return berths
