"""One side of a battle as the chain sees it: a bit for each hit that it can still take."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec.structs import replace

from rules.engine.hooks.battle import Kinds
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.odds.limits import Budget
from rules.odds.losses import sort_of
from rules.odds.results import Left

Tiers = tuple[int, ...]  # the bits on which a hit may fall, and then those on which it may next


def after_hit(state: int, tiers: Tiers) -> int:
    for tier in tiers:
        if exposed := state & tier:
            return state ^ (exposed & -exposed)
    return state


class Ranks:
    """The lowest bit is the first in the order of loss."""

    def __init__(self, pos: Position, order: Sequence[str]) -> None:
        self.order = order
        self.whole = (1 << len(order)) - 1
        self.bits: dict[str, list[int]] = {}
        for place, id in enumerate(order):
            self.bits.setdefault(id, []).append(1 << place)
        self.units = pos.find(self.bits)
        self._damage = {unit.id: unit.damage for unit in self.units}
        self.of_kind: dict[str, int] = {}  # all the bits of each kind
        self._last: dict[str, int] = {}  # those that destroy one
        # Units that differ only in id: one of them, their next hits, and the hits before those.
        sorts: dict[object, tuple[Unit, int, int]] = {}
        for (sort, _), like in groupby(self.units, lambda u: (sort_of(u), len(self.bits[u.id]))):
            run = list(like)
            unit, each = run[0], [self.bits[unit.id] for unit in run]
            bits, kind, before = list(map(sum, zip(*each, strict=True))), unit.kind, 0
            self.of_kind[kind] = self.of_kind.get(kind, 0) | sum(bits)
            self._last[kind] = self._last.get(kind, 0) | bits[-1]
            for hits, bit in enumerate(bits):
                key = (sort, hits)
                one, now, earlier = sorts.get(key) or (_hit(unit, hits), 0, 0)
                sorts[key], before = (one, now | bit, earlier | before), bit
        self.sorts = list(sorts.values())
        self._last = dict(sorted(self._last.items()))

    def state_of(self, units: Iterable[Unit]) -> int:
        bits, damage = self.bits, self._damage
        return sum([sum(bits[u.id][u.damage - damage[u.id] :]) for u in units])

    def hits_taken(self, state: int) -> Counter[str]:
        return Counter(id for place, id in enumerate(self.order) if not state >> place & 1)

    def standing(self, state: int) -> list[Unit]:
        taken = self.hits_taken(state)
        return [_hit(u, taken[u.id]) for u in self.units if state & self.bits[u.id][-1]]

    def left(self, state: int) -> Left:
        last = self._last.items()
        return tuple([(kind, n) for kind, bits in last if (n := (state & bits).bit_count())])

    def kinds(self, state: int) -> Kinds:
        return frozenset([kind for kind, bits in self.of_kind.items() if state & bits])

    @staticmethod
    def reachable(states: Iterable[int], tiers: Iterable[int], budget: Budget) -> list[int]:
        """These and all to which such hits lead, the strongest first and the destroyed last."""
        found, tiers = {0, *states}, set(tiers)
        queue = list(found)
        for state in queue:  # grows as it is read
            for tier in tiers:
                exposed = state & tier
                if (onward := state ^ (exposed & -exposed)) not in found:
                    found.add(onward)
                    queue.append(onward)
                    budget.require(len(queue) * 20)
        return sorted(queue, reverse=True)


def _hit(unit: Unit, hits: int) -> Unit:
    return replace(unit, damage=unit.damage + hits) if hits else unit
