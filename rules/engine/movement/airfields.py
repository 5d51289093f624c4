"""Where planes can land (C5.2 to C5.5). All planes and carriers are solved together."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from rules.engine.hooks import Rule
from rules.engine.hooks.movement import SUBMERGED
from rules.engine.movement.bars import halted, held_up
from rules.engine.movement.decks import Deck, best_landings, best_mixed_landings
from rules.engine.movement.distances import spans
from rules.engine.movement.holds import ships_for, spare_loads
from rules.engine.movement.shortcuts import last_steps, leeway, link_between
from rules.engine.movement.travel import Ways, open_borders, paths, spread
from rules.engine.position import Position, remembered
from rules.engine.state import FLOWN_HOME, Unit

# What carriers may yet do: anything legal, only their non-combat move, or nothing.
Freedom = Literal["any", "noncombat", "none"]
Flight = tuple[Unit, frozenset[str]]  # a plane that needs a deck, and the spaces it can reach
NOTHING: frozenset[str] = frozenset()


@remembered
def _neutrals(pos: Position, power: str) -> frozenset[str]:
    return frozenset(space for space in pos.spaces if pos.closed_skies(power, space))


@remembered
def _fields(pos: Position, power: str) -> frozenset[str]:
    return frozenset(space for space in pos.state.held if pos.was_friendly(power, space))


@remembered
def _in_range(
    pos: Position, power: str, kind: str, start: str, left: int, opened: frozenset[str]
) -> frozenset[str] | None:
    fields, ways = _fields(pos, power), open_borders(pos, power, kind)
    shut = _neutrals(pos, power) - opened if opened else _neutrals(pos, power)
    reach = set()
    for space in spread(start, left, ways, shut):
        if space in fields:
            return None
        reach.add(space)
    return frozenset(reach)


@remembered
def _attackers(pos: Position, zone: str, freedom: Freedom) -> list[str]:
    """The ships and planes that attack a hostile zone or, given the freedom, still might."""
    distances = spans(pos, zone)

    def might(unit: Unit, left: int) -> bool:
        if freedom != "any" or distances[unit.space] > left:
            return False
        return pos.kind(unit).domain == "air" or any(p[-1] == zone for p in paths(pos, unit))

    groups = (g for g, left in _squadrons(pos) if g[0].space == zone or might(g[0], left))
    return [unit.id for group in groups for unit in group if SUBMERGED not in unit.marks]


@remembered
def _squadrons(pos: Position) -> list[tuple[list[Unit], int]]:
    """The turn's ships and planes in like groups, each with its movement left."""
    groups: dict[object, list[Unit]] = {}
    for u in fleet(pos):
        groups.setdefault((u.owner, u.kind, u.space, u.spent, u.unloaded), []).append(u)
    return [(g, pos.moves_left(g[0]) + leeway(pos, g[0])) for g in groups.values()]


@remembered
def _blockades(pos: Position, carrier: Unit) -> list[str]:
    """The hostile zones that a carrier could sail through or into once they are cleared."""
    ways = open_borders(pos, carrier.owner, carrier.kind)
    near = spread(carrier.space, pos.moves_left(carrier) + bool(last_steps(pos, carrier)), ways)
    return [zone for zone in near if pos.contested(carrier.owner, zone)]


def _cleared(
    pos: Position, carrier: Unit, freedom: Freedom, changed: Mapping[str, Unit]
) -> frozenset[str]:
    """The hostile zones that others' attacks open to a carrier's non-combat move."""
    if not pos.attacking or carrier.route or not (zones := _blockades(pos, carrier)):
        return NOTHING
    return frozenset(
        zone
        for zone in zones
        if any(id != carrier.id and id not in changed for id in _attackers(pos, zone, freedom))
        or any(unit.space == zone and SUBMERGED not in unit.marks for unit in changed.values())
    )


@remembered
def _berths(
    pos: Position, carrier: Unit, freedom: Freedom, cleared: frozenset[str]
) -> frozenset[str]:
    """The zones where a carrier can end the turn, if every attack wins."""
    power = carrier.owner
    committed = pos.attacking and (carrier.route or pos.contested(power, carrier.space))
    stays = freedom == "none" or (freedom == "noncombat" and committed)
    if stays or power not in pos.state.turn or halted(pos, carrier):
        return frozenset([carrier.space])

    def clear(zone: str) -> bool:
        return (zone in cleared and not committed) or not pos.contested(power, zone)

    def onward(origin: str) -> dict[str, int]:
        passes = origin == carrier.space or (clear(origin) and not held_up(pos, carrier, origin))
        ways = borders[origin] if passes else {}
        return {zone: cost for zone, cost in ways.items() if clear(zone) or attacks(origin, zone)}

    def attacks(origin: str, zone: str) -> bool:
        link = link_between(pos, origin, zone)
        return may_attack and (link.combat if link else True)

    may_attack = pos.attacking and freedom == "any"
    borders = open_borders(pos, power, carrier.kind)
    zones = set(spread(carrier.space, pos.moves_left(carrier), Ways(onward, borders.free)))
    last = last_steps(pos, carrier)
    further = (z for o in zones & last.keys() for z in onward(o) if z in last[o] and clear(z))
    return frozenset(zones).union(further)


