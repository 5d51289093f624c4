"""Sharing out limited room: carrier decks, factory limits, hits."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

Place = TypeVar("Place", bound=Hashable)


@dataclass(slots=True)
class Demand(Generic[Place]):
    count: int
    places: Sequence[Place]
    each: int | None = None  # at most this many in any one place


def assign(demands: Sequence[Demand[Place]], room: Mapping[Place, int]) -> list[int]:
    """How much of each demand is met in a largest assignment. Earlier demands come first."""
    free = dict(room)
    spare = sum(free.values())
    holders: dict[Place, Counter[int]] = defaultdict(Counter)

    def seat(index: int, tried: set[Place]) -> bool:
        demand = demands[index]
        for place in demand.places:
            here = holders[place]
            if place in tried or here[index] == demand.each:
                continue
            tried.add(place)
            if free.get(place, 0) > 0:
                free[place] -= 1
            else:
                others = (i for i, count in list(here.items()) if count and i != index)
                evicted = next((i for i in others if seat(i, tried)), None)
                if evicted is None:
                    continue
                here[evicted] -= 1
            here[index] += 1
            return True
        return False

    met = [0] * len(demands)
    for index, demand in enumerate(demands):
        for place in demand.places:  # free room needs no search
            most = demand.count if demand.each is None else demand.each - holders[place][index]
            taken = min(demand.count - met[index], free.get(place, 0), most)
            if taken > 0:
                free[place] -= taken
                holders[place][index] += taken
                met[index] += taken
                spare -= taken
        while spare > 0 and met[index] < demand.count and seat(index, set()):
            met[index] += 1
            spare -= 1
    return met
