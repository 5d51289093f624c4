from collections.abc import Iterable

from rules.engine.hooks import Rule, Sign
from rules.engine.hooks.movement import FreeSteps
from rules.engine.position import Position
from rules.engine.state import Unit

GROUP = "german-rail"


class GermanRail(Rule):
    id = "joined.german-rail"
    title = "German railways"
    description = (
        "In the non-combat move German infantry may go two spaces, from one of France, Germany "
        "and Northern Italy to another."
    )
    rulings = ("The land between must be friendly.",)
    needs = ("joined.advanced",)

    def free_steps(self, pos: Position, unit: Unit) -> Iterable[FreeSteps]:
        stations = pos.board.groups[GROUP]
        if unit.owner == "germany" and pos.is_a(unit, "infantry") and unit.space in stations:
            ends = (end for end in stations if end != unit.space)
            steps = frozenset((near, end) for end in ends for near in pos.spaces[end].borders)
            yield FreeSteps(steps, True, "By rail")

    def signs(self, pos: Position) -> Iterable[Sign]:
        text = "German infantry go by rail between France, Germany and Northern Italy."
        return (Sign(space, "Rail", text) for space in pos.board.groups[GROUP])
