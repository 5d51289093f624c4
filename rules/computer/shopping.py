"""What to buy, and where to put it."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from math import ceil

from rules.computer.clash import clash
from rules.computer.draft import Draft
from rules.computer.gear import Gear, Stack, attacking, defending
from rules.computer.levels import Level
from rules.computer.muster import Muster
from rules.computer.orders import planned
from rules.computer.survey import Survey
from rules.engine import placement, turn
from rules.engine.actions import Buy, Place, Research
from rules.engine.hooks import Rule
from rules.engine.movement.tolls import tolls
from rules.engine.movement.travel import paths
from rules.engine.position import Position
from rules.engine.purchase import purchase_bar, waiting
from rules.engine.research import DIE_PRICE, undiscovered

TROOP_PRICE = 3.6  # roughly what each berth of a transport takes to fill
FERRY_WORTH = 20.0  # of a transport that is needed
SINKING = 1.2  # the share of a fleet that is lost, for each share of its worth at risk
RICH = 44  # income
ALARM = 0.12  # the chance of losing the capital at which all goes on its defence


class Shop:
    def __init__(self, pos: Position, power: str, level: Level) -> None:
        self.pos, self.power, self.survey = pos, power, Survey(pos, power, level)
        muster = Muster(self.survey)
        self.fronts, self.scores = muster.fronts, muster.scores
        self.cash, self.basket = pos.cash(power), Counter[str]()
        self.alarmed = False
        self.works = placement.factories(pos, power)
        on_sale = (k for k in pos.rules.kinds if not purchase_bar(pos, power, k))
        self.wares = [
            self.survey.gear(power, kind)
            for kind in on_sale
            if placement.possible_sites(pos, power, kind)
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

    def fill(self) -> Counter[str]:
        self._guard_capital()
        self.cash -= min(self._tolls(), self.cash)
        saving = self._navy()
        self._factory()
        self._army(saving)
        return +self.basket

    def _guard_capital(self) -> None:
        survey, home = self.survey, self.pos.board.powers[self.power].capital
        threat = self.scores.threats.against(home)
        troops = [gear for gear in self.wares if gear.kind.troops and gear.defence]
        if not (threat and threat.troops and troops and home in self.works):
            return
        guard = max(troops, key=lambda gear: (gear.defence + 0.33) / self.price(gear))
        garrison = list(survey.ours.get(home, ()))
        for near in survey.lands[home]:
            garrison += [(g, n / 2) for g, n in survey.ours.get(near, ()) if g.owner == self.power]
        while self.cash >= self.price(guard) and self.basket.total() < self.works[home]:
            defence = defending([*garrison, (guard, self.basket.total())])
            if clash(threat.army, defence, threat.planes).capture < ALARM:
                return
            self.alarmed = True
            self.take(guard)

    # At sea.

    def _tolls(self) -> int:
        """What to keep back so that a loaded transport can pass a strait towards the front."""
        pos, turns = self.pos, self.fronts.turns
        ships = (
            u for u in pos.forces(self.power) if pos.rules.answering[Rule.toll] and pos.cargo(u)
        )
        ways = ((ship, min(paths(pos, ship), key=lambda way: turns[way[-1]])) for ship in ships)
        return max((toll.price for s, way in ways for toll in tolls(pos, [s], way)), default=0)

    def _backlog(self) -> float:
        """The berths that troops waiting for a ship would fill."""
        survey, berths = self.survey, 0.0
        for space, stack in survey.ours.items():
            troops = [(g, n) for g, n in stack if g.owner == self.power and g.domain == "land"]
            if troops and not survey.spaces[space].sea and self.fronts.overseas(space):
                near = any(survey.flights(port).get(space, 9) <= 2 for port in self.ports)
                berths += near * sum(n * (2 if g.kind.blitzes else 1) for g, n in troops)
        return berths

    def _lane(self, harbour: str) -> tuple[str, int]:
        """The zone from which troops from this harbour would land, and how far that is."""
        survey, turns, zone, sailed = self.survey, self.fronts.turns, harbour, 0
        while sailed < 9:
            onward = min(survey.zones[zone] + survey.lands[zone], key=turns.__getitem__)
            if not survey.spaces[onward].sea or turns[onward] >= turns[zone]:
                break
            zone, sailed = onward, sailed + 1
        return zone, sailed

    def _fleet(self, zone: str, reach: int) -> Stack:
        """The side's ships there and our own near it, with the planes that their decks take."""
        away, fleet = self.fronts.sailing([zone]), Stack()
        for at, far in away.items():
            for gear, count in self.survey.ours.get(at, ()) if far <= reach else ():
                if gear.domain == "sea" and (not far or gear.owner == self.power):
                    fleet.append((gear, count))
        return fleet

    def _with_planes(self, fleet: Stack, late: float = 0.0) -> Stack:
        """`late` decks are new, and stand empty for a turn."""
        planes = [(g, n) for g, n in self.own if g.domain == "air" and not g.kind.raids]
        decks = sum(gear.decks * count for gear, count in fleet) - late
        if not planes or decks <= 0:
            return fleet
        return [*fleet, (planes[0][0], min(decks, planes[0][1] + 1))]

    def _navy(self) -> bool:
        """Transports for the troops that need them, with escorts. True if cash should be saved."""
        ships = [gear for gear in self.wares if gear.domain == "sea" and gear.move]
        ferries = [gear for gear in ships if gear.berths and not gear.attack]
        if not (self.ports and ferries):
            return False
        ferry = max(ferries, key=lambda gear: gear.berths / self.price(gear))
        sites = placement.possible_sites(self.pos, self.power, ferry.id)
        turns = self.fronts.turns
        nearest = min(turns[zone] for zone in sites)
        best, choice, wanted = 0.0, Stack(), 0
        income = turn.income(self.pos, self.power) - self.inland * 4.5
        lift = sum(gear.berths * count for gear, count in self.own if not gear.attack)
        for harbour in (zone for zone in sites if set(self.survey.lands[zone]) & set(self.ports)):
            beach, sailed = self._lane(harbour)
            trip = max(1.0, min(sailed / 1.6, 3.0))
            need = (
                max(income, 0) / TROOP_PRICE * self.survey.level.shipping + self._backlog() / 3.5
            ) * trip - lift
            short = min(ceil(need / ferry.berths), 6) if need > 0.5 else 0
            wanted = max(wanted, short)
            here, ahead = self._fleet(harbour, 2), self._fleet(beach, sailed + 2)
            risk = self._risk(harbour, here, beach, ahead, [])
            for bundle in self._bundles(ships, ferry, short):
                spent = sum(self.price(gear) * count for gear, count in bundle)
                ferried = sum(count for gear, count in bundle if gear is ferry)
                # Ships that no troops are left to fill are worth less.
                idle = max(0.0, ferried - (self.cash - spent + self._backlog() * 3 - lift * 3) / 6)
                danger = self._risk(harbour, here, beach, ahead, bundle)
                fleet = sum(gear.worth * count for gear, count in here + bundle)
                afloat = max(0.0, 1 - SINKING * danger / fleet)
                gain = FERRY_WORTH * afloat * (ferried - 0.55 * min(idle, ferried)) - spent * 0.7
                gain += risk - danger - 4 * ferried * (turns[harbour] - nearest)
                if gain > best:
                    best, choice = gain, bundle
        for gear, count in choice:
            self.take(gear, int(count))
        return wanted > 1 and not choice and not lift and self.pos.cash(self.power) < 45

    def _risk(self, harbour: str, here: Stack, beach: str, ahead: Stack, bundle: Stack) -> float:
        late = sum(gear.decks * count for gear, count in bundle)
        now = self.scores.peril(harbour, self._with_planes(here + bundle, late))
        return 1.3 * now + 0.9 * self.scores.peril(beach, self._with_planes(ahead + bundle))

    def _bundles(self, ships: list[Gear], ferry: Gear, short: int) -> Iterator[Stack]:
        escorts = [gear for gear in ships if gear is not ferry and gear.defence]
        guards: list[Stack] = [[]]
        guards += [[(gear, n)] for gear in escorts for n in (1, 2)]
        for guard, count in product(guards, range(short + 1)):
            bundle = guard + [(ferry, count)] * bool(count)
            spent = sum(self.price(gear) * n for gear, n in bundle)
            if bundle and spent <= self.cash and sum(n for _, n in bundle) <= self.room():
                yield bundle

    # On land.

    def _factory(self) -> None:
        works = next((gear for gear in self.wares if gear.kind.factory), None)
        income = turn.income(self.pos, self.power)
        if (
            not works
            or self.cash < self.price(works)
            or income < self.inland * 5 + self.survey.level.factory_income
        ):
            return
        if any(self.survey.gear(self.power, kind).berths for kind in self.basket):
            return
        nearest = min((self.fronts.turns[site] for site in self.works), default=99.0)
        home = min((self.fronts.turns[site] for site in self.ports), default=nearest)
        site, least = self.factory_site(works), 2 if income > RICH else 3
        if site and self.fronts.turns[site] <= home - 1.5 and self.pos.worth(site) >= least:
            self.take(works)

    def factory_site(self, works: Gear) -> str | None:
        def safe(site: str) -> bool:
            if self.fronts.overseas(site):
                return False
            threat = self.scores.threats.against(site)
            garrison = defending(self.survey.ours.get(site, ()))
            return not (threat and threat.troops) or clash(threat.army, garrison).win < 0.1

        sites = filter(safe, placement.possible_sites(self.pos, self.power, works.id))
        return max(sites, key=lambda s: 2 * self.pos.worth(s) - self.fronts.turns[s], default=None)

    def _army(self, saving: bool) -> None:
        """Each next unit is the one that adds most to the whole army's strength for its price."""
        level = self.survey.level
        wares = [g for g in self.wares if g.domain != "sea" and not g.kind.fixture and g.move]
        army = Counter({g.id: n for g, n in self.own if g.domain != "sea" and not g.kind.fixture})
        army += Counter({g.id: self.basket[g.id] for g in wares})
        lift: float = sum(
            self.survey.gear(self.power, k).berths * n for k, n in self.basket.items()
        )
        lift += sum(gear.berths * count for gear, count in self.own)
        # Troops beyond what can be placed at the front or shipped there would only wait.
        useful = self.inland + max(lift * 1.1 + 2 - max(self._backlog() - lift, 0), 0)
        far = min((self.fronts.turns[site] for site in self.works), default=0.0)
        far = max(far - min(self.fronts.turns[s] for s in self.survey.owners) - 2, 0.0)
        far = min(far, 2.0)  # beyond that they go by sea, where none is faster

        def strength(more: str | None) -> float:
            counts = army + Counter([more] if more else [])
            stack: Stack = [(self.survey.gear(self.power, k), n) for k, n in counts.items()]
            attack, defence = attacking(stack)[0].strength, defending(stack).strength
            return level.offence * attack + (1 - level.offence) * defence

        def appeal(gear: Gear) -> float:
            gain: float = (strength(gear.id) - now) * (1 - level.haste) ** (far / gear.move)
            if gear.domain == "air":
                planes = sum(n for k, n in army.items() if self.pos.rules.kinds[k].domain == "air")
                gain *= 1 + (level.planes - 1) * min(1.0, 4 / (planes + 1))
            scarce = self.cash / max(min(self.room(), useful), 1) * (berths(gear) or 1)
            return gain / max(self.price(gear), 0.9 * scarce)

        def berths(gear: Gear) -> int:
            by_sea = useful > self.inland and gear.kind.blitzes
            return 0 if gear.domain == "air" else 2 if by_sea else 1

        while self.room() > 0:
            able = [g for g in wares if self.price(g) <= self.cash]
            able = [g for g in able if useful > 0 or (g.domain == "air" and not saving)]
            if not able:
                return
            now = strength(None)
            gear = max(able, key=appeal)
            self.take(gear)
            army[gear.id] += 1
            useful -= berths(gear)


