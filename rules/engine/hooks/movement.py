"""Hooks on moving and carrying."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rules.engine.actions import Refused
from rules.engine.events import Notice
from rules.engine.state import Unit
from rules.engine.units import Load

if TYPE_CHECKING:
    from rules.engine.position import Position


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

    def combat_purpose(self, pos: Position, unit: Unit) -> bool:
        """Is there a reason, besides a battle, for this unit to end its combat move here?"""
        return False

    def loads(self, pos: Position, ship: Unit, loads: tuple[Load, ...]) -> tuple[Load, ...]:
        """Which full loads can this unit carry?"""
        return loads

    def caution(self, pos: Position, unit: Unit, space: str) -> Notice | None:
        """What should a player be asked to accept before this unit ends a move there?"""
        return None
