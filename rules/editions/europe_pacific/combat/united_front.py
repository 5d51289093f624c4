from collections.abc import Iterable

from rules.editions.europe_pacific.turn.places import COMMUNISTS
from rules.engine.combat.forces import attackers, pending, waiting_to_land
from rules.engine.events import Notice
from rules.engine.hooks import Rule
from rules.engine.movement.flights import notices
from rules.engine.position import Position
from rules.engine.state import Unit


def unescorted_planes(pos: Position, force: list[Unit]) -> list[Unit]:
    """The American aircraft in a force whose only land units are communist."""
    if {unit.owner for unit in force if pos.kind(unit).troops} != {COMMUNISTS}:
        return []
    return [unit for unit in force if unit.owner == "usa" and pos.kind(unit).domain == "air"]


class UnitedFront(Rule):
    id = "joined.united-front"
    title = "United front"
    description = (
        "The two Chinese forces may attack and defend together. American aircraft can't join an "
        "attack whose only land units are communist (J56)."
    )
    rulings = (
        "Both are one force with the United States.",
        "The attack is judged when the combat move ends, so its units may be sent in any order.",
    )

    def unfinished(self, pos: Position) -> Iterable[Notice]:
        for fight in pending(pos) if pos.attacking else ():
            planes = unescorted_planes(pos, attackers(pos, fight) + waiting_to_land(pos, fight))
            yield from notices(pos, planes, "can't attack with only communist troops", "J56")