def experiment(draft: Draft, power: str, level: Level) -> None:
    """A die is a fair bet only for a power that is rich, or has cash that it can't spend."""
    pos = draft.pos
    if (
        pos.cash(power) >= DIE_PRICE
        and power not in pos.state.researched
        and undiscovered(pos, power)
    ):
        shop = Shop(pos, power, level)
        shop.fill()
        dice = max(shop.cash - 2 * DIE_PRICE, 0) // DIE_PRICE + (turn.income(pos, power) >= RICH)
        if dice and not shop.alarmed:
            draft.do(Research(min(dice, 4), power))


def buy(draft: Draft, power: str, level: Level) -> None:
    if draft.pos.cash(power) > 0 and draft.pos.has_capital(power):
        basket = Shop(draft.pos, power, level).fill()
        if basket and not draft.do(Buy(dict(basket), power)):
            for kind in basket.elements():  # a rule limits something: buy what it allows
                draft.do(Buy({kind: 1}, power))


def place(draft: Draft, power: str, level: Level) -> None:
    if not waiting(draft.pos, power):
        return
    sites: dict[str, Counter[str]] = {}
    for kind in waiting(draft.pos, power):
        if draft.pos.rules.kinds[kind].factory:
            shop = Shop(draft.pos, power, level)
            if site := shop.factory_site(shop.survey.gear(power, kind)):
                sites.setdefault(site, Counter())[kind] = 1
    for mover in planned(draft.pos, power, level, set()).movers:
        sites.setdefault(mover.choice.path[0], Counter())[mover.gear.id] += mover.recruits
    for site, units in sites.items():
        draft.do(Place(site, dict(units), power))
    for kind in list(waiting(draft.pos, power).elements()):
        found = placement.sites_for(draft.pos, power, kind)
        found.sort(key=draft.pos.worth, reverse=True)
        any(draft.do(Place(site, {kind: 1}, power)) for site in found)
