"""One power's supply in one position: who needs it, and how much the transports bring."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from rules.engine.factories import UNLIMITED, factories, original_factories
from rules.engine.hooks.movement import DROPPED
from rules.engine.movement.holds import ships_for
from rules.engine.movement.transports import load_of
from rules.engine.movement.travel import Path, open_borders, spread
from rules.engine.position import Position
from rules.engine.state import NONCOMBAT_MOVE, PLACE, Unit
from rules.mechanisms.flow import SINK, SOURCE, Network
from rules.mechanisms.soviet_soil import foreign, soviet

ASIA = (
    "manchuria",
    "kwangtung",
    "china",
    "sinkiang",
    "mongolia",
    "french-indo-china-burma",
    "india",
    "afghanistan",
    "persia",
    "syria-iraq",
    "saudi-arabia",
    "turkey",
)
OUT = "/out"  # a zone is two nodes, so that the edge between them can limit it

Room = Mapping[str, int]  # by zone


class Chain(NamedTuple):
    zones: Path
    goal: str  # where the units that it supplies began the turn
    amount: int


def origin(unit: Unit) -> str:
    return unit.route[0] if unit.route else unit.space


class Supply:
    def __init__(self, pos: Position, power: str, option: Mapping[str, int], used: list[str]):
        # A table would change under it.
        self.pos = Position(pos.rules, pos.state)
        self.pos.memo = pos.memo
        self.power, self._option, self._used = power, option, used
        self.next_turn = pos.state.phase in (NONCOMBAT_MOVE, PLACE)  # it then looks ahead
        self._regions: dict[str, dict[str, Path]] = {}
        self._spares: dict[str, int] = {}

    # Who needs it.

    def _overland(
        self, starts: Iterable[str], passes: Callable[[str, str], bool]
    ) -> dict[str, Path]:
        found: dict[str, Path] = {start: (start,) for start in starts}
        queue, spaces = list(found), self.pos.spaces
        for here in queue:  # grows as it is read
            for space in spaces[here].borders:
                if space not in found and not spaces[space].sea and passes(here, space):
                    found[space] = (space, *found[here])
                    queue.append(space)
        return found

    @cached_property
    def _exempt(self) -> set[str]:
        pos = self.pos
        canals = [set(canal.controlled_by) for canal in pos.board.canals.values()]
        homes = original_factories(pos, self.power)
        free = set(self._overland(homes, lambda one, other: {one, other} not in canals))
        for id, space in pos.spaces.items():
            coastal = self._option["coast_suffices"] and self._zones_by(id)
            foraging = self.power == "japan" and (id in ASIA or soviet(pos, id))
            if space.sea or coastal or foraging:
                free.add(id)
        return free

    def needs(self, unit: Unit) -> bool:
        """Whether it may attack only if supplied."""
        kind = self.pos.kind(unit)
        bound = kind.troops or (kind.domain == "air" and self._option["aircraft"])
        carried = unit.aboard or DROPPED in unit.marks
        home = unit.space if self.next_turn else origin(unit)
        return bool(bound and not carried and home not in self._exempt)

    def hostile(self, space: str) -> bool:
        friendly = self.pos.friendly if self.next_turn else self.pos.was_friendly
        return not friendly(self.power, space)

    def attacks(self, unit: Unit, route: Path) -> bool:
        flies = self.pos.kind(unit).domain == "air"
        return any(flies or self.hostile(space) for space in route[1:])

    @cached_property
    def dependants(self) -> list[Unit]:
        return [unit for unit in self.pos.forces(self.power) if self.needs(unit)]

    @cached_property
    def attackers(self) -> dict[str, list[Unit]]:
        """Those that need supply now, by where they began."""
        found: dict[str, list[Unit]] = {}
        for unit in self.dependants if self.pos.attacking else ():
            if self.attacks(unit, unit.route):
                found.setdefault(origin(unit), []).append(unit)
        return dict(sorted(found.items()))

    @cached_property
    def stations(self) -> dict[str, bool]:
        """Where units depend on supply, and whether they have an enemy to attack from there."""
        pos, found = self.pos, dict.fromkeys(self.attackers, True)
        placed = {(u.space if self.next_turn else origin(u), u.kind): u for u in self.dependants}
        for (space, kind), unit in placed.items():
            near = spread(space, pos.movement(unit), open_borders(pos, self.power, kind))
            owned = (other for other in near if other in pos.state.owners)
            found[space] = found.get(space) or any(map(self.hostile, owned))
        return found

    # Where it can run.

    def _zones_by(self, space: str) -> list[str]:
        return [zone for zone in self.pos.spaces[space].borders if self.pos.spaces[zone].sea]

    def onward(self, zone: str) -> Iterable[str]:
        return open_borders(self.pos, self.power, "transport")[zone]

    @cached_property
    def ports(self) -> dict[str, str]:
        """The zones where chains begin, each with its factory."""
        limits, homes = factories(self.pos, self.power), original_factories(self.pos, self.power)
        working = (home for home in homes if limits.get(home) == UNLIMITED)
        return {zone: home for home in working for zone in self._zones_by(home)}

    def beaches(self, goal: str) -> dict[str, Path]:
        """The zones from which supply reaches a territory, each with its way inland."""
        if goal not in self._regions:
            region = self._overland([goal], lambda _, space: not self.hostile(space))
            farthest_first = reversed(region.items())
            ways = {zone: way for space, way in farthest_first for zone in self._zones_by(space)}
            self._regions[goal] = ways
        return self._regions[goal]

    def line(self, zones: Path, goal: str) -> Path:
        return (self.ports[zones[0]], *zones, *self.beaches(goal)[zones[-1]])

    @cached_property
    def ships(self) -> dict[Unit, int]:
        """The transports that can serve, own first, each with its free infantry places."""
        pos, power, found = self.pos, self.power, {}
        shared = self._option["allied_transports"] and foreign(pos, power)
        for ship in sorted(ships_for(pos, power, "infantry"), key=lambda s: s.owner != power):
            if ship.owner != power and not (shared and foreign(pos, ship.owner)):
                continue
            if self.next_turn:
                found[ship] = pos.room(ship, "infantry", (unit.kind for unit in pos.cargo(ship)))
            elif ship.id not in self._used:
                found[ship] = pos.room(ship, "infantry", load_of(pos, ship))
        return {ship: room for ship, room in found.items() if room}

    def _room(self, ships: Iterable[Unit]) -> Counter[str]:
        return Counter(ship.space for ship in ships for _ in range(self.ships[ship]))

    @cached_property
    def room(self) -> Room:
        return self._room(self.ships)

    # How much.

    def network(self, room: Room, goals: Iterable[str]) -> Network:
        """With the attacks made so far as its demand. `goals` may be given demands later."""
        network, zones = Network(), sorted(room)
        for zone in zones:
            network.widen(zone, zone + OUT, room[zone])
            if zone in self.ports:
                network.widen(SOURCE, zone, UNLIMITED)
            for beyond in self.onward(zone):
                if beyond in room:
                    network.widen(zone + OUT, beyond, UNLIMITED)
        for goal in sorted({*self.attackers, *goals}):
            network.widen(goal, SINK, len(self.attackers.get(goal, ())))
            for zone in zones:
                if zone in self.beaches(goal):
                    network.widen(zone + OUT, goal, UNLIMITED)
        return network

    @cached_property
    def chains(self) -> list[Chain]:
        """Those that supply the most attackers. An ally's ships are called on last."""
        own = self._room(ship for ship in self.ships if ship.owner == self.power)
        network = self.network({zone: own[zone] for zone in self.room}, ())
        network.fill()
        for zone, room in self.room.items():
            network.widen(zone, zone + OUT, room - own[zone])
        network.fill()
        return [Chain(tuple(path[:-1:2]), path[-1], n) for path, n in network.streams()]

    def supplied(self, goal: str) -> int:
        return sum(chain.amount for chain in self.chains if chain.goal == goal)

    def spare(self, goal: str) -> int:
        """How many more units could attack from a territory, as the ships stand."""
        if goal not in self._spares:
            network = self.network(self.room, [goal])
            network.fill()
            network.widen(goal, SINK, UNLIMITED)
            self._spares[goal] = network.fill()
        return self._spares[goal]

    def ships_in_use(self) -> list[Unit]:
        load = Counter(z for chain in self.chains for z in chain.zones * chain.amount)
        found = []
        for ship in sorted(self.ships, key=lambda s: (s.owner != self.power, -self.ships[s])):
            if load[ship.space] > 0:
                load[ship.space] -= self.ships[ship]
                found.append(ship)
        return found

    def likeliest(self, goal: str) -> Path:
        """The chain with the fewest gaps, then the shortest. Empty if the sea offers no way."""
        queue: list[tuple[int, int, Path]] = sorted(
            (int(zone not in self.room), 1, (zone,)) for zone in self.ports
        )
        seen = set()
        while queue:
            gaps, length, zones = heappop(queue)
            if zones[-1] in self.beaches(goal):
                return zones
            if zones[-1] not in seen:
                seen.add(zones[-1])
                for zone in self.onward(zones[-1]):
                    heappush(queue, (gaps + (zone not in self.room), length + 1, (*zones, zone)))
        return ()
