"""Hooks on moving and carrying."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Final

from msgspec import Struct

from maps.topology import Board
from rules.engine.actions import Refused
from rules.engine.events import Notice
from rules.engine.state import Unit
from rules.engine.units import Load

if TYPE_CHECKING:
    from rules.engine.position import Position
    from rules.engine.table import Table

DROPPED: Final = "dropped"  # marks troops that were flown to where they stand
SUBMERGED: Final = "submerged"  # marks a unit that came among enemies without attacking


class Mission(Struct, frozen=True):
    """Something to do at the end of a move, other than attack. The drop menu offers it."""

    id: str
    label: str  # for the menu: "Raid the factory"
    verb: str  # goes before the name of a space: "Raid"
    icon: str
    bar: Callable[[Position, Unit, str], Refused | None]  # why it can't be done in a space
    fight: bool = True  # it is a Fight of the combat phase; if not, it leaves its id as a mark
    joins: bool = False  # it only goes along with others who have a mission of this id


class Lift(Struct, frozen=True):
    """A way in which a plane may carry troops."""

    rule: str
    loads: tuple[Load, ...]  # each is a full load
    fights: bool = False  # the plane may attack as well
    anywhere: bool = False  # it picks up along its way, and not only where it starts
    not_yet: str = ""  # why it can't be done now


class Charge(Struct, frozen=True):
    """The price of a move. Paying it is told as a "paid" event of the rule."""

    price: int
    purpose: str  # follows "pays 3 IPCs"
    space: str
    rule: str


class Redeployment(Struct, frozen=True):
    """In place of its move, a unit may be set down in any of these territories."""

    rule: str
    spaces: frozenset[str]
    refusal: str  # why it can go nowhere else


class FreeSteps(Struct, frozen=True):
    """Steps that take no movement at one end of a move."""

    steps: frozenset[tuple[str, str]]  # each from a space to its neighbour
    last: bool  # one may end a non-combat move; if not, one may begin the turn's first move
    note: str  # for the player who takes one


class MovementHooks:
    def held_back(self, pos: Position, unit: Unit) -> Refused | None:
        """Why may this unit not move at all in this turn?"""
        return None

    def free_steps(self, pos: Position, unit: Unit) -> Iterable[FreeSteps]:
        """Which are there for this power's kind, if it began the turn in this unit's space?"""
        return ()

    def cargo_bar(
        self, pos: Position, unit: Unit, ship: Unit, boards: bool, lands: bool
    ) -> Refused | None:
        """Why may this unit not board this ship, or land from it, or both, in one move?"""
        return None

    def arrived(self, table: Table, units: list[Unit], path: tuple[str, ...]) -> None:
        """These units have just come along a path under their own power."""

    def movement(self, pos: Position, unit: Unit, movement: int) -> int:
        """How far does this unit move in a turn?"""
        return movement

    def border_cost(self, pos: Position, unit: Unit, origin: str, space: str, cost: int) -> int:
        """How much movement, 1 or more, does this step take? Asked once for a power's kind."""
        return cost

    def free_borders(self, board: Board) -> Iterable[tuple[str, str]]:
        """Which borders take no movement to cross, either way? Asked once."""
        return ()

    def closed_border(self, pos: Position, unit: Unit, origin: str, space: str) -> Refused | None:
        """Why may this power's kind not take this step? Retreats and withdrawals ask too."""
        return None

    def must_stop(self, pos: Position, unit: Unit, space: str) -> Refused | None:
        """Why does this power's kind of ship or land unit go no further once it enters here?"""
        return None

    def toll(self, pos: Position, unit: Unit, origin: str, space: str) -> Charge | None:
        """What does this step cost a ship's owner? Equal tolls are paid once for a move."""
        return None

    def fare(self, pos: Position, unit: Unit, zone: str) -> Charge | None:
        """For what price may this unit cross a zone to a friendly coast, with no transport?"""
        return None

    def lifts(self, pos: Position, plane: Unit) -> Iterable[Lift]:
        """How may this plane carry troops in this phase?"""
        return ()

    def grounded(self, pos: Position, unit: Unit) -> Refused | None:
        """Why may no plane carry this unit?"""
        return None

    def redeployment(self, pos: Position, unit: Unit) -> Redeployment | None:
        """Where may this unit, which is on land, go in this phase at any distance?"""
        return None

    def ration(self, pos: Position, unit: Unit) -> int | None:
        """How many more from this unit's space, of all kinds, does a veto let go unshipped?"""
        return None

    def flies_one_way(self, pos: Position, plane: Unit) -> bool:
        """May this plane make a combat move that leaves it no landing place?"""
        return False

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
        """What should a player be asked to accept before this unit ends a move there?

        `pos` is before the move, and `unit` is as it would end it, with its whole route.
        """
        return None
