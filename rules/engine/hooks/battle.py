"""Hooks on battles and their dice."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from rules.engine.decisions import Option
from rules.engine.events import Tally
from rules.engine.state import Battle, Unit

if TYPE_CHECKING:
    from rules.engine.position import Position
    from rules.engine.table import Table

Role = Literal["attack", "defend", "bombard", "anti-aircraft", "raid"]
Kinds = frozenset[str]
Pause = Literal["opening", "before-fire", "after-round"]  # before-fire: just before its side's


class Salvo(Struct, frozen=True):
    """Units of one side that fire together."""

    id: str
    name: str  # follows a power's adjective, as in "German artillery"
    side: Literal["attack", "defend"]
    firers: Kinds = frozenset()
    rest: bool = False  # its firers are the kinds that no other salvo of its side names
    targets: Kinds | None = None  # the only kinds that it fires at
    at_once: bool = False  # its victims don't fire back
    countered_by: Kinds = frozenset()  # they do after all, while one of these is with them
    each_target: bool = False  # as an AA gun: one firer has a shot at each target
    or_ships: bool = False  # its firers may turn on the ships of an amphibious assault instead
    rule: str = ""

    @property
    def role(self) -> Role:
        return "anti-aircraft" if self.each_target else self.side


class Targeting(Struct, frozen=True):
    """How one unit fires."""

    needs: int
    dice: int
    # Hits fall on the first tier until it is gone, then on the next. Any left over lapse.
    tiers: tuple[Kinds, ...]
    picks_on: int = 0  # at or below this, the firer picks the victim
    picks_from: Kinds | None = None  # if not from the first tier; with these gone, it's a plain hit
    rule: str = ""


class Pair(Struct, frozen=True):
    """One attacker raises another's number. Units are named by id."""

    helper: str
    helped: str
    plus: int = 1


class BattleHooks:
    def hidden(self, pos: Position, unit: Unit) -> bool:
        """Is this unit out of the enemy's reach, so that it blocks nobody and can't be shot at?"""
        return False

    def aloft(self, pos: Position, plane: Unit) -> bool:
        """Does this plane stay over its sea zone between turns, needing no landing place?"""
        return False

    def unopposed(self, pos: Position, unit: Unit, space: str) -> bool:
        """Do the defenders of this space let this power's kind of ship come and go?"""
        return False

    def shares_land(self, pos: Position, unit: Unit) -> bool:
        """May this unit stand in a territory with its enemies between turns?"""
        return False

    def joins_attack(self, pos: Position, unit: Unit, joins: bool) -> bool:
        """Does this unit of a power on turn attack the enemies in its space? Not if hidden."""
        return joins

    def joins_defence(
        self, pos: Position, unit: Unit, attackers: Sequence[Unit], joins: bool
    ) -> bool:
        """Is this unit drawn into a battle with these attackers of its space? Not if hidden."""
        return joins

    def sheltered(self, pos: Position, unit: Unit, friends: Kinds) -> bool:
        """Does this unit neither fire nor take hits, while these kinds are in its battle?"""
        return False

    def salvos(self, pos: Position, battle: Battle, salvos: list[Salvo]) -> list[Salvo]:
        """Who fires in `battle.round`, in order? 0 is opening fire; rounds after 1 are alike."""
        return salvos

    def targeting(
        self, pos: Position, unit: Unit, role: Role, friends: Kinds, enemies: Kinds, aim: Targeting
    ) -> Targeting:
        """At whom does this unit fire, and on what, when the two sides have these kinds?"""
        return aim

    def battle_steps(self, pos: Position, steps: list[str]) -> list[str]:
        """Which steps open the current battle or raid?"""
        return steps

    def round_steps(self, pos: Position, steps: list[str]) -> list[str]:
        """Which steps make up this round of the current battle?"""
        return steps

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        """At or below what roll does this unit hit?"""
        return number

    def pairs(self, pos: Position, attackers: Sequence[Unit], pairs: list[Pair]) -> list[Pair]:
        """Who supports whom, while these attackers are left? None helps, or is helped, twice."""
        return pairs

    def sets_apart(self, pos: Position, unit: Unit) -> str:
        """In a word or two, why might a player rather lose another of this unit's kind?"""
        return ""

    def may_bombard(self, pos: Position, ship: Unit, may: bool) -> bool:
        """May this ship, which has not shelled a coast yet, support a landing from its zone?"""
        return may

    def lands_later(self, pos: Position, plane: Unit) -> bool:
        """Does this defending plane stay over the sea after its battle, for a rule to land it?"""
        return False

    def dice(self, pos: Position, unit: Unit, role: Role, dice: int) -> int:
        """How many dice does this unit roll?"""
        return dice

    def picks_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        """At or below what roll does this unit pick its victim? If any, its dice are rolled."""
        return number

    def hit_points(self, pos: Position, unit: Unit, hits: int) -> int:
        """How many hits destroy this unit when it is whole? Each earlier one adds to `damage`."""
        return hits

    def reduced_to(self, pos: Position, unit: Unit, kind: str | None) -> str | None:
        """What kind does this unit become when it survives a hit, in place of being damaged?"""
        return kind

    def shot_down(self, table: Table, planes: Sequence[Unit], space: str) -> None:
        """These planes have just been lost to enemy fire over a space."""

    def shelters(self, pos: Position, unit: Unit) -> Iterable[Option]:
        """How may this defending submarine sit out the rest of the battle, staying in its zone?"""
        return ()

    def may_withdraw(self, pos: Position, unit: Unit, may: bool) -> bool:
        """May this submarine leave the battle for another zone, by itself?"""
        return may

    def cover(self, pos: Position, unit: Unit, role: Role, pause: Pause) -> Option | None:
        """How may this unit drop out of the battle now? It then has the option's id as a mark."""
        return None

    def tally(self, pos: Position, numbers: list[int], tally: Tally | None) -> Tally | None:
        """What do shots at the same targets come to, if they are not to be rolled one by one?"""
        return tally

    def may_retreat(self, pos: Position, unit: Unit, may: bool) -> bool:
        """May this attacker leave the current battle? Any that may not fight on alone."""
        return may
