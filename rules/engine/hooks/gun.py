"""Hooks on AA guns, raids and rockets."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from rules.engine.state import Unit

if TYPE_CHECKING:
    from rules.engine.position import Position


class Job(Struct, frozen=True):
    """Something for a gun to fire at. A gun does one job in each player's turn."""

    id: str
    targets: str  # as in "3 armor"
    rule: str = ""
    certain: bool = True  # False if the targets may never come


class GunHooks:
    def gun_jobs(self, pos: Position, gun: Unit, power: str) -> Iterable[Job]:
        """What of this power's could the gun fire at, now or later in this turn?"""
        return ()

    def guns_awake(self, pos: Position) -> bool:
        """Do guns fire at the planes that fly over them in the non-combat move?"""
        return False

    def rocket_range(self, pos: Position, power: str, reach: int) -> int:
        """How many spaces away may a rocket hit a factory?"""
        return reach
