"""What to buy: the capital first, then ships, a factory, and the army with the rest."""

from collections import Counter

from msgspec.structs import replace

from rules.computer.clash import clash
from rules.computer.gear import Gear, Stack, attacking, defending
from rules.computer.navy import Navy
from rules.engine import turn
from rules.engine.factories import possible_sites
from rules.engine.hooks import Rule
from rules.engine.movement.airlifts import lifts
from rules.engine.position import Position
from rules.engine.state import COMBAT_MOVE

RICH = 44  # income
ALARM = 0.12  # the chance of losing the capital at which all goes on its defence


class Shop(Navy):
    def fill(self) -> Counter[str]:
        self._guard_capital()
        self.cash -= min(self._tolls(), self.cash)
        if self.survey.pressing and not self.inland and self._siege():
            return +self.basket
        saving = self._navy() and not self._break_blockade()
        self._factory()
        self._paratroops()
        self._army(saving)
        return +self.basket

    def _siege(self) -> bool:
        """An island that is full of defenders falls to planes behind a screen of landed troops."""
        planes = [gear for gear in self.wares if gear.domain == "air" and gear.attack]
        garrisons = (sum(n for _, n in stack) for stack in self.survey.theirs.values())
        lift = sum(gear.berths * count for gear, count in self.own)
        if not planes or lift < max(garrisons, default=0) / 2:
            return False
        best = max(planes, key=lambda gear: gear.attack * gear.move / self.price(gear))
        self.take(best, min(self.cash // self.price(best), self.room()))
        return True

    def _guard_capital(self) -> None:
        seats = (at for at, p in self.survey.capitals.items() if p == self.power)
        for home in filter(self.works.__contains__, seats):
            self._guard(home)

    def _guard(self, home: str) -> None:
        survey = self.survey
        threat = self.scores.threats.against(home)
        troops = [gear for gear in self.wares if gear.kind.troops and gear.defence]
        if not (threat and threat.troops and troops):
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
            if not self.take(guard):
                return self._guard(home)

    def _factory(self) -> None:
        works = next((gear for gear in self.wares if gear.kind.factory), None)
        income = turn.income(self.pos, self.power)
        if not works or self.cash < self.price(works):
            return
        if not self.works and self.factory_site(works):  # cash is no use without one
            self.take(works)
            return
        if income < self.inland * 5 + self.survey.level.factory_income:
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

        sites = filter(safe, possible_sites(self.pos, self.power, works.id))
        return max(sites, key=lambda s: 2 * self.pos.worth(s) - self.fronts.turns[s], default=None)

    def _paratroops(self) -> None:
        """One load for a plane that stands at a factory, if the power has none that it carries."""
        if not self.pos.rules.answering[Rule.lifts] or self.alarmed:
            return
        pos = Position(self.pos.rules, replace(self.pos.state, phase=COMBAT_MOVE))
        planes = (u for u in pos.forces(self.power) if u.space in self.works)
        for load in (load for u in planes for lift in lifts(pos, u) for load in lift.loads):
            for gear in (g for g in self.wares if g.id in load and g.kind.kind_of):
                few = not any(g is gear for g, _ in self.own) and self.room() >= load[gear.id]
                if few and load[gear.id] * self.price(gear) <= self.cash / 3:
                    self.take(gear, load[gear.id])
                    return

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
        useful = self.inland + max(lift * 1.1 + 2 - max(self.backlog() - lift, 0), 0)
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
            if self.take(gear):
                army[gear.id] += 1
                useful -= berths(gear)
            else:
                wares.remove(gear)
