"""A purchase in the making: the cash, the wares, and the troops that wait for ships."""

from collections import Counter

from msgspec.structs import replace

from rules.computer.draft import Draft
from rules.computer.gear import Gear, Stack
from rules.computer.leeway import Leeway
from rules.computer.levels import Level
from rules.computer.survey import Survey
from rules.engine.actions import Buy
from rules.engine.factories import builders_for, factories, possible_sites
from rules.engine.hooks import Rule
from rules.engine.output import placeable
from rules.engine.position import Position
from rules.engine.purchase import extra_cost, purchase_bar, till, waiting
from rules.engine.state import PURCHASE

_LIMITS = (Rule.purchase_bar, Rule.placement_bar, Rule.quotas)


class Basket:
    def __init__(self, pos: Position, power: str, level: Level) -> None:
        self.pos, self.power, self.survey = pos, power, Survey(pos, power, level)
        leeway = Leeway(self.survey)
        self.fronts, self.scores = leeway.fronts, leeway.scores
        purse = till(pos, power)
        self.cash, self.basket = purse.cash, Counter[str]()
        self._limited = any(pos.rules.answering[hook] for hook in _LIMITS)
        self.alarmed = False
        working = factories(pos, power).items()
        self.works = {site: n for site, n in working if purse.sites is None or site in purse.sites}
        on_sale = (k for k in pos.rules.kinds if not purchase_bar(pos, power, k))
        self.wares = [self.survey.gear(power, kind) for kind in on_sale if self.sites(kind)]
        self.own: Stack = [
            (self.survey.gear(power, kind), count)
            for kind, count in Counter(unit.kind for unit in pos.forces(power)).items()
        ]
        self.ports = [site for site in self.works if self.fronts.overseas(site)]
        self.inland = sum(limit for site, limit in self.works.items() if site not in self.ports)

    def price(self, gear: Gear) -> int:
        return self.pos.price(self.power, gear.id)

    def sites(self, kind: str) -> list[str]:
        """Where this purse's factories could put such a unit."""
        found = possible_sites(self.pos, self.power, kind)
        if self.pos.rules.kinds[kind].factory:
            return found
        return [at for at in found if self.works.keys() & builders_for(self.pos, self.power, at)]

    def take(self, gear: Gear, count: int = 1) -> bool:
        """As many as the rules sell and have room for. If that is not all, it is off sale."""
        for _ in range(count):
            more = self.basket + Counter([gear.id])
            if self._limited and not self._allowed(more):
                self.wares = [ware for ware in self.wares if ware is not gear]
                return False
            self.cash -= self._cost(more) - self._cost(self.basket)
            self.basket = more
        return True

    def _cost(self, units: Counter[str]) -> int:
        return extra_cost(self.pos, self.power, units)

    def _allowed(self, units: Counter[str]) -> bool:
        draft = Draft(Position(self.pos.rules, replace(self.pos.state, phase=PURCHASE)))
        if not draft.do(Buy(dict(units), self.power)):
            return False
        before = placeable(self.pos, self.power, waiting(self.pos, self.power)) or Counter()
        after = placeable(draft.pos, self.power, waiting(draft.pos, self.power)) or Counter()
        return after.total() == before.total() + units.total()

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
