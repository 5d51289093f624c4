"""Whether a move is an attack, for the words that describe it."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.engine.combat.forces import planned
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import Unit


def opposed(pos: Position, units: Sequence[Unit], space: str) -> bool:
    """Whether these units meet defenders there, even ones that block nobody."""
    power, answering = units[0].owner, pos.rules.answering
    if not pos.attacking:
        return False
    if pos.contested(power, space):
        passing = answering[Rule.unopposed]
        return not all(any(rule.unopposed(pos, u, space) for rule in passing) for u in units)
    # Planes take off from their decks to fly there, unless their ships come too.
    ships = {unit.id for unit in units}
    coming = [u if u.aboard in ships else replace(u, aboard=None) for u in units]
    enemies = (unit for unit in pos.units(space) if unit.owner in pos.enemies(power))
    rules = answering[Rule.joins_defence]
    return any(rule.joins_defence(pos, u, coming, False) for u in enemies for rule in rules)


def left_in_peace(pos: Position, units: Sequence[Unit], space: str) -> bool:
    """Whether a rule lets them in among enemies with no battle, and none is planned there."""
    if not pos.contested(units[0].owner, space) or opposed(pos, units, space):
        return False
    return all(fight.space != space for fight in planned(pos))
