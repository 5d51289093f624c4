"""The assignment solvers, against trying everything."""

from collections import Counter
from itertools import permutations, product
from random import Random

import pytest

from rules.engine.actions import EndPhase, Place, Refused
from rules.engine.game import Game
from rules.engine.matching import Demand, assign
from rules.engine.movement.decks import best_landings
from tests.rules.tables import table


def some(rng, things, least=0):
    return rng.sample(things, rng.randint(least, min(3, len(things))))


def every_assignment(demands, room):
    """How much of each demand is met, for every way to meet them."""
    states = {((), tuple(room.values()))}
    for demand in demands:
        most = [(demand.each or demand.count) * (place in demand.places) for place in room]
        shares = [s for s in product(*(range(n + 1) for n in most)) if sum(s) <= demand.count]
        states = {
            ((*met, sum(share)), left)
            for met, free in states
            for share in shares
            if min(left := tuple(f - n for f, n in zip(free, share, strict=True)), default=0) >= 0
        }
    return [met for met, _ in states]


def test_assign_meets_the_most_and_the_earliest():
    rng = Random(1)
    for _ in range(400):
        room = {place: rng.randint(0, 3) for place in "abcd"}
        demands = [
            Demand(rng.randint(0, 3), some(rng, "abcd"), rng.choice([None, None, 1]))
            for _ in range(rng.randint(1, 4))
        ]
        ways = every_assignment(demands, room)
        met = assign(demands, room)
        assert tuple(met) == max(ways)
        assert sum(met) == max(map(sum, ways))


def every_landing(reaches, decks):
    for berths in product(*(zones for _, zones in decks)):
        room = Counter()
        for (places, _), zone in zip(decks, berths, strict=True):
            room[zone] += places
        yield tuple(assign([Demand(1, sorted(reach)) for reach in reaches], room)), room


def test_the_most_planes_land():
    rng = Random(2)
    for _ in range(1500):
        areas = [frozenset(some(rng, "abcde", 1)) for _ in range(7)]
        reaches = rng.choices(areas, k=rng.randint(1, 9))
        decks = [(rng.choice([1, 2, 2]), rng.choice(areas[4:])) for _ in range(rng.randint(0, 4))]
        first = rng.choice([0, rng.randint(0, len(reaches))])
        ways = list(every_landing(reaches, decks))
        safe = best_landings(reaches, decks, first)
        assert (sum(safe[:first]), sum(safe)) == max((sum(w[:first]), sum(w)) for w, _ in ways)
        named = [Demand(1, sorted(r)) for r, lands in zip(reaches, safe, strict=True) if lands]
        assert any(all(assign(named, room)) for _, room in ways)


def test_a_carrier_serves_one_zone_even_in_a_huge_fleet():
    zones = "abcdef"
    reaches = [frozenset(zone) for zone in zones for _ in range(21)]
    assert sum(best_landings(reaches, [(2, frozenset(zones))] * 63)) == 123


@pytest.mark.parametrize(("ships", "fits"), [(2, True), (3, False)])
def test_the_order_of_placing_never_matters(ships, fits):
    """Limits of 2 and 3 on one sea zone (C13.2)."""
    start = table(
        "uk",
        "place",
        bought={"uk": {"transport": ships, "infantry": 3}},
        owners={"finland-norway": "uk", "eastern-europe": "uk"},
        units={s: {"uk": {"factory": 1}} for s in ("finland-norway", "eastern-europe")}
        | {"baltic-sz": {}},
    )
    orders = [
        Place("baltic-sz", {"transport": ships}),
        Place("finland-norway", {"infantry": 1}),
        Place("eastern-europe", {"infantry": 2}),
    ]
    for order in permutations(orders):
        game = Game(start.rules, start.state)
        if fits:
            game.push(*order, EndPhase())
        else:
            with pytest.raises(Refused, match=r"C13\.2"):
                game.push(*order)
