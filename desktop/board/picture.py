"""What the board shows, as plain data. The board draws this and knows nothing of the rules."""

from typing import Literal

from msgspec import Struct


class Counter(Struct, frozen=True):
    """A stack of like units."""

    key: str  # unique on the board, and the same for as long as the stack stays in its space
    space: str
    power: str
    silhouette: str  # a name in assets; one with no drawing gets a lettered counter
    count: int
    name: str  # "Infantry"
    units: tuple[str, ...] = ()  # ids
    ready: int = 0  # how many of them can still move
    spent: bool = False  # on turn, but finished for this phase
    fixture: bool = False  # guns and factories: dark, with no number when alone
    cargo: tuple["Counter", ...] = ()  # drawn on the ship, and picked by itself
    damaged: bool = False
    special: bool = False  # a kind of another unit, which it looks like when small
    lettered: bool = False  # it borrows another unit's silhouette, so its initials tell them apart
    disabled: bool = False  # out of use, as a factory can be


LineStyle = Literal["plain-line", "good-line", "bad-line"]  # a rule's line, rather than a move


class Arrow(Struct, frozen=True):
    path: tuple[str, ...]  # neighbouring spaces, in order
    style: Literal["attack", "move", "air", "refused"] | LineStyle = "move"


class Mark(Struct, frozen=True):
    """Something going on in a space."""

    space: str
    style: Literal["battle", "raid", "warning"]


class Tag(Struct, frozen=True):
    """A word or two that a rule puts on a space."""

    space: str
    text: str
    tone: Literal["plain", "good", "bad"] = "plain"


class Picture(Struct, frozen=True):
    owners: dict[str, str]  # territory -> power; neutrals are left out
    counters: dict[str, tuple[Counter, ...]]  # by space, most important first
    arrows: tuple[Arrow, ...] = ()
    marks: tuple[Mark, ...] = ()
    tags: tuple[Tag, ...] = ()


Light = Literal["move", "attack", "place", "focus"]
