"""Buying ships: transports for the troops that need them, and escorts to keep them afloat."""

from collections.abc import Iterator
from itertools import product
from math import ceil

from rules.computer.basket import Basket
from rules.computer.gear import Gear, Stack, attacking, defending
from rules.engine import turn
from rules.engine.hooks import Rule
from rules.engine.movement.tolls import tolls
from rules.engine.movement.travel import paths

TROOP_PRICE = 3.6  # roughly what each berth of a transport takes to fill
FERRY_WORTH = 20.0  # of a transport that is needed
BLOCKADE_ODDS = 1.5
SINKING = 1.2  # the share of a fleet that is lost, for each share of its worth at risk


class Navy(Basket):
    def _tolls(self) -> int:
        """What to keep back so that a loaded transport can pass a strait towards the front."""
        pos, turns = self.pos, self.fronts.turns
        ships = (
            u for u in pos.forces(self.power) if pos.rules.answering[Rule.toll] and pos.cargo(u)
        )
        ways = ((ship, min(paths(pos, ship), key=lambda way: turns[way[-1]])) for ship in ships)
        return max((toll.price for s, way in ways for toll in tolls(pos, [s], way)), default=0)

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
        ferries = [gear for gear in ships if gear.ferry]
        if not (self.ports and ferries):
            return False
        ferry = max(ferries, key=lambda gear: gear.berths / self.price(gear))
        sites = self.sites(ferry.id)
        turns = self.fronts.turns
        nearest = min(turns[zone] for zone in sites)
        best, choice, wanted = 0.0, Stack(), 0
        income = turn.income(self.pos, self.power) - self.inland * 4.5
        lift = sum(gear.berths * count for gear, count in self.own if gear.ferry)
        for harbour in (zone for zone in sites if set(self.survey.lands[zone]) & set(self.ports)):
            beach, sailed = self._lane(harbour)
            trip = max(1.0, min(sailed / 1.6, 3.0))
            need = (
                max(income, 0) / TROOP_PRICE * self.survey.level.shipping + self.backlog() / 3.5
            ) * trip - lift
            short = min(ceil(need / ferry.berths), 6) if need > 0.5 else 0
            wanted = max(wanted, short)
            here, ahead = self._fleet(harbour, 2), self._fleet(beach, sailed + 2)
            risk = self._risk(harbour, here, beach, ahead, [])
            for bundle in self._bundles(ships, ferry, short):
                spent = sum(self.price(gear) * count for gear, count in bundle)
                ferried = sum(count for gear, count in bundle if gear is ferry)
                # Ships that no troops are left to fill are worth less.
                idle = max(0.0, ferried - (self.cash - spent + self.backlog() * 3 - lift * 3) / 6)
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

    def _break_blockade(self) -> bool:
        """Where ships may be launched among the enemy's, enough of them to win the harbour back."""
        fleets = []
        for gear in (g for g in self.wares if g.domain == "sea" and g.attack and not g.decks):
            zones = filter(self.survey.hostile, self.sites(gear.id))
            foes = [attacking(self.survey.defenders(zone))[0].strength for zone in zones]
            for count in range(1, min(self.cash // self.price(gear), self.room(), 9) + 1):
                if foes and defending([(gear, count)]).strength > BLOCKADE_ODDS * min(foes):
                    fleets.append((count * self.price(gear), gear, count))
        return bool(fleets) and self.take(*min(fleets, key=lambda fleet: fleet[0])[1:])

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
