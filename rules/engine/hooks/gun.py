"""Hooks on AA guns, raids and rockets."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rules.engine.position import Position


class GunHooks:
    def rocket_range(self, pos: Position, power: str, reach: int) -> int:
        """How many spaces away may a rocket hit a factory?"""
        return reach
