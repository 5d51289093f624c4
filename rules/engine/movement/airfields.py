"""Where planes can land (C5.2 to C5.5). All planes and carriers are solved together."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from rules.engine.movement.decks import Deck, best_landings
from rules.engine.movement.travel import border_cost, closed_border, halted, paths, spread
from rules.engine.position import Position, remembered
from rules.engine.state import FLOWN_HOME, Unit

# What carriers may yet do: anything legal, only their non-combat move, or nothing.
Freedom = Literal["any", "noncombat", "none"]
NOTHING: frozenset[str] = frozenset()


def _sample(power: str, kind: str) -> Unit:
    return Unit("", kind, power, "")


@remembered
def distances_home(pos: Position, power: str, kind: str) -> dict[str, int]:
    """How far such a plane has to fly, from each space, to land that it can use."""
    plane = _sample(power, kind)

    def inbound(space: str) -> Iterator[tuple[str, int]]:
        if not pos.neutral(space):
            for origin in pos.spaces[space].borders:
                if origin not in fields and not closed_border(pos, plane, origin, space):
                    yield origin, border_cost(pos, plane, origin, space)

    fields = {space for space in pos.state.held if pos.was_friendly(power, space)}
    return spread(fields, pos.movement(plane), inbound)


@remembered
def _in_range(
    pos: Position, power: str, kind: str, start: str, left: int, opened: frozenset[str]
) -> frozenset[str]:
    plane = _sample(power, kind)

    def outbound(origin: str) -> Iterator[tuple[str, int]]:
        for space in pos.spaces[origin].borders:
            passable = space in opened or not pos.neutral(space)
            if passable and not closed_border(pos, plane, origin, space):
                yield space, border_cost(pos, plane, origin, space)

    return frozenset(spread([start], left, outbound))


@remembered
def _attackers(pos: Position, zone: str, freedom: Freedom) -> list[str]:
    """The ships and planes that attack a hostile zone or, given the freedom, still could."""
    near: dict[tuple[object, ...], bool] = {}

    def can_attack(unit: Unit) -> bool:
        key = (unit.owner, unit.kind, unit.space, unit.spent, unit.unloaded)
        if key not in near:
            if pos.kind(unit).domain == "air":
                left = pos.moves_left(unit)
                near[key] = zone in _in_range(pos, unit.owner, unit.kind, unit.space, left, NOTHING)
            else:
                near[key] = any(path[-1] == zone for path in paths(pos, unit))
        return near[key]

    fleet = (unit for unit in pos.active_units() if pos.kind(unit).domain != "land")
    return [u.id for u in fleet if u.space == zone or (freedom == "any" and can_attack(u))]


@remembered
def _blockades(pos: Position, carrier: Unit) -> list[str]:
    """The hostile zones that a carrier could sail through or into once they are cleared."""
    near = _in_range(
        pos, carrier.owner, carrier.kind, carrier.space, pos.movement(carrier), NOTHING
    )
    return [zone for zone in near if pos.spaces[zone].sea and pos.contested(carrier.owner, zone)]


def _cleared(
    pos: Position, carrier: Unit, freedom: Freedom, changed: Mapping[str, Unit]
) -> frozenset[str]:
    """The hostile zones that others' attacks open to a carrier's non-combat move."""
    if not pos.attacking or carrier.route or carrier.owner not in pos.state.turn:
        return NOTHING
    return frozenset(
        zone
        for zone in _blockades(pos, carrier)
        if any(unit.space == zone for unit in changed.values())
        or any(id != carrier.id and id not in changed for id in _attackers(pos, zone, freedom))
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

    def onward(origin: str) -> Iterator[tuple[str, int]]:
        if origin == carrier.space or clear(origin):
            for zone in pos.spaces[origin].borders:
                may_enter = pos.spaces[zone].sea and (may_attack or clear(zone))
                if may_enter and not closed_border(pos, carrier, origin, zone):
                    yield zone, border_cost(pos, carrier, origin, zone)

    may_attack = pos.attacking and freedom == "any"
    return frozenset(spread([carrier.space], pos.moves_left(carrier), onward))


@remembered
def _planes(pos: Position) -> list[Unit]:
    return [unit for unit in pos.active_units() if pos.kind(unit).domain == "air"]


@remembered
def carriers_for(pos: Position, power: str, kind: str) -> list[tuple[Unit, int]]:
    """Friendly ships that take such planes, each with the room that allies' planes leave."""
    found = []
    for ship in pos.all_units():
        if pos.kind(ship).domain == "sea" and ship.owner in pos.allies(power):
            guests = (u.kind for u in pos.cargo(ship) if u.owner not in pos.state.turn)
            if room := pos.room(ship, kind, guests):
                found.append((ship, room))
    return found


def _needs_deck(pos: Position, plane: Unit, opened: frozenset[str]) -> frozenset[str] | None:
    """The spaces that a plane can reach; None if it can land on one without a carrier."""
    left = 0 if FLOWN_HOME in plane.marks else pos.moves_left(plane)
    if distances_home(pos, plane.owner, plane.kind).get(plane.space, left + 1) <= left:
        return None
    reach = _in_range(pos, plane.owner, plane.kind, plane.space, left, opened)
    return None if opened and any(pos.was_friendly(plane.owner, s) for s in reach) else reach


@remembered
def _seabound(pos: Position) -> list[Unit]:
    return [plane for plane in _planes(pos) if _needs_deck(pos, plane, NOTHING) is not None]


def settled(pos: Position, plane: Unit) -> bool:
    """Whether a plane has first claim on a deck: it has landed, or has not set out to attack."""
    return not plane.route if pos.attacking else FLOWN_HOME in plane.marks


def stranded(
    pos: Position,
    freedom: Freedom,
    changed: Sequence[Unit] = (),
    opened: frozenset[str] = NOTHING,
    down_only: bool = False,
) -> list[Unit]:
    """The fewest planes that can't land once the settled ones have.

    `changed` units and `opened` neutrals try out a move. `down_only` leaves out the planes
    that have yet to fly home.
    """
    swapped = {unit.id: unit for unit in changed}
    planes = [plane for plane in _seabound(pos) if plane.id not in swapped]
    planes += [unit for unit in changed if pos.kind(unit).domain == "air"]
    if down_only:
        planes = [plane for plane in planes if FLOWN_HOME in plane.marks]
    planes.sort(key=lambda plane: not settled(pos, plane))
    lost, hopeful, reaches = [], [], []
    decks: dict[str, Deck] = {}
    berths: dict[str, frozenset[str]] = {}
    for plane in planes:
        if (reach := _needs_deck(pos, plane, opened)) is None:
            continue
        usable = False
        for ship, room in carriers_for(pos, plane.owner, plane.kind):
            if ship.id not in berths:
                ship = swapped.get(ship.id, ship)
                berths[ship.id] = _berths(pos, ship, freedom, _cleared(pos, ship, freedom, swapped))
            if not berths[ship.id].isdisjoint(reach):
                decks[ship.id], usable = (room, berths[ship.id]), True
        if usable:
            hopeful.append(plane)
            reaches.append(reach)
        else:
            lost.append(plane)
    if hopeful:
        landed = best_landings(reaches, decks.values(), sum(settled(pos, p) for p in hopeful))
        lost += [plane for plane, safe in zip(hopeful, landed, strict=True) if not safe]
    return lost
