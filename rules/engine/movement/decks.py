"""Sending carriers where the most planes can land on them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rules.engine.matching import Demand, assign

Zones = frozenset[str]
Deck = tuple[int, Zones]  # free places, and the zones where the carrier can end the turn
Station = frozenset[int]  # a zone, known by the flights that can reach it
Hangar = tuple[tuple[tuple[int, ...], ...], Zones]  # a deck's full loads, as places for each kind
Post = tuple[tuple[int, Station], ...]  # a carrier with one load in one zone: for each kind, places
Fleet = tuple[tuple[Post, ...], int]  # like carriers: the posts that they may take, and how many


def best_landings(reaches: Sequence[Zones], decks: Sequence[Deck], first: int = 0) -> list[bool]:
    """Which planes land, given the spaces that each can reach.

    As many as can be of the `first` few do, and then as many as can be in all.
    """
    berths = Zones().union(*(zones for _, zones in decks))
    reaches = [reach & berths for reach in reaches]
    wanted = Zones().union(*reaches)
    decks = [(room, zones & wanted) for room, zones in decks]
    if _first_come(filter(None, reaches), decks):
        return [bool(reach) for reach in reaches]
    hangars = [(((room,),), zones) for room, zones in decks]
    return best_mixed_landings(reaches, [0] * len(reaches), hangars, first)


def best_mixed_landings(
    reaches: Sequence[Zones], kinds: Sequence[int], decks: Sequence[Hangar], first: int = 0
) -> list[bool]:
    """The same for several kinds of plane. `kinds` gives each one's place in the decks' loads."""
    berths = Zones().union(*(zones for _, zones in decks))
    reaches = [reach & berths for reach in reaches]
    wanted = Zones().union(*reaches)
    decks = [(loads, zones & wanted) for loads, zones in decks]
    safe = [False] * len(reaches)
    for ocean in _oceans({*reaches, *(zones for _, zones in decks)}):
        planes = [index for index, reach in enumerate(reaches) if reach & ocean]
        landed = _solve(
            tuple((index < first, kinds[index], reaches[index]) for index in planes),
            tuple(deck for deck in decks if deck[1] & ocean),
        )
        for index, lands in zip(planes, landed, strict=True):
            safe[index] = lands
    return safe


def _first_come(reaches: Iterable[Zones], decks: Sequence[Deck]) -> bool:
    """The usual case, quickly: whether all find a place when the least free choose first."""
    left = sorted(decks, key=lambda deck: len(deck[1]))
    for reach, count in sorted(Counter(reaches).items(), key=lambda flight: len(flight[0])):
        for index, (room, zones) in enumerate(left):
            if room and not zones.isdisjoint(reach):
                left[index] = (max(0, room - count), zones & reach)
                if (count := count - room) <= 0:
                    break
        else:
            return False
    return True


def _oceans(areas: Iterable[Zones]) -> list[Zones]:
    """Areas that overlap, joined. What happens in one has no bearing on another."""
    oceans: list[Zones] = []
    for area in filter(None, areas):
        joined = area.union(*(ocean for ocean in oceans if ocean & area))
        oceans = [*(ocean for ocean in oceans if not ocean & area), joined]
    return oceans


@lru_cache(maxsize=512)  # the moves tried for one drag mostly pose the same problem
def _solve(
    planes: tuple[tuple[bool, int, Zones], ...], decks: tuple[Hangar, ...]
) -> tuple[bool, ...]:
    flights = Counter(planes)

    def places(kind: int, room: int, zone: str) -> tuple[int, Station]:
        served = [i for i, (_, k, reach) in enumerate(flights) if k == kind and zone in reach]
        return (room, Station(served)) if room and served else (0, Station())

    alike: Counter[tuple[Post, ...]] = Counter()
    for (loads, zones), count in Counter(decks).items():
        posts = {
            tuple(places(kind, room, zone) for kind, room in enumerate(load))
            for load in loads
            for zone in zones
        }
        useful = (post for post in posts if not any(_beats(other, post) for other in posts))
        alike[tuple(sorted(useful, key=lambda post: [(sorted(s), n) for n, s in post]))] += count
    fleets = list(alike.items())
    urgent = sum(is_first for is_first, _, _ in flights)
    landed = dict(zip(flights, _search(list(flights.values()), urgent, fleets), strict=True))
    safe = []
    for plane in planes:
        safe.append(landed[plane] > 0)
        landed[plane] -= 1
    return tuple(safe)


def _beats(one: Post, other: Post) -> bool:
    pairs = zip(one, other, strict=True)
    return one != other and all(a[0] >= b[0] and a[1] >= b[1] for a, b in pairs)


def _search(flights: list[int], urgent: int, fleets: list[Fleet]) -> list[int]:
    """How many of each flight land. Branches on how many of a fleet take its first post."""

    def score(landed: list[int]) -> tuple[int, int]:
        return sum(landed[:urgent]), sum(landed)

    def bound(fleets: list[Fleet]) -> list[int]:
        """Lets each undecided carrier be at all of its posts at once."""
        rooms: Counter[Station] = Counter()
        for posts, count in fleets:
            for places in zip(*posts, strict=True):
                most = max(room for room, _ in places)
                rooms[Station().union(*(station for _, station in places))] += most * count
        demands = [Demand(n, [s for s in rooms if i in s]) for i, n in enumerate(flights)]
        return assign(demands, rooms)

    best = [0] * len(flights)
    stack = [(bound(fleets), fleets)]
    while stack:
        hope, fleets = stack.pop()
        if score(hope) <= score(best):
            continue
        undecided = next((i for i, fleet in enumerate(fleets) if len(fleet[0]) > 1), None)
        if undecided is None:
            best = hope
            continue
        others = fleets[:undecided] + fleets[undecided + 1 :]
        posts, count = fleets[undecided]
        needed = max(-(-sum(flights[i] for i in served) // n) for n, served in posts[0] if n)
        branches = []
        for there in range(min(count, needed) + 1):
            parts = [(posts[:1], there), (posts[1:], count - there)]
            split = [part for part in parts if part[1]] + others
            branches.append((bound(split), split))
        stack += sorted(branches, key=lambda branch: score(branch[0]))
    return best
