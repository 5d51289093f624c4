from collections.abc import Iterable

from rules.engine.actions import Refused
from rules.engine.hooks import Rule, Sign
from rules.engine.position import Position
from rules.engine.state import Unit

GROUP = "no-blitz"


class RoughTerrain(Rule):
    id = "europe-pacific.no-blitz-terrain"
    title = "No-blitz terrain (J46)"
    description = (
        "In the combat move armor stops on entering Iran, Afghanistan, Tsinghai or any territory "
        "next to Stalingrad."
    )
    rulings = ("It stops whoever controls the territory.",)

    def must_stop(self, pos: Position, unit: Unit, space: str) -> Refused | None:
        if pos.attacking and pos.kind(unit).blitzes and space in pos.board.groups[GROUP]:
            return Refused(f"In the combat move armor must stop in {pos.name(space)}.", "J46")
        return None

    def signs(self, pos: Position) -> Iterable[Sign]:
        text = "No blitz: armor that enters in the combat move stops here."
        return (Sign(space, "", text) for space in pos.board.groups[GROUP])
