"""Fitting units into factories whose limits count different kinds differently."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from rules.engine.hooks.building import Quota

FIRST = 1000  # one unit that must fit outweighs all that need not

Counts = tuple[int, ...]


class Batch(NamedTuple):
    kind: str
    count: int
    sites: Sequence[str]  # the factories that could build it
    must: bool = False


def pack(batches: Sequence[Batch], quotas: Sequence[Quota]) -> list[int]:
    """How many of each batch fit, when as many units as possible do."""
    met = [batch.count for batch in batches]
    room = [quota.most for quota in quotas]
    # Batches that every quota treats alike are searched as one.
    alike: dict[tuple[tuple[str, ...], Counts, bool], list[int]] = {}
    for index, (kind, count, sites, must) in enumerate(batches):
        weights = tuple(q.weights.get(kind, 0) * any(s in q.sites for s in sites) for q in quotas)
        counted = {site for q, w in zip(quotas, weights, strict=True) if w for site in q.sites}
        if must and len(sites) == 1:  # there is nothing to search for
            room = [r - count * w for r, w in zip(room, weights, strict=True)]
            met[index] *= all(r >= 0 for r, w in zip(room, weights, strict=True) if w)
        elif counted >= set(sites):  # otherwise some factory takes any number
            alike.setdefault((tuple(sorted(sites)), weights, must), []).append(index)
    wanted = tuple(sum(met[index] for index in group) for group in alike.values())
    left = _leftovers(list(alike), wanted, quotas, tuple(room))
    for group, spare in zip(alike.values(), left, strict=True):
        for index in reversed(group):
            lost = min(spare, met[index])
            met[index], spare = met[index] - lost, spare - lost
    return met


def _leftovers(
    sorts: list[tuple[tuple[str, ...], Counts, bool]],
    wanted: Counts,
    quotas: Sequence[Quota],
    start: Counts,
) -> Counts:
    """Try each way of filling each factory in turn."""
    sites = sorted({site for places, _, _ in sorts for site in places})
    binding = [[i for i, quota in enumerate(quotas) if site in quota.sites] for site in sites]

    def loss(left: Counts) -> int:
        return sum(n * (FIRST if must else 1) for n, (_, _, must) in zip(left, sorts, strict=True))

    def fitting(at: int, sort: int, most: int, room: Counts) -> int:
        places, weights, _ = sorts[sort]
        limits = (max(room[i], 0) // weights[i] for i in binding[at] if weights[i])
        return min([most, *limits]) if sites[at] in places else 0

    def fillings(at: int, sort: int, left: Counts, room: Counts) -> Iterator[tuple[Counts, Counts]]:
        if sort == len(sorts):
            shared = any(len(quotas[i].sites) > 1 for i in binding[at])
            if shared or not any(fitting(at, s, count, room) for s, count in enumerate(left)):
                yield left, room
            return
        weights = [w * (i in binding[at]) for i, w in enumerate(sorts[sort][1])]
        for count in range(fitting(at, sort, left[sort], room), -1, -1):
            rest = (*left[:sort], left[sort] - count, *left[sort + 1 :])
            less = tuple(r - count * w for r, w in zip(room, weights, strict=True))
            yield from fillings(at, sort + 1, rest, less)

    @cache
    def best(at: int, left: Counts, room: Counts) -> Counts:
        if at == len(sites) or not any(left):
            return left
        found, later = left, {i for indices in binding[at + 1 :] for i in indices}
        for rest, less in fillings(at, 0, left, room):
            still = tuple(r * (i in later) for i, r in enumerate(less))
            found = min(found, best(at + 1, rest, still), key=loss)
            if not any(found):
                break
        return found

    return best(0, wanted, start)
