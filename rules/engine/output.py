"""Factory limits, which are shared out over all of a turn's units (C13.2)."""

from collections import Counter
from collections.abc import Mapping

from rules.engine.actions import Refused
from rules.engine.factories import (
    UNLIMITED,
    builders_for,
    builders_of,
    factories,
    possible_sites,
)
from rules.engine.hooks import Rule
from rules.engine.hooks.building import Quota
from rules.engine.matching import Demand, assign
from rules.engine.packing import Batch, pack
from rules.engine.position import Position, remembered
from rules.engine.words import counted, listed


@remembered
def quotas(pos: Position, power: str) -> list[Quota]:
    found: list[Quota] = []
    for rule in pos.rules.answering[Rule.quotas]:
        found = rule.quotas(pos, power, found)
    return found


def used(pos: Position, power: str, quota: Quota) -> int:
    """Ships that another factory could have built are not counted."""
    sure = (batch for batch in built(pos, power) if set(batch.sites) <= set(quota.sites))
    return sum(quota.weights.get(batch.kind, 0) * batch.count for batch in sure)


@remembered
def built(pos: Position, power: str) -> list[Batch]:
    """What the power has placed this turn, with the factories that could have built it."""
    made = Counter[tuple[str, str]]()
    for placed in pos.state.placed:
        if placed.power == power and not pos.rules.kinds[placed.kind].factory:
            made[placed.kind, placed.space] += placed.count
    return [
        Batch(k, n, builders_for(pos, power, space), must=True) for (k, space), n in made.items()
    ]


def _share_out(pos: Position, power: str, batches: list[Batch]) -> list[int]:
    """How many of each batch the factories have room for."""
    kinds, limits = pos.rules.kinds, factories(pos, power)
    guns = {
        b.kind: pos.fixture_limit(kinds[b.kind])
        for b in batches
        if kinds[b.kind].gun and not b.must
    }
    if not quotas(pos, power):
        demands = [Demand(b.count, b.sites, None if b.must else guns.get(b.kind)) for b in batches]
        return assign(demands, limits)
    every = dict.fromkeys(kinds, 1)
    bounds = [Quota((site,), most, every, "") for site, most in limits.items() if most < UNLIMITED]
    bounds += quotas(pos, power)
    bounds += [Quota((site,), most, {gun: 1}, "") for gun, most in guns.items() for site in limits]
    return pack(batches, bounds)


def placeable(pos: Position, power: str, units: Mapping[str, int]) -> Counter[str] | None:
    """The most of `units` that can still be placed, dearest first.

    None if those placed already are over the limits.
    """
    kinds = pos.rules.kinds
    done = built(pos, power)
    made = sorted((k for k in units if not kinds[k].factory), key=lambda k: -kinds[k].cost)
    wanted = [Batch(kind, units[kind], builders_of(pos, power, kind)) for kind in made]
    met = _share_out(pos, power, done + wanted)
    if any(count < batch.count for count, batch in zip(met, done, strict=False)):
        return None
    result = Counter(dict(zip(made, met[len(done) :], strict=True)))
    for kind in units.keys() - made:
        result[kind] = min(units[kind], len(possible_sites(pos, power, kind)))
    return +result


def spare_room(pos: Position, power: str, site: str) -> int:
    """How many more units a limited factory could place, with ships built elsewhere if they can."""
    limits = factories(pos, power)
    demands = [Demand(batch.count, batch.sites) for batch in built(pos, power)]
    return assign([*demands, Demand(limits[site], [site])], limits)[-1]


def over_the_limit(pos: Position, power: str, space: str) -> Refused:
    limits, builders = factories(pos, power), builders_for(pos, power, space)
    for quota in quotas(pos, power):
        if used(pos, power, quota) > quota.most:
            verb = "together place" if quota.sites[1:] else "places"
            sites = listed(map(pos.name, quota.sites))
            return Refused(f"{sites} {verb} at most {quota.most} {quota.of} a turn.", quota.rule)
    each = [
        f"{pos.name(site)} places at most {counted(limits[site], 'unit')}"
        for site in builders
        if limits[site] < UNLIMITED
    ]
    if len(each) < len(builders):
        return Refused(f"No factory beside {pos.name(space)} has room for that.", "C13.2")
    return Refused(f"{listed(each)} a turn, ships included.", "C13.2")
