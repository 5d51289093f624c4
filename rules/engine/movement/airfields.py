"""Where planes can land (C5.2 to C5.5). All planes and carriers are solved together."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from rules.engine.matching import Demand, assign
from rules.engine.movement.travel import border_cost, closed_border, halted, spread
from rules.engine.position import Position, remembered
from rules.engine.state import FLOWN_HOME, Unit

# What carriers may yet do: anything legal, only their non-combat move, or nothing.
Freedom = Literal["any", "noncombat", "none"]
Deck = tuple[int, frozenset[str]]  # free places, and the zones where the carrier can end the turn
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
def _under_attack(pos: Position) -> frozenset[str]:
    return frozenset(u.space for u in pos.active_units() if pos.kind(u).domain != "land")


@remembered
def _berths(pos: Position, carrier: Unit, freedom: Freedom) -> frozenset[str]:
    """The zones where a carrier can end the turn, if every attack wins."""
    power = carrier.owner
    committed = pos.attacking and (carrier.route or pos.contested(power, carrier.space))
    stays = freedom == "none" or (freedom == "noncombat" and committed)
    if stays or power not in pos.state.turn or halted(pos, carrier):
        return frozenset([carrier.space])

    def clear(zone: str) -> bool:
        won = pos.attacking and not committed and zone in _under_attack(pos)
        return won or not pos.contested(power, zone)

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


def stranded(
    pos: Position,
    freedom: Freedom,
    changed: Sequence[Unit] = (),
    opened: frozenset[str] = NOTHING,
    down_only: bool = False,
) -> list[Unit]:
    """The fewest planes that can't land.

    `changed` units and `opened` neutrals try out a move. `down_only` leaves out the planes
    that have yet to fly home.
    """
    swapped = {unit.id: unit for unit in changed}
    planes = [plane for plane in _seabound(pos) if plane.id not in swapped]
    planes += [unit for unit in changed if pos.kind(unit).domain == "air"]
    if down_only:
        planes = [plane for plane in planes if FLOWN_HOME in plane.marks]
    lost, hopeful, reaches = [], [], []
    decks: dict[str, Deck] = {}
    for plane in planes:
        if (reach := _needs_deck(pos, plane, opened)) is None:
            continue
        usable = False
        for ship, room in carriers_for(pos, plane.owner, plane.kind):
            zones = _berths(pos, swapped.get(ship.id, ship), freedom)
            if not zones.isdisjoint(reach):
                decks[ship.id], usable = (room, zones), True
        if usable:
            hopeful.append(plane)
            reaches.append(reach)
        else:
            lost.append(plane)
    if hopeful:
        landed = _best_landings(reaches, decks.values())
        lost += [plane for plane, safe in zip(hopeful, landed, strict=True) if not safe]
    return lost


def _best_landings(reaches: list[frozenset[str]], decks: Iterable[Deck]) -> list[int]:
    """Choose a zone for each carrier so that the most planes land: branch and bound."""
    rooms: list[int] = []
    choices: list[list[frozenset[int]]] = []  # for each carrier, the planes that each zone serves
    for room, zones in decks:
        served = {frozenset(i for i, r in enumerate(reaches) if zone in r) for zone in zones}
        rooms.append(room)
        choices.append(sorted((s for s in served if not any(s < t for t in served)), key=sorted))
    best = [0] * len(reaches)
    seen: set[tuple[tuple[int, tuple[int, ...]], ...]] = set()

    def search(chosen: list[frozenset[int]]) -> None:
        nonlocal best
        key = tuple(sorted((rooms[i], tuple(sorted(s))) for i, s in enumerate(chosen)))
        if key in seen:
            return
        seen.add(key)
        # The bound lets each undecided carrier be in all of its zones at once.
        serves = chosen + [frozenset().union(*rest) for rest in choices[len(chosen) :]]
        demands = [
            Demand(1, [deck for deck, served in enumerate(serves) if plane in served])
            for plane in range(len(reaches))
        ]
        landed = assign(demands, dict(enumerate(rooms)))
        if sum(landed) <= sum(best):
            return
        if all(len(rest) == 1 for rest in choices[len(chosen) :]):
            best = landed
            return
        for served in choices[len(chosen)]:
            search([*chosen, served])
            if sum(best) == sum(landed):
                return

    search([])
    return best
