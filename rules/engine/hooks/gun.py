"""Hooks on AA guns, raids and rockets."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from msgspec import Struct

from rules.engine.state import Unit

if TYPE_CHECKING:
    from rules.engine.position import Position
    from rules.engine.table import Table


class Job(Struct, frozen=True):
    """Something for a gun to fire at. A gun does one job in each player's turn."""

    id: str
    targets: str  # as in "3 armor"
    rule: str = ""
    certain: bool = True  # False if the targets may never come
    shared: bool = False  # it may be taken though another gun there has it


class Aim(Struct, frozen=True, order=True):
    """A shot at a plane. It hits if its dice add up to no more than the total."""

    total: int
    dice: int = 1
    rule: str = ""


class Bill(Struct, frozen=True):
    """Who pays the bank for damage to a factory, and how much."""

    payer: str
    ipcs: int


class Raid(Struct, frozen=True):
    """What one power's bombs, or its rocket, came to."""

    power: str
    space: str
    damage: int
    bill: Bill


class GunHooks:
    def gun_jobs(self, pos: Position, gun: Unit, power: str) -> Iterable[Job]:
        """What of this power's could the gun fire at, now or later in this turn?"""
        return ()

    def guns_awake(self, pos: Position) -> bool:
        """Do guns fire at the planes that fly over them in the non-combat move?"""
        return False

    def massed(self, pos: Position, gun: Unit) -> bool:
        """May this gun fire at aircraft though another in its territory does?"""
        return False

    def raid_guns(self, pos: Position, power: str, space: str) -> Iterable[Unit]:
        """Which units can stand in for a gun against this power's raid? One of them fires."""
        return ()

    def aim(self, pos: Position, firer: Unit, plane: Unit, aim: Aim) -> Aim:
        """What does a gun, or a plane in the air combat over a raid, need to hit this plane?"""
        return aim

    def may_intercept(self, pos: Position, fighter: Unit, raider: Unit, may: bool) -> bool:
        """Under a rule that has interceptors, may this one rise against that plane?"""
        return may

    def raid_target(self, pos: Position, space: str, target: bool) -> bool:
        """May this enemy territory be raided? At first, only if it has a factory."""
        return target

    def bomb_damage(self, pos: Position, bomber: Unit, face: int, damage: int) -> int:
        """What does one of a raider's dice count for?"""
        return damage

    def raid_damage(self, pos: Position, space: str, damage: int) -> int:
        """What does the whole of a raid on this territory cost its owner?"""
        return damage

    def raid_bill(self, pos: Position, space: str, damage: int, bill: Bill) -> Bill:
        """Who pays what for this damage? At first its owner does, as far as its cash goes."""
        return bill

    def raided(self, table: Table, raid: Raid) -> None:
        """Damage to a factory has just been paid for."""

    def launches_rockets(self, pos: Position, unit: Unit) -> bool:
        """Does this unit launch rockets, though it is no AA gun?"""
        return False

    def rocket_allowance(self, pos: Position, power: str, rockets: int) -> int:
        """How many rockets may this power fire in this turn, all told?"""
        return rockets

    def rocket_range(self, pos: Position, power: str, reach: int) -> int:
        """How many spaces away may a rocket hit a factory?"""
        return reach
