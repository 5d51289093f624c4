"""What the parts of a written rule share."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, Protocol

from maps.topology import Board
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.ruleset import RuleSet
from rules.engine.units import Load
from rules.optional.written.data import Figure, RuleData


class GameWith(Protocol):
    def __call__(self, needs: tuple[str, ...], edition: str, /) -> RuleSet: ...


class WrittenRule(Rule):
    data: ClassVar[RuleData]
    read_for: ClassVar[Board | None] = None
    _game_with: ClassVar[GameWith]  # gives the game that it changes, whose names its text uses

    def _number(self, figure: Figure | None, otherwise: int = 0) -> int:
        if figure is None:
            return otherwise
        return self.option[figure] if isinstance(figure, str) else figure

    def _loads(self, loads: Iterable[Mapping[str, Figure]]) -> tuple[Load, ...]:
        return tuple({kind: self._number(n) for kind, n in load.items()} for load in loads)


def held(pos: Position, power: str, spaces: Iterable[str]) -> list[str]:
    """Those of these territories that the power's side holds."""
    return [space for space in spaces if pos.friendly(power, space)]
