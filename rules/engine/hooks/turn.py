"""Hooks on the run of a turn, research, buying and placing."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING

from msgspec import Struct

from rules.engine.actions import Action, Refused
from rules.engine.decisions import Step
from rules.engine.events import Event, Notice
from rules.engine.units import UnitKind

if TYPE_CHECKING:
    from maps.topology import Board
    from rules.engine.position import Position
    from rules.engine.table import Table

StepRunner = Callable[["Table", Step], None]


class Phase(Struct, frozen=True):
    id: str
    name: str
    opening: tuple[Step | str, ...] = ()  # steps, or their names
    closing: tuple[Step | str, ...] = ()
    then: str = "next-phase"  # the step that carries the game on once it has closed
    guide: str = ""  # for a player, where a rule has changed what the phase is for


class Technology(Struct, frozen=True):
    id: str
    name: str
    effect: str
    roll: int  # its place in its category's table
    category: str = "A"
    requires: str | None = None


class Discovery(Struct, frozen=True):
    """One entry of the table on which breakthroughs are rolled."""

    category: str
    roll: int
    name: str
    effect: str
    choices: tuple[str, ...]  # technologies; the player picks if several are open
    rule: str = ""


class Offer(Struct, frozen=True):
    """An action that a rule makes available. The window lists it in the phase panel."""

    id: str
    label: str
    step: Step  # runs when a player takes it up
    space: str | None = None
    icon: str = "play"
    first: bool = False  # it lapses once a battle opens
    detail: str = ""  # tells apart offers with one id and space


class Purse(Struct, frozen=True):
    """A part of a power's cash that buys for itself."""

    name: str
    cash: int
    bought: dict[str, int]  # in this turn
    paying: bool  # purchases come out of this one now
    switch: Offer | None = None  # makes it the one that pays
    note: str = ""  # where its units go, or why it buys none
    id: str = ""  # by which a set-up fills it; the one without holds the rest of the cash
    sites: tuple[str, ...] | None = None  # the factories that build for it, if not all do


class Record(Struct, frozen=True):
    """Something that a rule keeps from turn to turn, and that a set-up may state."""

    name: str
    least: int = 0
    most: int = 99
    words: tuple[str, ...] = ()  # it is one of these, and no number


Records = Mapping[str, int | str]


class TurnHooks:
    def unit_kinds(self, kinds: dict[str, UnitKind]) -> dict[str, UnitKind]:
        """Which units exist?"""
        return kinds

    def technologies(self) -> Iterable[Technology]:
        """What can be researched?"""
        return ()

    def discoveries(self, pos: Position, entries: list[Discovery]) -> list[Discovery]:
        """What can a breakthrough bring? At first there is one entry for each technology."""
        return entries

    def steps(self) -> Mapping[str, StepRunner]:
        """The rule's own steps, by name."""
        return {}

    def set_up(self, table: Table) -> None:
        """A game is about to begin, from any round or phase."""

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

    def unfinished(self, pos: Position) -> Iterable[Notice]:
        """What must be put right before this phase can end?"""
        return ()

    def warnings(self, pos: Position) -> Iterable[Notice]:
        """What will be lost if this phase ends now?"""
        return ()

    def seat(self, pos: Position, power: str, seat: str) -> str:
        """Whose player, as they were named at the start, plays this power now?"""
        return seat

    def redundant(self, pos: Position, power: str, technology: str) -> bool:
        """Does this technology count as held, because a rule gives its effect already?"""
        return False

    def treasury(self, pos: Position, power: str, treasury: str) -> str:
        """Whose cash does this power use?"""
        return treasury

    def purses(self, pos: Position, power: str) -> Iterable[Purse]:
        """Into what parts is this power's cash divided?"""
        return ()

    def purse_owners(self) -> Mapping[str, str]:
        """Whose are the purses that a set-up may fill, by their ids?"""
        return {}

    def fill_purses(self, table: Table, cash: Mapping[str, int]) -> None:
        """A set-up or an edit puts this much of their owners' cash in these purses."""

    def records(self, board: Board) -> Mapping[str, Record]:
        """What of this rule's memory may a set-up state, by id? Asked once."""
        return {}

    def recorded(self, pos: Position) -> Records:
        """What do those of them that apply say now?"""
        return {}

    def record(self, table: Table, stated: Records) -> None:
        """A set-up states these, perhaps none, before `set_up`; or an edit changes them."""

    def dues(self, pos: Position, power: str) -> Iterable[tuple[str, int]]:
        """What will this power get or pay in a round apart from its income, and for what?"""
        return ()

    def price(self, pos: Position, power: str, kind: str, price: int) -> int:
        """What does this unit cost?"""
        return price

    def rebate(self, pos: Position, power: str, units: Mapping[str, int]) -> int:
        """What comes off the price of a turn's whole purchase, if it is these units?"""
        return 0

    def purchase_bar(self, pos: Position, power: str, kind: str) -> Refused | None:
        """Why may this power buy no such unit?"""
        return None

    def factories(self, pos: Position, power: str, limits: dict[str, int]) -> dict[str, int]:
        """Which territories place this power's units, and how many each in a turn?"""
        return limits

    def placement_bar(
        self, pos: Position, power: str, kind: str, space: str, bar: Refused | None
    ) -> Refused | None:
        """Why may a unit not be placed in this space, which a factory serves?"""
        return bar
