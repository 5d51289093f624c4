"""Hooks on what the window shows. They give data, so a rule needs no Qt code."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from rules.engine.state import Unit

if TYPE_CHECKING:
    from rules.engine.position import Position


class Gauge(Struct, frozen=True):
    """Progress towards a victory, for the window to show."""

    title: str
    shares: dict[str, int]  # by power
    goal: int
    unit: str
    parts: tuple[tuple[str, int], ...] = ()  # how the total is made up, for a track to show
    marks: tuple[tuple[str, int], ...] = ()  # totals at which something happens, and what
    spaces: tuple[str, ...] = ()  # the territories that count towards it, if only some do


class Sign(Struct, frozen=True):
    """A small tag on the map."""

    space: str
    text: str  # a word or two; leave it empty for a fact that only the hover card gives
    detail: str  # a short sentence for the hover card
    tone: Literal["plain", "good", "bad"] = "plain"


class Line(Struct, frozen=True):
    """A line drawn across the map, from its source to its goal."""

    path: tuple[str, ...]  # neighbouring spaces, in order
    tone: Literal["plain", "good", "bad"] = "plain"  # standing by, in use, or broken


class DisplayHooks:
    def gauges(self, pos: Position) -> Iterable[Gauge]:
        """How near is a side to winning?"""
        return ()

    def signs(self, pos: Position) -> Iterable[Sign]:
        """What does the map show of this rule?"""
        return ()

    def lines(self, pos: Position) -> Iterable[Line]:
        """Which spaces does the map join up for this rule?"""
        return ()

    def disabled_factories(self, pos: Position) -> Iterable[str]:
        """Which territories' factories does the map show as out of use?"""
        return ()

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        """What should a player know before these units attack this space?"""
        return ()

    def beyond_odds(self, pos: Position, power: str, kinds: Iterable[str]) -> Iterable[str]:
        """What might such units use against a territory that the odds don't count?"""
        return ()

    def foreign(self, pos: Position, power: str, kind: str) -> bool:
        """Is this another power's kind of unit, not to be offered for this one's forces?"""
        return False

    def holdings(self, pos: Position, power: str) -> Iterable[str]:
        """What does this power have under this rule, as in "2 atomic bombs"?"""
        return ()
