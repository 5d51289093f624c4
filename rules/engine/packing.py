"""Fitting units into factories whose limits count different kinds differently."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from operator import mul, sub
from typing import NamedTuple

from msgspec import Struct

from rules.engine.hooks.building import Quota

FIRST = 1000  # one unit that must fit outweighs all that need not

Counts = tuple[int, ...]
Limits = tuple[tuple[tuple[str, ...], int], ...]  # each quota's factories, and its room


class Batch(Struct, frozen=True):
    kind: str
    count: int
    sites: Sequence[str]  # the factories that could build it
    must: bool = False


class Sort(NamedTuple):
    """Batches that every quota treats alike are searched as one."""

    sites: tuple[str, ...]
    weights: Counts  # in each quota
    must: bool


def pack(batches: Sequence[Batch], quotas: Sequence[Quota]) -> list[int]:
    """How many of each batch fit, when as many units as possible do."""
    met = [batch.count for batch in batches]
    room = [quota.most for quota in quotas]
    alike: dict[Sort, list[int]] = {}
    for index, batch in enumerate(batches):
        kind, count, sites, must = batch.kind, batch.count, batch.sites, batch.must
        near = set(sites)
        weights = tuple([0 if near.isdisjoint(q.sites) else q.weights.get(kind, 0) for q in quotas])
        counted = {site for q, w in zip(quotas, weights, strict=True) if w for site in q.sites}
        if must and len(sites) == 1:  # there is nothing to search for
            room = [r - count * w for r, w in zip(room, weights, strict=True)]
            met[index] *= all(r >= 0 for r, w in zip(room, weights, strict=True) if w)
        elif counted >= near:  # otherwise some factory takes any number
            alike.setdefault(Sort(tuple(sorted(sites)), weights, must), []).append(index)
    wanted = tuple(sum(met[index] for index in group) for group in alike.values())
    limits = tuple(zip((quota.sites for quota in quotas), room, strict=True))
    left = _leftovers(tuple(alike), wanted, limits)
    for group, spare in zip(alike.values(), left, strict=True):
        for index in reversed(group):
            lost = min(spare, met[index])
            met[index], spare = met[index] - lost, spare - lost
    return met


def _works(sites: set[str], limits: Limits) -> list[set[str]]:
    """The factories in groups that share no quota, and so can be filled one by one."""
    groups = [{site} for site in sorted(sites)]
    for shared, _ in limits:
        joined = [group for group in groups if group.intersection(shared)]
        groups = [group for group in groups if group not in joined] + [set[str]().union(*joined)]
    return [group for group in groups if group]


def _loads(group: set[str], sorts: tuple[Sort, ...], wanted: Counts, limits: Limits) -> set[Counts]:
    """Each way of filling a group of factories, as how many of each sort it takes."""
    own = [i for i, (sites, _) in enumerate(limits) if not group.isdisjoint(sites)]
    room = tuple(max(limits[i][1], 0) for i in own)
    jobs, most = [], [0] * len(sorts)
    for site, (index, sort) in product(sorted(group), enumerate(sorts)):
        if site in sort.sites:
            costs = tuple(sort.weights[i] * (site in limits[i][0]) for i in own)
            jobs.append((index, costs))
            most[index] += min(r // cost for r, cost in zip(room, costs, strict=True) if cost)
    return _fillings(tuple(jobs), tuple(map(min, most, wanted)), room)


@lru_cache(256)  # placing a unit changes nothing for the other groups
def _fillings(jobs: tuple[tuple[int, Counts], ...], wanted: Counts, free: Counts) -> set[Counts]:
    """A job is a sort that one of the factories builds, and what each costs of the free room."""
    ways = {((0,) * len(wanted), free)}
    for index, costs in jobs:
        for load, room in list(ways):
            for count in range(load[index] + 1, wanted[index] + 1):
                if min(room := tuple(map(sub, room, costs))) < 0:
                    break
                ways.add(((*load[:index], count, *load[index + 1 :]), room))
    loads = {load for load, _ in ways}
    return {
        load
        for load in loads
        if all((*load[:i], n + 1, *load[i + 1 :]) not in loads for i, n in enumerate(load))
    }


@lru_cache(256)  # a panel asks the same thing many times over
def _leftovers(sorts: tuple[Sort, ...], wanted: Counts, limits: Limits) -> Counts:
    groups = _works({site for sort in sorts for site in sort.sites}, limits)
    nothing, lefts = (0,) * len(sorts), {wanted}
    for loads in sorted((_loads(g, sorts, wanted, limits) for g in groups), key=len, reverse=True):
        overshot = {tuple(map(sub, left, load)) for left in lefts for load in loads}
        lefts = {tuple(map(max, left, nothing)) for left in overshot}
        if nothing in lefts:
            break
    worths = [FIRST if sort.must else 1 for sort in sorts]
    return min(lefts, key=lambda left: (sum(map(mul, left, worths)), left))
