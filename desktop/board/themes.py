"""The board's colours by night, and by day for printing or a light window."""

from typing import NamedTuple

from assets import palette
from desktop.board.art import mixed


class Theme(NamedTuple):
    sea: str
    shallows: str
    surf: str
    sea_line: str
    sea_name: str
    afloat: str  # a territory's name, where it is written on the water
    outline: str
    scenery: str
    ice: tuple[str, str]  # the ground, and its hatching
    neutral: tuple[str, str]
    impassable: tuple[str, str]
    relief: float  # how much the land darkens toward its borders
    wash: float  # the share of white in a power's land

    def land(self, power: str) -> str:
        return mixed(palette.colours(power).land, "white", self.wash).name()

    def label(self, power: str) -> str:
        """Text that is legible on a power's land."""
        return palette.INK if self.wash else palette.colours(power).label


DARK = Theme(
    sea=palette.SEA,
    shallows=palette.GLOW,
    surf="#4A8CA8",
    sea_line="#7FA6BC",
    sea_name="#86AFC4",
    afloat=palette.PAPER,
    outline="#12171E",
    scenery="#2B3B49",
    ice=("#0D1823", "#182736"),
    neutral=(palette.NEUTRAL, "#A6AAB1"),
    impassable=("#A5A39D", "#85837E"),
    relief=0.42,
    wash=0,
)

LIGHT = Theme(
    sea="#F1F7FA",
    shallows="#C3DFEC",
    surf="#9CC8DD",
    sea_line="#3F7391",
    sea_name="#2F6482",
    afloat=palette.INK,
    outline="#39424E",
    scenery="#E1E5E9",
    ice=("#FFFFFF", "#DDE6EC"),
    neutral=("#ECEDEF", "#CBCED3"),
    impassable=("#DDDBD6", "#ADAAA3"),
    relief=0.2,
    wash=0.4,
)
