"""Supply as a maximum flow, and what is shown of it."""

from itertools import combinations, permutations
from random import Random

import pytest
import yaml

from rules.engine import turn
from rules.engine.actions import Move
from rules.engine.movement.plans import destinations
from rules.files.setups import read_setup
from rules.mechanisms.flow import SINK, SOURCE, Network
from tests.rules.tables import drag, pick, standing

RULE = "max.supply-lines"


def smallest_cut(edges, inner):
    sides = ({SOURCE, *some} for n in range(len(inner) + 1) for some in combinations(inner, n))
    return min(sum(n for (a, b), n in edges.items() if a in s and b not in s) for s in sides)


@pytest.mark.parametrize("seed", range(60))
def test_the_flow_equals_the_smallest_cut_and_its_streams_fit(seed):
    rng, inner, network = Random(seed), "abcdef", Network()
    pairs = [(a, b) for a in (SOURCE, *inner) for b in (*inner, SINK) if a != b]
    edges = {pair: rng.randint(1, 4) for pair in pairs if rng.random() < 0.4}
    total = 0
    for (a, b), room in edges.items():
        network.widen(a, b, room)
        total += network.fill() if rng.random() < 0.2 else 0
    assert total + network.fill() == smallest_cut(edges, inner)
    streams = list(network.streams())
    assert sum(amount for _, amount in streams) == smallest_cut(edges, inner)
    for path, amount in streams:
        for pair in zip((SOURCE, *path), (*path, SINK), strict=True):
            edges[pair] -= amount
    assert min(edges.values()) >= 0


def two_fronts(**zones):
    """Algeria can be reached from West Spain alone, and Western Europe from the North Sea too."""
    ships = {"eastern-usa-sz": 2, "eastern-canada-sz": 2, "north-sea-sz": 1, "west-spain-sz": 1}
    ships |= {zone.replace("_", "-"): count for zone, count in zones.items()}
    units = {zone: {"usa": {"transport": count}} for zone, count in ships.items()}
    units |= {space: {"usa": {"infantry": 3}} for space in ("western-europe", "algeria")}
    owners = dict.fromkeys(("western-europe", "algeria"), "usa")
    owners |= dict.fromkeys(("french-west-africa", "french-equatorial-africa"), "germany")
    setup = {"base": "classic", "turn": "usa", "phase": "combat-move", "rules": [RULE]}
    return read_setup(yaml.safe_dump(setup | {"owners": owners, "units": units}))


@pytest.mark.parametrize(("from_europe", "from_africa", "legal"), [(2, 2, True), (1, 3, False)])
def test_the_order_of_the_attacks_never_matters(from_europe, from_africa, legal):
    start = two_fronts()
    moves = [
        Move((unit.id,), (space, target))
        for space, target, count in (
            ("western-europe", "germany", from_europe),
            ("algeria", "libya", from_africa),
        )
        for unit in pick(start, space, infantry=count)
    ]
    for order in permutations(moves):
        start.push(*order)
        assert (not turn.unfinished(start.position)) == legal
        start.undo()


def shown(game, hook):
    return list(getattr(game.rules.by_id[RULE], hook)(game.position))


def test_a_broken_chain_is_drawn_with_its_gap_and_the_reason():
    game = two_fronts(west_spain_sz=0)
    game.push(Move(tuple(u.id for u in pick(game, "algeria", infantry=2)), ("algeria", "libya")))
    (notice,) = turn.unfinished(game.position)
    assert notice.text.startswith("2 infantry from Algeria: out of supply.")
    assert "no transport with room in West Spain" in notice.text
    tags = {sign.space: sign.text for sign in shown(game, "signs")}
    assert [tags[s] for s in ("algeria", "west-spain-sz", "western-europe")] == [
        "2 unsupplied",
        "Gap",
        "Supply 2",
    ]
    atlantic = ("eastern-usa", "eastern-usa-sz", "eastern-canada-sz")
    lines = {line.path: line.tone for line in shown(game, "lines")}
    assert lines[*atlantic, "west-spain-sz", "algeria"] == "bad"
    assert lines[*atlantic, "north-sea-sz", "western-europe"] == "plain"


def test_a_shared_chain_names_the_other_front():
    game = two_fronts(north_sea_sz=0)
    for space, target in (("western-europe", "germany"), ("algeria", "libya")):
        game.push(Move(tuple(u.id for u in pick(game, space, infantry=2)), (space, target)))
    (notice,) = turn.unfinished(game.position)
    assert "room for 2 in West Spain" in notice.text
    assert "Algeria" in notice.text and "Western Europe" in notice.text


@pytest.mark.parametrize(("aboard", "sent"), [(0, {"infantry": 1, "armor": 1}), (1, None)])
def test_kinds_in_one_drag_share_the_supply_and_the_lights_know_it(aboard, sent):
    game = read_setup(
        f"""
        base: classic
        rules: [{RULE}]
        turn: germany
        phase: combat-move
        units:
          algeria: {{germany: {{infantry: 3, armor: 3}}}}
          central-mediterranean-sz: {{germany: {{transport: 1, infantry: {aboard}}}}}
        """
    )
    stack = pick(game, "algeria")
    assert ("french-west-africa" in destinations(game.position, stack)) == bool(sent)
    if sent:
        drag(game, stack, "french-west-africa")
        assert standing(game, "french-west-africa") == sent


def test_a_transport_counts_in_only_one_of_the_zones_that_it_could_reach():
    """Three empty ships make one chain to Algeria, which supplies two."""
    game = two_fronts(eastern_usa_sz=1, eastern_canada_sz=2, north_sea_sz=0, west_spain_sz=0)
    drag(game, pick(game, "algeria"), "libya")
    sent = [unit for unit in game.position.units("libya") if unit.owner == "usa"]
    assert len(sent) == 2
    assert "libya" not in destinations(game.position, pick(game, "algeria"))
    advice = " ".join(game.rules.by_id[RULE].briefing(game.position, sent, "libya"))
    assert "no transport with room in West Spain" in advice
    drag(game, pick(game, "eastern-canada-sz", transport=1), "west-spain-sz")
    assert not turn.unfinished(game.position)
