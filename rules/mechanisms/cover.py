"""Units that drop out of a battle, and lie low in its space until the turn ends."""

from collections.abc import Iterable
from typing import ClassVar

from rules.engine.decisions import Option
from rules.engine.hooks import Rule, Sign
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.words import describe


class Cover(Rule):
    """A rule built on this answers `cover` with its `way`."""

    way: ClassVar[Option]
    state: ClassVar[str]  # as in "2 submerged"

    def hidden(self, pos: Position, unit: Unit) -> bool:
        return self.way.id in unit.marks

    def signs(self, pos: Position) -> Iterable[Sign]:
        for space, units in pos.state.units.items():
            if low := [unit for unit in units if self.way.id in unit.marks]:
                detail = f"{describe(pos, low)} {self.state} until this turn ends."
                yield Sign(space, f"{len(low)} {self.state}", detail)
