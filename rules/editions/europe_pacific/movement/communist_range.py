from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import Unit

COMMUNISTS = "communists"


class CommunistRange(Rule):
    """A part of the Chinese Civil War."""

    id = "europe-pacific.communist-range"
    title = "The communists' range (J52)"
    description = "Communists enter only originally Chinese or Japanese land, and capture none."
    rulings = ("They never board ships.",)
    priority = 10  # after those that choose an heir

    def closed_border(self, pos: Position, unit: Unit, origin: str, space: str) -> Refused | None:
        if unit.owner != COMMUNISTS or pos.spaces[space].owner in ("china", "japan"):
            return None
        return Refused("Communists enter only land that began as Chinese or Japanese.", "J52")

    def cargo_bar(
        self, pos: Position, unit: Unit, ship: Unit, boards: bool, lands: bool
    ) -> Refused | None:
        return Refused("Communists never board ships.", "J52") if unit.owner == COMMUNISTS else None

    def heir(self, pos: Position, power: str, space: str, heir: str | None) -> str | None:
        return None if power == COMMUNISTS else heir
