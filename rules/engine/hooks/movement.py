"""Hooks on moving and carrying."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Final

from msgspec import Struct

from rules.engine.actions import Refused
from rules.engine.events import Notice
from rules.engine.state import Unit
from rules.engine.units import Load

if TYPE_CHECKING:
    from rules.engine.position import Position

SUBMERGED: Final = "submerged"  # marks a unit that came among enemies without attacking


class Mission(Struct, frozen=True):
    """Something to do at the end of a move, other than attack. The drop menu offers it."""

    id: str
    label: str  # for the menu: "Raid the factory"
    verb: str  # goes before the name of a space: "Raid"
    icon: str
    bar: Callable[[Position, Unit, str], Refused | None]  # why it can't be done in a space
    fight: bool = True  # it is a Fight of the combat phase; if not, it leaves its id as a mark


class MovementHooks:
    def movement(self, pos: Position, unit: Unit, movement: int) -> int:
        """How far does this unit move in a turn?"""
        return movement

    def border_cost(self, pos: Position, unit: Unit, origin: str, space: str, cost: int) -> int:
        """How much movement, 1 or more, does this step take? Asked once for a power's kind."""
        return cost

    def closed_border(self, pos: Position, unit: Unit, origin: str, space: str) -> Refused | None:
        """Why may this power's kind not take this step? Retreats and withdrawals ask too."""
        return None

    def slips_past(self, pos: Position, unit: Unit) -> bool:
        """May this power's kind pass through enemies, and stop among them without attacking?"""
        return False

    def missions(self, pos: Position, unit: Unit) -> Iterable[Mission]:
        """What else may this unit be sent to do in this phase?"""
        return ()

    def combat_purpose(self, pos: Position, unit: Unit) -> bool:
        """Is there a reason, besides a battle, for this unit to end its combat move here?"""
        return False

    def loads(self, pos: Position, ship: Unit, loads: tuple[Load, ...]) -> tuple[Load, ...]:
        """Which full loads can this unit carry?"""
        return loads

    def caution(self, pos: Position, unit: Unit, space: str) -> Notice | None:
        """What should a player be asked to accept before this unit ends a move there?"""
        return None
