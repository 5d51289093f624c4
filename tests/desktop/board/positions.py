"""Pictures to test and measure the board with."""

import random

import yaml

from desktop.board.picture import Counter, Picture
from maps.topology import SETUPS, load_board

FIXTURES = ("aa_gun", "factory")
ARMY = ("infantry", "armor", "fighter", "bomber")
NAVY = ("battleship", "carrier", "transport", "submarine")


def make_counter(space, power, kind, count=1, **more):
    key = more.pop("key", f"{space}/{power}/{kind}")
    return Counter(key, space, power, kind, count, kind.title(), fixture=kind in FIXTURES, **more)


def starting_picture():
    setup = yaml.load((SETUPS / "classic.yaml").read_bytes(), yaml.CSafeLoader)
    counters = {
        space: tuple(
            make_counter(space, power, kind, n, ready=n * (power == "ussr" and kind != "factory"))
            for power, units in powers.items()
            for kind, n in units.items()
        )
        for space, powers in setup["units"].items()
    }
    spaces = load_board("classic").spaces
    return Picture({name: space.owner for name, space in spaces.items() if space.owner}, counters)


def crowded_picture():
    """A late game: three allies in Karelia and the North Sea, and about 250 counters in all."""
    start, dice = starting_picture(), random.Random(1)
    counters = dict(start.counters)
    for space, owner in start.owners.items():
        kinds = ARMY[: dice.randint(2, 4)]
        counters[space] = counters.get(space, ())[3:] + tuple(
            make_counter(space, owner, kind, dice.randint(1, 14), key=f"{space}/{kind}")
            for kind in kinds
        )
    counters["karelia"] = tuple(
        make_counter(
            "karelia", power, kind, 12 - 3 * rank, ready=(12 - 3 * rank) * (power == "usa")
        )
        for power in ("ussr", "uk", "usa")
        for rank, kind in enumerate(ARMY)
    ) + tuple(make_counter("karelia", "ussr", kind) for kind in FIXTURES)
    for zone in ("north-sea-sz", "baltic-sz", "western-mediterranean-sz", "hawaii-sz"):
        holds = {"transport": (("infantry", 2), ("armor", 1)), "carrier": (("fighter", 2),)}
        counters[zone] = tuple(
            make_counter(
                zone,
                power,
                kind,
                2,
                ready=1 * (power == "usa"),
                spent=power == "uk",
                cargo=tuple(make_counter(zone, power, *load) for load in holds.get(kind, ())),
            )
            for power in ("usa", "uk")
            for kind in NAVY
        )
    return Picture(start.owners, counters)