@remembered
def fleet(pos: Position) -> list[Unit]:
    """The turn's ships and planes."""
    kinds = pos.rules.kinds
    return [unit for unit in pos.active_units() if kinds[unit.kind].domain != "land"]


@remembered
def carriers_for(pos: Position, power: str, kind: str) -> list[tuple[Unit, int]]:
    """Friendly ships that take such planes, each with the room that allies' planes leave."""
    found = []
    for ship in ships_for(pos, power, kind):
        if room := pos.room(ship, kind, _guests(pos, ship)):
            found.append((ship, room))
    return found


def _guests(pos: Position, ship: Unit) -> list[str]:
    return [unit.kind for unit in pos.cargo(ship) if unit.owner not in pos.state.turn]


@remembered
def _spare_loads(pos: Position, id: str, kinds: tuple[str, ...]) -> tuple[tuple[int, ...], ...]:
    (ship,) = pos.find([id])
    return spare_loads(pos, ship, kinds, _guests(pos, ship))


def aloft(pos: Position, plane: Unit) -> bool:
    """Whether a rule keeps it in the air from turn to turn."""
    return any(rule.aloft(pos, plane) for rule in pos.rules.answering[Rule.aloft])


def one_way(pos: Position, plane: Unit) -> bool:
    """Whether a plane has set out on a flight for which it needs no landing place."""
    rules = pos.rules.answering[Rule.flies_one_way] if pos.attacking and plane.route else ()
    return aloft(pos, plane) or any(rule.flies_one_way(pos, plane) for rule in rules)


def needs_deck(pos: Position, plane: Unit, opened: frozenset[str]) -> frozenset[str] | None:
    """The spaces that a plane can reach; None if it can land on one without a carrier."""
    left = 0 if FLOWN_HOME in plane.marks else pos.moves_left(plane)
    reach = _in_range(pos, plane.owner, plane.kind, plane.space, left, opened)
    if reach and FLOWN_HOME not in plane.marks and (last := last_steps(pos, plane)):
        fields, ways = _fields(pos, plane.owner), open_borders(pos, plane.owner, plane.kind)
        if any(s in fields and s in ways[o] for o in reach & last.keys() for s in last[o]):
            return None
    return reach


def _flights(pos: Position, units: Iterable[Unit], opened: frozenset[str]) -> list[Flight]:
    planes = (unit for unit in units if pos.kind(unit).domain == "air")
    found = ((plane, needs_deck(pos, plane, opened)) for plane in planes)
    return [(plane, reach) for plane, reach in found if reach and not one_way(pos, plane)]


@remembered
def _seabound(pos: Position, opened: frozenset[str]) -> list[Flight]:
    planes = (plane for plane, _ in _seabound(pos, NOTHING)) if opened else fleet(pos)
    return _flights(pos, planes, opened)


def _decks(
    pos: Position, power: str, kind: str, freedom: Freedom, changed: Mapping[str, Unit]
) -> dict[str, Deck]:
    ships = ((changed.get(ship.id, ship), room) for ship, room in carriers_for(pos, power, kind))
    return {
        ship.id: (room, _berths(pos, ship, freedom, _cleared(pos, ship, freedom, changed)))
        for ship, room in ships
    }


@remembered
def _deck_zones(pos: Position, power: str, kind: str) -> frozenset[str]:
    return NOTHING.union(*(zones for _, zones in _decks(pos, power, kind, "any", {}).values()))


def beyond_help(pos: Position, plane: Unit, opened: frozenset[str]) -> bool:
    """Whether a plane could not land even if every carrier served it alone."""
    reach = needs_deck(pos, plane, opened)
    return reach is not None and reach.isdisjoint(_deck_zones(pos, plane.owner, plane.kind))


def settled(pos: Position, plane: Unit) -> bool:
    """Whether a plane has first claim on a deck: it has landed, or has not set out to attack."""
    return not plane.route if pos.attacking else FLOWN_HOME in plane.marks


def stranded(
    pos: Position,
    freedom: Freedom,
    changed: Sequence[Unit] = (),
    opened: frozenset[str] = NOTHING,
) -> list[Unit]:
    """The fewest planes that can't land once the settled ones have.

    `changed` units and `opened` neutrals try out a move.
    """
    swapped = {unit.id: unit for unit in changed}
    flights = [flight for flight in _seabound(pos, opened) if flight[0].id not in swapped]
    flights += _flights(pos, changed, opened)
    first = [flight for flight in flights if settled(pos, flight[0])]
    flights = first + [f for f in flights if not settled(pos, f[0])]
    decks: dict[str, Deck] = {}
    served = set()
    for power, kind in dict.fromkeys((plane.owner, plane.kind) for plane, _ in flights):
        if found := _decks(pos, power, kind, freedom, swapped):
            decks |= found
            served.add((power, kind))
    reaches = [reach if (p.owner, p.kind) in served else NOTHING for p, reach in flights]
    kinds = tuple(sorted({kind for _, kind in served}))
    if len(kinds) < 2:
        landed = best_landings(reaches, list(decks.values()), len(first))
    else:
        hangars = [(_spare_loads(pos, id, kinds), zones) for id, (_, zones) in decks.items()]
        places = [kinds.index(p.kind) if p.kind in kinds else 0 for p, _ in flights]
        landed = best_mixed_landings(reaches, places, hangars, len(first))
    return [plane for (plane, _), safe in zip(flights, landed, strict=True) if not safe]
