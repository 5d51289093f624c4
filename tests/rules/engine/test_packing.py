"""Budgets and counts at factories, against trying every way."""

from itertools import product
from random import Random

import pytest

from rules.engine.hooks.building import Quota
from rules.engine.packing import Batch, pack

PRICES = {"infantry": 3, "artillery": 4, "armor": 5}
SITES = ("a", "b", "c")


def most_that_fit(batches, quotas):
    units = [batch for batch in batches for _ in range(batch.count)]
    best = 0
    for places in product(*([None, *unit.sites] for unit in units)):
        loads = (
            sum(
                q.weights.get(u.kind, 0) for u, p in zip(units, places, strict=True) if p in q.sites
            )
            for q in quotas
        )
        if all(load <= quota.most for load, quota in zip(loads, quotas, strict=True)):
            best = max(best, len(units) - places.count(None))
    return best


@pytest.mark.parametrize("seed", range(40))
def test_as_many_fit_as_can(seed):
    rng = Random(seed)
    batches = [Batch(k, rng.randint(1, 2), rng.sample(SITES, rng.randint(1, 3))) for k in PRICES]
    budgets = [("a", "b")] if seed % 2 else [("a",), ("b",)]
    quotas = [Quota(sites, rng.randint(2, 12), PRICES, "") for sites in budgets]
    quotas.append(Quota(("c",), rng.randint(0, 2), dict.fromkeys(rng.sample([*PRICES], 2), 1), ""))
    assert sum(pack(batches, quotas)) == most_that_fit(batches, quotas)
