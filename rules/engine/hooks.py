"""The questions that the engine asks of rules. This is the one list of them.

A rule overrides the hooks it needs. Hooks that adjust a value get it as the last argument,
as earlier rules left it. Rules run in order of `priority`, then id.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, ClassVar, Literal

from msgspec import Struct

from rules.engine.actions import Action, Refused
from rules.engine.decisions import Step
from rules.engine.events import Event
from rules.engine.state import Unit, Victory
from rules.engine.units import Load, UnitKind

if TYPE_CHECKING:
    from rules.engine.position import Position
    from rules.engine.table import Table

Role = Literal["attack", "defend", "bombard", "anti-aircraft", "raid"]
Moment = Literal["turn-start", "turn-end", "round-end"]
StepRunner = Callable[["Table", Step], None]


class Phase(Struct, frozen=True):
    id: str
    name: str
    opening: tuple[str, ...] = ()  # names of steps
    closing: tuple[str, ...] = ()


class Technology(Struct, frozen=True):
    id: str
    name: str
    effect: str
    roll: int  # its place in the breakthrough table


class Offer(Struct, frozen=True):
    """An action that a rule makes available. The window lists it in the phase panel."""

    id: str
    label: str
    step: Step  # runs when a player takes it up
    space: str | None = None
    icon: str = "play"
    first: bool = False  # it lapses once a battle opens


class Gauge(Struct, frozen=True):
    """Progress towards a victory, for the window to show."""

    title: str
    shares: dict[str, int]  # by power
    goal: int
    unit: str


class Rule:
    """A plugin: a technology, a canal, a victory condition or a house rule."""

    id: ClassVar[str]
    title: ClassVar[str]
    description: ClassVar[str] = ""
    credit: ClassVar[str] = ""
    needs: ClassVar[tuple[str, ...]] = ()
    conflicts: ClassVar[tuple[str, ...]] = ()
    priority: ClassVar[int] = 0

    def __init_subclass__(cls) -> None:
        for name, member in vars(cls).items():
            if callable(member) and not name.startswith("_") and name not in vars(Rule):
                raise TypeError(f"{cls.__name__}.{name} is not a hook; start helpers with _")

    # Asked once, when a game starts.

    def unit_kinds(self, kinds: dict[str, UnitKind]) -> dict[str, UnitKind]:
        """Which units exist?"""
        return kinds

    def technologies(self) -> Iterable[Technology]:
        """What can be researched?"""
        return ()

    def steps(self) -> Mapping[str, StepRunner]:
        """The rule's own steps, by name."""
        return {}

    # The turn.

    def turns(self, pos: Position, turns: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
        """Which powers play together, and in what order?"""
        return turns

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        """What are this turn's phases, and which steps open and close each?"""
        return phases

    def at_war(self, pos: Position, power: str, other: str, war: bool) -> bool:
        """Are these two powers enemies now?"""
        return war

    def veto(self, pos: Position, action: Action) -> Refused | None:
        """Why may this not be done?"""
        return None

    def offers(self, pos: Position) -> Iterable[Offer]:
        """What else may the powers on turn do now?"""
        return ()

    def react(self, table: Table, event: Event) -> None:
        """Something has just happened."""

    # Money.

    def treasury(self, pos: Position, power: str, treasury: str) -> str:
        """Whose cash does this power use?"""
        return treasury

    def price(self, pos: Position, power: str, kind: str, price: int) -> int:
        """What does this unit cost?"""
        return price

    def entry_fee(self, pos: Position, power: str, space: str, fee: int) -> int:
        """What does it cost to enter this neutral?"""
        return fee

    def income(self, pos: Position, power: str, income: int) -> int:
        """What does this power collect?"""
        return income

    # Movement.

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

    # Combat.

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

    # Victory.

    def victory(self, pos: Position, moment: Moment, victory: Victory | None) -> Victory | None:
        """Has a side won?"""
        return victory

    def gauges(self, pos: Position) -> Iterable[Gauge]:
        """How near is a side to winning?"""
        return ()
