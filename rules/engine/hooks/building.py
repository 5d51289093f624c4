"""Hooks on what a power needs in order to buy and build, and on what its factories may make."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec import Struct

from rules.engine.actions import Refused

if TYPE_CHECKING:
    from rules.engine.position import Position


class Quota(Struct, frozen=True):
    """A turn's limit on some kinds of unit, which one factory has or several share."""

    sites: tuple[str, ...]
    most: int
    weights: dict[str, int]  # what a unit of each kind uses up; other kinds are not counted
    of: str  # what is counted, as in "ground troops" or "IPCs of ground troops"
    rule: str = ""


class BuildingHooks:
    def needs_capital(self, pos: Position, power: str, needs: bool) -> bool:
        """Does losing its capital cost this power its cash, its income and its purchases?"""
        return needs

    def may_owe(self, pos: Position, power: str) -> bool:
        """May this power's cash fall below zero?"""
        return False

    def idle_factory(self, pos: Position, power: str, site: str) -> Refused | None:
        """Why does this factory build nothing for its owner now?"""
        return None

    def placed_aboard(self, pos: Position, power: str) -> bool:
        """May planes and land units be placed aboard this power's own ships?"""
        return False

    def quotas(self, pos: Position, power: str, quotas: list[Quota]) -> list[Quota]:
        """What limits this power's placing, besides the number of units at each factory?"""
        return quotas
