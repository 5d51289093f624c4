"""Which ships carry what."""

from rules.engine.movement.travel import sample
from rules.engine.position import Position, remembered
from rules.engine.state import Unit


def takes(pos: Position, ship: Unit, unit: Unit) -> bool:
    """Whether this is a friendly ship, full or not, that is built to carry such a unit."""
    friendly = pos.kind(ship).domain == "sea" and ship.owner in pos.allies(unit.owner)
    return friendly and pos.fits(ship, [unit.kind])


@remembered
def ships_for(pos: Position, power: str, kind: str) -> list[Unit]:
    unit, allies, kinds = sample(power, kind), pos.allies(power), pos.rules.kinds
    zones = (units for space, units in pos.state.units.items() if pos.spaces[space].sea)
    ships = (u for units in zones for u in units if u.owner in allies)
    return [ship for ship in ships if kinds[ship.kind].domain == "sea" and takes(pos, ship, unit)]


@remembered
def _carries_planes(pos: Position, power: str, kind: str) -> bool:
    ship = sample(power, kind)
    return any(k.domain == "air" and pos.fits(ship, [id]) for id, k in pos.rules.kinds.items())


def is_carrier(pos: Position, unit: Unit) -> bool:
    return _carries_planes(pos, unit.owner, unit.kind)
