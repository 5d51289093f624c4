"""Hooks on territory: what it is worth, how it changes hands, and who has won."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from maps.topology import Board
from rules.engine.actions import Refused
from rules.engine.state import Victory
from rules.engine.units import UnitKind

if TYPE_CHECKING:
    from rules.engine.position import Position
    from rules.engine.table import Table

# "conquest" comes only where a rule asks for it, by a "check-victory" step with that detail.
Moment = Literal["turn-start", "turn-end", "round-end", "conquest"]


class LandHooks:
    def board(self, board: Board) -> Board:
        """What are the spaces and borders? Asked once, perhaps of a board already changed."""
        return board

    def worth(self, pos: Position, space: str, worth: int) -> int:
        """What is this territory worth, for production and factory limits?"""
        return worth

    def income(self, pos: Position, power: str, income: int) -> int:
        """What does this power collect?"""
        return income

    def collected(self, table: Table, power: str) -> None:
        """A power has just collected its income. Dice that add to it are rolled now."""

    def original_factories(self, pos: Position, power: str, sites: list[str]) -> list[str]:
        """Where are the sites of the factories that this power began with?"""
        return sites

    def heir(self, pos: Position, power: str, space: str, heir: str | None) -> str | None:
        """Who gets the enemy territory that this power's troops take? None leaves it as it is."""
        return heir

    def impassable(self, pos: Position, space: str) -> Refused | None:
        """Why may nothing enter this space, or fly over it?"""
        return None

    def entry_fee(self, pos: Position, power: str, space: str, troops: bool, fee: int) -> int:
        """What does it cost troops to enter this neutral, or else planes to overfly it?"""
        return fee

    def neutral_entered(self, table: Table, power: str, space: str, troops: bool) -> bool:
        """Troops or planes enter a neutral. Has this rule seen to the fee and to who holds it?"""
        return False

    def open_skies(self, pos: Position, power: str, space: str) -> bool:
        """May planes fly home over this neutral?"""
        return False

    def defended(self, pos: Position, power: str, space: str, defended: bool) -> bool:
        """Would this power have to fight for this space?"""
        return defended

    def fixture_limit(self, pos: Position, kind: UnitKind, limit: int) -> int:
        """How many such guns or factories may the powers on turn put in one territory?"""
        return limit

    def decisive(self, pos: Position) -> Iterable[str]:
        """Which territories matter to a victory as capitals do? The computer guards them so."""
        return ()

    def victory(self, pos: Position, moment: Moment, victory: Victory | None) -> Victory | None:
        """Has a side won?"""
        return victory
