"""Keeping planes alive: no suicide flights, and landing when the turn's moves are over (C5)."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.engine.actions import Refused
from rules.engine.decisions import Step
from rules.engine.events import Notice
from rules.engine.movement.airfields import (
    NOTHING,
    aloft,
    beyond_help,
    needs_deck,
    one_way,
    stranded,
)
from rules.engine.movement.holds import capacity, is_carrier, stow
from rules.engine.movement.trips import trip_of
from rules.engine.position import Position, remembered
from rules.engine.state import FLOWN_HOME, Unit
from rules.engine.table import Table, step
from rules.engine.words import describe, sentence


@remembered
def _doomed(pos: Position) -> list[Unit]:
    return stranded(pos, "any")


def check_landings(pos: Position, moved: Sequence[Unit], opened: frozenset[str] = NOTHING) -> None:
    """Refuse a move that costs any plane its landing place. `moved` is how the units would end."""
    planes = [u for u in moved if pos.kind(u).domain == "air" and not one_way(pos, u)]
    carriers = [unit for unit in moved if is_carrier(pos, unit)]
    if not carriers and not any(needs_deck(pos, plane, opened) for plane in planes):
        return
    if carriers and not pos.attacking:
        _check_carriers_wait(pos, moved)
    for plane in planes:
        if beyond_help(pos, plane, opened):
            raise _no_landing(pos, plane)
    if not (lost := stranded(pos, "any", moved, opened)):
        return
    down = [plane for plane in lost if FLOWN_HOME in plane.marks]
    if len(down) > sum(FLOWN_HOME in plane.marks for plane in _doomed(pos)):
        lost = down
    elif len(lost) <= len(_doomed(pos)):
        return
    # Landing on a full deck is the newcomer's trouble, if none of those parked can leave.
    crowded = {plane.space for plane in lost if not pos.attacking}
    if own := [plane for plane in planes if plane in lost or plane.space in crowded]:
        raise _no_landing(pos, own[0])
    plane = lost[-1]
    where = f"the {pos.kind(plane).name} in {pos.name(plane.space)}"
    raise Refused(f"That would leave {where} with no landing place.", "C5.4")


def _no_landing(pos: Position, plane: Unit) -> Refused:
    kind, name = pos.kind(plane).name, pos.name(plane.space)
    if pos.attacking or (trip_of(plane) and FLOWN_HOME not in plane.marks):
        return Refused(f"The {kind} would have no landing place in range.", "C5.3")
    if pos.spaces[plane.space].sea:
        reason = f"No carrier with room for a {kind} is in {name} or can get there."
        ships = (u for u in pos.units(plane.space) if u.owner in pos.allies(plane.owner))
        if ship := next((ship for ship in ships if is_carrier(pos, ship)), None):
            reason += f" The {pos.kind(ship).name} there holds {capacity(pos, ship)}."
        return Refused(reason, "C5.2")
    return Refused(f"Planes can't land in {name}: it was not yours all turn.", "C5.2")


def _check_carriers_wait(pos: Position, moved: Sequence[Unit]) -> None:
    leaving = {unit.id for unit in moved}
    for ship in pos.find(leaving):
        landed = [u for u in pos.cargo(ship) if FLOWN_HOME in u.marks and u.id not in leaving]
        if landed:
            here = [unit for unit in pos.units(ship.space) if unit.id not in leaving]
            down = [u for u in here if FLOWN_HOME in u.marks and not aloft(pos, u)]
            decks = {
                deck: [u.kind for u in pos.cargo(deck) if u.owner not in pos.state.turn]
                for deck in here
                if deck.owner in pos.allies(ship.owner) and is_carrier(pos, deck)
            }
            if len(stow(pos, decks, down)) < len(down):
                name = pos.kind(landed[0]).name
                raise Refused(f"A carrier stays put once a {name} has landed on it.", "C5.5")


def seat(table: Table, zone: str, planes: Sequence[Unit]) -> list[Unit]:
    """Deal planes out to the friendly carriers in a zone. Returns those left in the air."""
    ids = {plane.id for plane in planes}
    ships = [unit for unit in table.units(zone) if is_carrier(table, unit)]
    loads = {s.id: [u.kind for u in table.cargo(s) if u.id not in ids] for s in ships}
    seated = []
    for plane in planes:
        free = (
            ship
            for ship in sorted(ships, key=lambda s: (s.id != plane.aboard, s.owner != plane.owner))
            if ship.owner in table.allies(plane.owner)
            and table.fits(ship, [*loads[ship.id], plane.kind])
        )
        if ship := next(free, None):
            loads[ship.id].append(plane.kind)
        seated.append(replace(plane, aboard=ship.id if ship else None))
    if not all(plane.aboard for plane in seated) and len({plane.kind for plane in planes}) > 1:
        # First come, first served can waste room when kinds are mixed.
        decks = {
            ship: [unit.kind for unit in table.cargo(ship) if unit.id not in ids]
            for ship in ships
            if ship.owner in table.allies(planes[0].owner)
        }
        places = stow(table, decks, planes)
        if places.keys() != {plane.id for plane in seated if plane.aboard}:
            seated = [replace(plane, aboard=places.get(plane.id)) for plane in planes]
    table.update(new for new, old in zip(seated, planes, strict=True) if new != old)
    return [plane for plane in seated if not plane.aboard]


def seat_own(table: Table, zone: str) -> None:
    """Put the turn's planes on deck, those with least chance of flying on first."""
    turn = table.state.turn
    planes = [u for u in table.units(zone) if u.owner in turn and table.kind(u).domain == "air"]
    planes.sort(key=lambda u: (FLOWN_HOME not in u.marks, table.moves_left(u)))
    seat(table, zone, [plane for plane in planes if not aloft(table, plane)])


