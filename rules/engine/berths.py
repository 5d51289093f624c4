"""Finding ships for cargo that was put in a sea zone by hand."""

from collections.abc import Iterable

from msgspec.structs import replace

from rules.engine.movement.loading import bulk
from rules.engine.position import Position
from rules.engine.state import Unit


def berthed(pos: Position, zone: str, loose: Iterable[Unit]) -> list[Unit]:
    """Put cargo on its owner's ships first, then what is left on allies'."""
    ships = [unit for unit in pos.units(zone) if pos.loads(unit)]
    cargo = [unit for unit in loose if pos.kind(unit).domain != "sea"]
    loads = {ship.id: [unit.kind for unit in pos.cargo(ship)] for ship in ships}
    stowed: dict[str, Unit] = {}
    for size in sorted({bulk(pos, unit) for unit in cargo}):
        for own_only in (True, False):
            full: set[tuple[str, str]] = set()
            for unit in cargo:
                if unit.id in stowed or bulk(pos, unit) != size:
                    continue
                hosts = {unit.owner} if own_only else pos.allies(unit.owner)
                for ship in ships:
                    if ship.owner not in hosts or (ship.id, unit.kind) in full:
                        continue
                    if pos.fits(ship, [*loads[ship.id], unit.kind]):
                        loads[ship.id].append(unit.kind)
                        stowed[unit.id] = replace(unit, aboard=ship.id)
                        break
                    full.add((ship.id, unit.kind))
    return list(stowed.values())
