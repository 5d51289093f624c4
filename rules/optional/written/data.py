"""What a rule file holds. docs/writing-rules.md describes it; the field names are its keys."""

import sys
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import force_setattr

Figure = int | str  # a number, or the id of the option that sets it


class _Data(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    rename="kebab",
):
    def __post_init__(self) -> None:
        """msgspec leaves a word out of a file only if it is the very object that is the default."""
        for name in self.__struct_fields__:
            if type(word := getattr(self, name)) is str:
                force_setattr(self, name, sys.intern(word))


class OptionData(_Data, frozen=True, kw_only=True):
    label: str
    default: int
    min: int = 0
    max: int = 99
    reconstructed: bool = False


class UnitData(_Data, frozen=True, kw_only=True):
    """A new unit if it has `kind_of` or `domain`, or else a change. None leaves a value alone."""

    name: str | None = None
    plural: str | None = None
    kind_of: str | None = None
    domain: Literal["land", "air", "sea"] | None = None
    cost: Figure | None = None
    attack: Figure | None = None
    defense: Figure | None = None
    move: Figure | None = None
    blitzes: bool | None = None
    bombards: bool | None = None
    raids: bool | None = None
    carried_as: str | None = None
    loads: tuple[dict[str, Figure], ...] | None = None
    only: tuple[str, ...] = ()  # the powers that may buy it
    per_turn: Figure | None = None
    in_play: Figure | None = None
    requires: str | None = None  # a technology

    @property
    def new(self) -> bool:
        return bool(self.kind_of or self.domain)


class Improvement(_Data, frozen=True, kw_only=True):
    """What a technology does for one kind of unit. The better of two values holds."""

    attack: Figure | None = None
    defense: Figure | None = None
    move: Figure | None = None
    dice: Figure | None = None
    discount: Figure | None = None
    loads: tuple[dict[str, Figure], ...] | None = None


class TechnologyData(_Data, frozen=True, kw_only=True):
    """A new technology if it has a name, or else more effects for one that exists."""

    name: str | None = None
    effect: str = ""
    roll: int | None = None  # its place on the table, if that is free; or else the first that is
    requires: str | None = None
    units: dict[str, Improvement] = {}
    income: Figure | None = None


class StraitData(_Data, frozen=True, kw_only=True):
    name: str = ""
    zone: str
    shores: tuple[str, ...]
    effect: Literal["closed", "stop"] = "closed"


class Bonus(_Data, frozen=True, kw_only=True):
    power: str
    ipcs: Figure
    hold: tuple[str, ...] = ()
    at_least: Figure | None = None  # of `hold`; all of them if None


class Goal(_Data, frozen=True, kw_only=True):
    """One way to win. All that it names must be true at once."""

    side: str | None = None  # either side if None
    capitals: Figure | None = None  # the enemy's
    income: Figure | None = None
    hold: tuple[str, ...] = ()
    at_least: Figure | None = None  # of `hold`; all of them if None
    when: Literal["turn-end", "round-end"] | None = None

    @property
    def moment(self) -> str:
        """As printed, unless it says: income counts when a round ends, and land after any turn."""
        return self.when or ("turn-end" if self.income is None else "round-end")


class VictoryData(_Data, frozen=True, kw_only=True):
    printed: bool = True  # whether the printed conditions stand as well
    goals: tuple[Goal, ...] = ()
    last_round: Figure | None = None
    then: str | None = None  # the side that wins after it; if None, the one with more income


class RuleData(_Data, frozen=True, kw_only=True):
    id: str = ""
    title: str
    credit: str = ""
    description: str = ""
    reconstructed: bool = False
    rulings: tuple[str, ...] = ()
    edition: str = "classic"  # whose units, powers and spaces it names
    assumes: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    conflicts: dict[str, str] = {}
    options: dict[str, OptionData] = {}
    units: dict[str, UnitData] = {}
    prices: dict[str, dict[str, Figure]] = {}  # by power and kind
    technologies: dict[str, TechnologyData] = {}
    research_table: tuple[tuple[str, ...], ...] = ()  # each entry is a choice of technologies
    research_dice: Literal[1, 2] = 1  # with two, the table runs from 2 to 12
    starting_technologies: dict[str, tuple[str, ...]] = {}
    straits: tuple[StraitData, ...] = ()
    territory_values: dict[str, Figure] = {}
    income: tuple[Bonus, ...] = ()
    victory: VictoryData = VictoryData()


def plain(data: object) -> Any:
    """As lists, mappings and scalars, for YAML or JSON."""
    return msgspec.json.decode(msgspec.json.encode(data))
