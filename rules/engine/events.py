"""What happened, for the history, the battle panel and rules that react.

A long game has many thousands of these, and they hold no cycles, so the collector is spared them.
"""

from typing import Literal

from msgspec import Struct


class Die(Struct, frozen=True, array_like=True, gc=False):
    face: int
    needs: int = 0  # it hits at or below this; 0 where a roll is not a shot
    kind: str = ""  # the kind of unit that rolled it
    owner: str = ""

    @property
    def hit(self) -> bool:
        return self.face <= self.needs


class Tally(Struct, frozen=True, array_like=True, gc=False):
    """Shots that were added up instead of rolled one by one."""

    total: int
    hits: int  # scored without a roll
    remainder: int  # one die at or below this is one more hit
    kinds: tuple[str, ...] = ()  # of the units that fired


class Squad(Struct, frozen=True, array_like=True, gc=False):
    owner: str
    kind: str
    count: int


EventKind = Literal[
    "turn",  # a turn begins
    "phase",  # a phase begins
    "research",
    "technology",
    "bought",
    "moved",
    "taken-back",
    "paid",  # fees, raid damage and plunder
    "battle",  # a battle or raid opens
    "round",
    "fired",
    "lost",  # `units` leave the board
    "damaged",  # `units` survive a hit
    "reduced",  # a hit turns the first of `units` into the second
    "recalled",  # `units` leave the board unharmed, to be placed again
    "withdrew",
    "outcome",  # a battle, raid or other attack is over
    "captured",  # `space` changes hands
    "seized",  # `units` pass to `power`
    "placed",  # `units` come onto the board
    "forfeited",  # bought `units` that could not be placed
    "income",
    "victory",
    "edited",  # a player changed the position by hand
    "note",  # anything else that a rule has to tell
]


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    kind: EventKind
    text: str
    power: str = ""
    space: str = ""
    money: int = 0  # the change in `power`'s cash
    units: tuple[Squad, ...] = ()
    dice: tuple[Die, ...] = ()  # a die for a tally's remainder has no kind and no owner
    tallies: tuple[Tally, ...] = ()
    rule: str = ""  # the id of the plugin behind it, or a clause where its kind does not tell which
    typed: bool = False  # its dice were real ones, typed in

    @property
    def rolled(self) -> str:
        """As in "Rolled 1 4 6."; empty if it has no dice."""
        faces = " ".join(str(die.face) for die in self.dice)
        return faces and f"{'Typed in' if self.typed else 'Rolled'} {faces}."


class Notice(Struct, frozen=True):
    """Something to put right, or to know, before a phase ends."""

    text: str
    rule: str = ""
    space: str | None = None
    units: tuple[str, ...] = ()
