"""Sending carriers where the most planes can land on them."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rules.engine.matching import Demand, assign

Deck = tuple[int, frozenset[str]]  # free places, and the zones where the carrier can end the turn
Station = frozenset[int]  # a zone, known by the flights that can reach it


def best_landings(
    reaches: Sequence[frozenset[str]], decks: Iterable[Deck], first: int = 0
) -> list[bool]:
    """Which planes land, given the spaces that each can reach.

    As many as can be of the `first` few do, and then as many as can be in all.
    """
    # Like planes and like carriers are counted, not tried one by one.
    keys = [(index < first, reach) for index, reach in enumerate(reaches)]
    flights = Counter(keys)
    fleets: Counter[tuple[int, tuple[Station, ...]]] = Counter()
    for (room, zones), count in Counter(decks).items():
        served = {frozenset(i for i, (_, r) in enumerate(flights) if zone in r) for zone in zones}
        useful = sorted((s for s in served if not any(s < t for t in served)), key=sorted)
        fleets[room, tuple(useful)] += count
    urgent = sum(is_first for is_first, _ in flights)
    landed = dict(zip(flights, _search(list(flights.values()), urgent, fleets), strict=True))
    safe = []
    for key in keys:
        safe.append(landed[key] > 0)
        landed[key] -= 1
    return safe


def _search(
    flights: list[int], urgent: int, fleets: Counter[tuple[int, tuple[Station, ...]]]
) -> list[int]:
    """Branch and bound. Returns how many of each flight land."""
    fixed: Counter[Station] = Counter()
    free: list[tuple[int, tuple[Station, ...]]] = []
    for (room, stations), count in fleets.items():
        if len(stations) == 1:
            fixed[stations[0]] += room * count
        else:
            free += [(room, stations)] * count

    def score(landed: list[int]) -> tuple[int, int]:
        return sum(landed[:urgent]), sum(landed)

    def bound(rooms: Counter[Station], decided: int) -> list[int]:
        """Lets each undecided carrier be in all of its zones at once."""
        rooms = rooms.copy()
        for room, stations in free[decided:]:
            rooms[frozenset().union(*stations)] += room
        demands = [Demand(n, [s for s in rooms if i in s]) for i, n in enumerate(flights)]
        return assign(demands, rooms)

    best = [0] * len(flights)
    seen: set[tuple[int, frozenset[tuple[Station, int]]]] = set()
    stack = [(fixed, 0, bound(fixed, 0))]
    while stack:
        rooms, decided, hope = stack.pop()
        if score(hope) <= score(best):
            continue
        if decided == len(free):
            best = hope
            continue
        room, stations = free[decided]
        branches = []
        for station in stations:
            more = rooms + Counter({station: room})
            if (key := (decided, frozenset(more.items()))) not in seen:
                seen.add(key)
                branches.append((more, decided + 1, bound(more, decided + 1)))
        stack += sorted(branches, key=lambda branch: score(branch[2]))
    return best