def airborne(pos: Position) -> list[Unit]:
    """The turn's planes that are not on a landing place."""
    return [
        unit
        for unit in pos.active_units()
        if pos.kind(unit).domain == "air"
        and not (unit.aboard or pos.was_friendly(unit.owner, unit.space) or aloft(pos, unit))
    ]


def notices(pos: Position, units: Sequence[Unit], text: str, rule: str) -> Iterator[Notice]:
    """One notice a space. `text` follows "2 fighters in Karelia"."""
    for space in dict.fromkeys(unit.space for unit in units):
        here = [unit for unit in units if unit.space == space]
        words = sentence(f"{describe(pos, here)} in {pos.name(space)}: {text}")
        yield Notice(words, rule, space, tuple(unit.id for unit in here))


def suicide_flights(pos: Position) -> Iterator[Notice]:
    lost = [plane for plane in stranded(pos, "noncombat") if plane.route]
    return notices(pos, lost, "no landing place unless a carrier joins an attack", "C5.3")


def carriers_due(pos: Position) -> Iterator[Notice]:
    waiting = stranded(pos, "none")
    hopeless = {plane.id for plane in _doomed(pos)}
    expecting = any(FLOWN_HOME in p.marks and p.id not in hopeless for p in waiting)
    if expecting or len(waiting) > len(hopeless):
        due = [plane for plane in waiting if plane.id not in hopeless]
        yield from notices(pos, due, "a carrier must come within reach", "C5.4")
    else:
        yield from notices(pos, _crowded_out(pos), "no room left on deck, and must fly on", "C5.2")


def _crowded_out(pos: Position) -> list[Unit]:
    """The planes whose places on deck went to newcomers, and that can land elsewhere."""
    taken = {u.space for u in pos.active_units() if u.aboard and FLOWN_HOME in u.marks}
    waiting = (p for p in airborne(pos) if p.space in taken and FLOWN_HOME not in p.marks)
    return [plane for plane in waiting if plane not in _doomed(pos)]


def planes_at_risk(pos: Position) -> Iterator[Notice]:
    hopeless = {plane.id for plane in _doomed(pos)}
    crowded = _crowded_out(pos)
    flying = [plane for plane in airborne(pos) if plane not in crowded]
    can_land = [plane for plane in flying if plane.id not in hopeless]
    yield from notices(pos, can_land, "not landed, and will be lost", "C12.2")
    doomed = [plane for plane in flying if plane.id in hopeless]
    yield from notices(pos, doomed, "nowhere to land, and will be lost", "C12.2")


@step("seat-planes")
def _seat_planes(table: Table, _: Step) -> None:
    for zone in dict.fromkeys(plane.space for plane in airborne(table)):
        seat_own(table, zone)


@step("lose-planes")
def _lose_planes(table: Table, _: Step) -> None:
    if lost := airborne(table):
        table.destroy(lost, "with nowhere to land", "C12.2")
