"""What supply could come to, given the combat moves that the transports have yet to make."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from math import ceil
from typing import NamedTuple

from rules.engine.movement.routes import routes
from rules.mechanisms.flow import SINK
from rules.optional.max._chains import Supply

MOST_TRIALS = 80  # for one question. Then the attack is let go, and judged when the phase ends


class Ship(NamedTuple):
    room: int
    zones: frozenset[str]  # where it could end its move


def _room(fleet: Iterable[Ship]) -> Counter[str]:
    return Counter(zone for ship in fleet for zone in [*ship.zones] * ship.room)


class Outlook:
    def __init__(self, supply: Supply) -> None:
        self._supply = supply
        self._answers: dict[tuple[str, int], bool] = {}

    @cached_property
    def _fleet(self) -> list[Ship]:
        supply, found = self._supply, []
        for ship, room in supply.ships.items():
            sails = routes(supply.pos, ship, ()) if ship.owner == supply.power else {}
            found.append(Ship(room, frozenset({ship.space, *sails})))
        return found

    @cached_property
    def zones(self) -> dict[str, int]:
        """Those that a chain might reach, each with the fewest ships that it would take."""
        supply, fleet, found = self._supply, self._fleet, dict[str, int]()
        visited = {zone for ship in fleet for zone in ship.zones}
        ring, length = visited.intersection(supply.ports), 1
        while ring and sum(bool(ship.zones & {*found, *ring}) for ship in fleet) >= length:
            found |= dict.fromkeys(ring, length)
            ring = {z for zone in ring for z in supply.onward(zone) if z in visited} - found.keys()
            length += 1
        return found

    def spare(self, goal: str, most: int) -> int:
        """How many more units could attack from a territory, counted up to `most`."""
        supply = self._supply
        short = any(supply.supplied(s) < len(sent) for s, sent in supply.attackers.items())
        if short and not self._possible(goal, 0):  # something has to be taken back anyway
            return min(supply.spare(goal), most)
        count = 0 if short else min(supply.spare(goal), most)
        while count < most and self._possible(goal, count + 1):
            count += 1
        return count

    def _possible(self, goal: str, more: int) -> bool:
        if (goal, more) not in self._answers:
            self._answers[goal, more] = self._search(goal, more)
        return self._answers[goal, more]

    def _too_few(self, wanted: Counter[str], settled: Counter[str], free: list[Ship]) -> bool:
        """A chain has a ship at each distance from the ports, up to that of its nearest beach."""
        lacking = Counter[int]()
        for goal, count in wanted.items():
            ends = self._supply.beaches(goal).keys() & self.zones
            length = min(map(self.zones.__getitem__, ends), default=0)
            lacking.update(dict.fromkeys(range(1, length + 1), count))
        lacking -= Counter(self.zones[zone] for zone in settled.elements())
        rooms = [ship.room for ship in free]
        ships = sum(ceil(room / max(rooms, default=1)) for room in lacking.values())
        return ships > len(rooms) or lacking.total() > sum(rooms)

    def _search(self, goal: str, more: int) -> bool:
        """Each ship counts in all of its zones, until the flow leans on it in one of them."""
        supply = self._supply
        wanted = Counter({space: len(sent) for space, sent in supply.attackers.items()})
        wanted[goal] += more
        trials = [[Ship(room, zones.intersection(self.zones)) for room, zones in self._fleet]]
        for _ in range(MOST_TRIALS):
            if not trials:
                return False
            fleet = trials.pop()
            settled = _room(ship for ship in fleet if len(ship.zones) == 1)
            free = [ship for ship in fleet if len(ship.zones) > 1]
            if self._too_few(wanted, settled, free):
                continue
            network = supply.network(_room(fleet), [goal])
            network.widen(goal, SINK, more)
            if network.fill() < wanted.total():
                continue
            load = Counter(z for path, n in network.streams() for z in path[:-1:2] * n)
            if not (wanting := load - settled):
                return True
            zone = min(sorted(wanting), key=lambda z: sum(z in ship.zones for ship in free))
            callers = (ship for ship in free if zone in ship.zones)
            ship = min(callers, key=lambda s: len(s.zones.intersection(wanting)))
            # Either it goes there, or no ship like it does.
            trials.append([Ship(s.room, s.zones - {zone}) if s == ship else s for s in fleet])
            fleet[fleet.index(ship)] = Ship(ship.room, frozenset({zone}))
            trials.append(fleet)
        return True
