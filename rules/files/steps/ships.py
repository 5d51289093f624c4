"""Naming one ship among several: by its number in the zone, or by its cargo."""

from collections import Counter
from collections.abc import Iterable

from rules.engine.actions import Refused
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.words import counted, tally
from rules.files.facts import MAX_COUNT
from rules.files.reading import number, word
from rules.files.steps.arguments import Arguments

ShipName = int | dict[str, int]


def ship_name(args: Arguments) -> ShipName | None:
    node = args.given.get("ship")
    if node is None:
        return None
    if word(node) == "empty":
        return {}
    if isinstance(node.value, tuple):
        return args.source.counts(node)
    return number(node, "`ship`, unless it gives the cargo,", 1, MAX_COUNT)


def named_ship(pos: Position, name: ShipName, power: str, ships: Iterable[Unit]) -> Unit:
    """The power's own ships count first. Ids keep the order stable, and set-ups load by it."""
    fleet = sorted(ships, key=lambda ship: (ship.owner != power, ship.id))
    if isinstance(name, int):
        if name > len(fleet):
            raise Refused(f"There is no ship {name}: {counted(len(fleet), 'ship')} could be meant.")
        return fleet[name - 1]
    for ship in fleet:
        if Counter(unit.kind for unit in pos.cargo(ship)) == name:
            return ship
    raise Refused(f"No ship that could be meant carries exactly {tally(pos, name)}.")
