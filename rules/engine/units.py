"""Kinds of unit: their printed values and what they can do."""

from typing import Literal

from msgspec import Struct

Load = dict[str, int]


class UnitKind(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    plural: str
    domain: Literal["land", "air", "sea"]
    cost: int
    attack: int = 0
    defense: int = 0
    move: int = 0
    kind_of: str | None = None  # it counts as this kind too, as a panzer is armor
    placed_as: str | None = None  # a way to buy that kind, rather than a unit of its own
    replaced_by: str | None = None  # out of the game: set-ups that name it get that kind
    carried_as: str | None = None  # it takes that kind's room aboard, without being one
    note: str = ""  # what a buyer should know
    loads: tuple[Load, ...] = ()  # each is a full load
    blitzes: bool = False
    raids: bool = False
    bombards: bool = False
    submarine: bool = False  # strikes first, hits only ships, may withdraw
    gun: bool = False
    factory: bool = False

    @property
    def fixture(self) -> bool:
        """Guns and factories never fight or die: they change hands with the land."""
        return self.gun or self.factory

    @property
    def troops(self) -> bool:
        """Whether it can capture land."""
        return self.domain == "land" and not self.fixture

    def aboard_as(self, id: str) -> str:
        """Whose room in a load it takes, given its own id."""
        return self.carried_as or self.kind_of or id
