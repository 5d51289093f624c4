"""Which troops go on which ship."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from rules.engine.actions import Move, Refused
from rules.engine.movement.holds import no_room, ships_for, takes, wake
from rules.engine.movement.stowage import restowed
from rules.engine.movement.transports import Crossing, check_crossing, load_of
from rules.engine.movement.travel import Path
from rules.engine.position import Position
from rules.engine.state import Unit


def bulk(pos: Position, unit: Unit) -> int:
    """Sorts the units that fit fewest to a ship first."""
    loads = (load for kind in pos.rules.kinds.values() for load in kind.loads)
    return max(load.get(pos.kind(unit).aboard_as(unit.kind), 0) for load in loads)


def fill(
    pos: Position,
    troops: Sequence[Unit],
    voyages: Sequence[Crossing],
    cost: Callable[[Crossing], Any] = lambda _: 0,
) -> tuple[list[Crossing], list[Unit]]:
    """Deal troops to legal voyages, filling ships so that whole ones stay free.

    Returns the crossings, and the troops that found no room.
    """
    chosen: dict[str, Crossing] = {}
    left: list[Unit] = []
    for kind in dict.fromkeys(u.kind for u in sorted(troops, key=lambda u: bulk(pos, u))):
        queue = [unit for unit in troops if unit.kind == kind]
        ships = {voyage.ship.id: voyage for voyage in reversed(voyages)}
        offers = []
        for voyage in reversed(ships.values()):
            voyage = chosen.get(voyage.ship.id) or voyage._replace(troops=())
            ship = voyage.ship
            aboard = load_of(pos, ship) + [unit.kind for unit in voyage.troops]
            if room := pos.room(ship, kind, aboard):
                rank = (ship.owner != queue[0].owner, cost(voyage), not ship.unloaded)
                offers.append((rank, room, voyage))
        while queue and offers:
            # Among the best placed, the ship that these troops come nearest to filling.
            fits = [(r, max(0, room - len(queue)), -room, v.ship.spent) for r, room, v in offers]
            _, room, voyage = offers.pop(fits.index(min(fits)))
            chosen[voyage.ship.id] = voyage._replace(troops=(*voyage.troops, *queue[:room]))
            queue = queue[room:]
        left += queue
    return list(chosen.values()), left


def _sail(ship: Unit, zones: Path, fetch: Path) -> Path | None:
    """What is left for a ship to sail, if it has come or can go by these zones."""
    if fetch:
        return fetch + zones[1:] if (fetch[0], fetch[-1]) == (ship.space, zones[0]) else None
    for sailed in range(len(zones), 0, -1):
        if wake(ship)[-sailed:] == zones[:sailed]:
            return zones[sailed - 1 :]
    return None


def as_move(crossing: Crossing) -> Move:
    """The move that comes to this crossing."""
    ship, troops, sail, pickup, coast = crossing
    ids, end = tuple(unit.id for unit in troops), (coast,) if coast else ()
    if not pickup:
        return Move(ids, sail + end)
    whole = wake(ship)[:-1] + sail
    boards = len(whole) - 1 - whole[::-1].index(pickup)
    fetch = whole[len(wake(ship)) - 1 : boards + 1]
    path = (troops[0].space, *whole[boards:], *end)
    return Move(ids, path, ship.id, fetch if len(fetch) > 1 else ())


def _legs(pos: Position, path: Path) -> tuple[bool, Path, str | None]:
    """Whether a path starts ashore, its zones, and the coast where it ends."""
    ashore = not pos.spaces[path[0]].sea
    coast = None if pos.spaces[path[-1]].sea else path[-1]
    zones = path[ashore : -1 if coast else None]
    if not all(pos.spaces[zone].sea for zone in zones):
        raise Refused("Boarding or landing is a land unit's whole move.", "C6.3")
    return ashore, zones, coast


def crossings_for(pos: Position, troops: list[Unit], move: Move) -> list[Crossing]:
    """The crossings that a move of troops by sea comes to, with the cargo as it lies."""
    ashore, zones, coast = _legs(pos, move.path)
    if not ashore:
        return _from_aboard(pos, troops, zones, coast)
    voyages, refusals = [], []
    for unit in {unit.kind: unit for unit in troops}.values():
        named = (ship for ship in pos.find([move.ship or ""]) if takes(pos, ship, unit))
        for ship in named if move.ship else ships_for(pos, unit.owner, unit.kind):
            if sail := _sail(ship, zones, move.fetch):
                voyage = Crossing(ship, (unit,), sail, zones[0], coast)
                try:
                    check_crossing(pos, voyage)
                    voyages.append(voyage)
                except Refused as refusal:
                    refusals.append((ship.owner != unit.owner, refusal))
    crossings, left = fill(pos, troops, voyages)
    if left and voyages:
        raise no_room(pos, voyages[0].ship)
    if left:
        nothing = Refused(f"There is no transport in {pos.name(zones[0])} to carry them.", "C6.1")
        raise min(refusals, key=lambda found: found[0])[1] if refusals else nothing
    return crossings


def _from_aboard(
    pos: Position, troops: list[Unit], zones: Path, coast: str | None
) -> list[Crossing]:
    if not all(unit.aboard for unit in troops):
        raise Refused("Land units at sea must be aboard a transport.", "C6.1")
    if any(unit.space != zones[0] for unit in troops):
        raise Refused(f"Their transport has left {pos.name(zones[0])}.", "C6.2")
    crossings = [
        Crossing(ship, tuple(u for u in troops if u.aboard == ship.id), zones, None, coast)
        for ship in pos.find(dict.fromkeys(unit.aboard or "" for unit in troops))
    ]
    for crossing in crossings:
        check_crossing(pos, crossing)
    return crossings


def squeezed_in(pos: Position, unit: Unit, move: Move) -> tuple[Position, Crossing] | None:
    """One unit's crossing, in a position where the cargo is dealt again if it has to be."""
    ashore, zones, coast = _legs(pos, move.path)
    if ashore == bool(unit.aboard):
        return None
    voyages = [
        Crossing(ship, (unit,), sail, zones[0] if ashore else None, coast)
        for ship in ships_for(pos, unit.owner, unit.kind)
        if move.ship in (None, ship.id) and (sail := _sail(ship, zones, move.fetch))
    ]
    voyages.sort(key=lambda voyage: (len(voyage.sail), voyage.ship.owner != unit.owner))
    for voyage in voyages:
        if unit.aboard in (None, voyage.ship.id):
            with suppress(Refused):
                check_crossing(pos, voyage)
                return pos, voyage
        if found := restowed(pos, voyage):
            return found
    return None
