"""Which ships carry what."""

from collections.abc import Iterable, Mapping, Sequence
from operator import add, le

from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.movement.travel import Path, sample
from rules.engine.position import Position, remembered
from rules.engine.state import FINISHED, Unit
from rules.engine.units import Load
from rules.engine.words import listed, tally


def wake(ship: Unit) -> Path:
    """The zones that a ship has been in during this phase."""
    return ship.route if ship.route and FINISHED not in ship.marks else (ship.space,)


def takes(pos: Position, ship: Unit, unit: Unit) -> bool:
    """Whether this is a friendly ship, full or not, that is built to carry such a unit."""
    friendly = pos.kind(ship).domain == "sea" and ship.owner in pos.allies(unit.owner)
    return friendly and pos.fits(ship, [unit.kind])


def cargo_bar(pos: Position, unit: Unit, ship: Unit, boards: bool, lands: bool) -> Refused | None:
    for rule in pos.rules.answering[Rule.cargo_bar]:
        if refusal := rule.cargo_bar(pos, unit, ship, boards, lands):
            return refusal
    return None


@remembered
def ships_for(pos: Position, power: str, kind: str) -> list[Unit]:
    unit, allies, kinds = sample(power, kind), pos.allies(power), pos.rules.kinds
    zones = (units for space, units in pos.state.units.items() if pos.spaces[space].sea)
    ships = (u for units in zones for u in units if u.owner in allies)
    afloat = [ship for ship in ships if kinds[ship.kind].domain == "sea"]
    if pos.rules.answering[Rule.loads]:
        return [ship for ship in afloat if takes(pos, ship, unit)]
    able = {id for id, ship in {s.kind: s for s in afloat}.items() if takes(pos, ship, unit)}
    return [ship for ship in afloat if ship.kind in able]


@remembered
def _carries_planes(pos: Position, power: str, kind: str) -> bool:
    ship = sample(power, kind)
    return any(k.domain == "air" and pos.fits(ship, [id]) for id, k in pos.rules.kinds.items())


def is_carrier(pos: Position, unit: Unit) -> bool:
    return _carries_planes(pos, unit.owner, unit.kind)


def holds(pos: Position, loads: Iterable[Load], kinds: Iterable[str]) -> bool:
    """Whether one of these full loads has room for all of these kinds."""
    given = list(kinds)
    for load in loads:
        # A load may name a special kind, and then has no room for the ordinary one.
        wanted = [k if k in load else pos.rules.kinds[k].aboard_as(k) for k in given]
        if all(load.get(k, 0) >= wanted.count(k) for k in wanted):
            return True
    return False


def in_words(pos: Position, loads: Iterable[Load]) -> str:
    """As in "2 infantry, 1 armor or 1 AA gun". Loads that are part of another are left out."""
    given = list(loads)
    full = (
        load
        for load in given
        if not any(o != load and all(o.get(k, 0) >= n for k, n in load.items()) for o in given)
    )
    order = list(pos.rules.kinds)
    ranked = sorted(full, key=lambda load: (min(map(order.index, load)), len(load)))
    return listed(
        dict.fromkeys(tally(pos, load).replace(" and ", " with ") for load in ranked), "or"
    )


@remembered
def capacity(pos: Position, ship: Unit) -> str:
    """What a ship holds under the rules in force, in words."""
    return in_words(pos, pos.loads(ship))


def no_room(pos: Position, ship: Unit) -> Refused:
    return Refused(f"No room: a {pos.kind(ship).name} holds {capacity(pos, ship)}.", "C6.1")


def spare_loads(
    pos: Position, ship: Unit, kinds: Sequence[str], aboard: Sequence[str] = ()
) -> tuple[tuple[int, ...], ...]:
    """The ways to fill a ship besides what is `aboard`, as a count for each of the kinds."""
    if len(kinds) == 1:
        return ((pos.room(ship, kinds[0], aboard),),)
    found = [
        (count, *rest)
        for count in range(pos.room(ship, kinds[0], aboard) + 1)
        for rest in spare_loads(pos, ship, kinds[1:], [*aboard, *[kinds[0]] * count])
    ]
    return tuple(a for a in found if not any(a != b and all(map(le, a, b)) for b in found))


def stow(
    pos: Position, aboard: Mapping[Unit, Sequence[str]], planes: Sequence[Unit]
) -> dict[str, str]:
    """A ship for each plane that can have one, whatever the mix. Earlier planes come first."""
    kinds = list(dict.fromkeys(plane.kind for plane in planes))
    most = [sum(plane.kind == kind for plane in planes) for kind in kinds]
    # For each total that the ships so far can take, one way of sharing it out.
    ways: dict[tuple[int, ...], tuple[tuple[int, ...], ...]] = {(0,) * len(kinds): ()}
    for ship, load in aboard.items():
        shares = spare_loads(pos, ship, kinds, load)
        ways = {
            tuple(map(min, map(add, total, share), most)): (*way, share)
            for total, way in ways.items()
            for share in shares
        }
    wanted, landing = [0] * len(kinds), []
    for plane in planes:
        more = [count + (kind == plane.kind) for kind, count in zip(kinds, wanted, strict=True)]
        if any(all(map(le, more, total)) for total in ways):
            wanted = more
            landing.append(plane)
    way = next(way for total, way in ways.items() if all(map(le, wanted, total)))
    places = {
        kind: [ship.id for ship, share in zip(aboard, way, strict=True) for _ in range(share[i])]
        for i, kind in enumerate(kinds)
    }
    return {plane.id: places[plane.kind].pop(0) for plane in landing}
