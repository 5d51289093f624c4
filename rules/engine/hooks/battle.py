"""Hooks on battles and their dice."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from rules.engine.decisions import Option
from rules.engine.events import Tally
from rules.engine.state import Unit

if TYPE_CHECKING:
    from rules.engine.position import Position

Role = Literal["attack", "defend", "bombard", "anti-aircraft", "raid"]


class BattleHooks:
    def hidden(self, pos: Position, unit: Unit) -> bool:
        """Is this unit out of the enemy's reach, so that it blocks nobody and can't be shot at?"""
        return False

    def joins_attack(self, pos: Position, unit: Unit, joins: bool) -> bool:
        """Does this unit of a power on turn attack the enemies in its space? Not if hidden."""
        return joins

    def battle_steps(self, pos: Position, steps: list[str]) -> list[str]:
        """Which steps open the current battle or raid?"""
        return steps

    def round_steps(self, pos: Position, steps: list[str]) -> list[str]:
        """Which steps make up this round of the current battle?"""
        return steps

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        """At or below what roll does this unit hit?"""
        return number

    def dice(self, pos: Position, unit: Unit, role: Role, dice: int) -> int:
        """How many dice does this unit roll?"""
        return dice

    def picks_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        """At or below what roll does this unit pick its victim? If any, its dice are rolled."""
        return number

    def hit_points(self, pos: Position, unit: Unit, hits: int) -> int:
        """How many hits destroy this unit when it is whole? Each earlier one adds to `damage`."""
        return hits

    def shelters(self, pos: Position, unit: Unit) -> Iterable[Option]:
        """How may this defending submarine sit out the rest of the battle, staying in its zone?"""
        return ()

    def tally(self, pos: Position, numbers: list[int], tally: Tally | None) -> Tally | None:
        """What do shots at the same targets come to, if they are not to be rolled one by one?"""
        return tally

    def may_retreat(self, pos: Position, unit: Unit, may: bool) -> bool:
        """May this attacker leave the current battle? Any that may not fight on alone."""
        return may
