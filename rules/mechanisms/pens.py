"""The shelter that a submarine pen gives."""

from collections.abc import Iterator

from rules.engine.combat.forces import sides
from rules.engine.decisions import Option
from rules.engine.position import Position
from rules.engine.state import Unit


def pen_shelter(pos: Position, submarine: Unit, site: str) -> Iterator[Option]:
    """A pen in friendly land takes in submarines off its coast that face only aircraft."""
    beside = site in pos.spaces[submarine.space].borders and pos.friendly(submarine.owner, site)
    if beside and all(pos.kind(unit).domain == "air" for unit in sides(pos)[0]):
        yield Option(site, f"Shelter in the pen in {pos.name(site)}", site)
