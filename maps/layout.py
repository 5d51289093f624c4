"""Where lines, names and counters go on a board. The builder works it out from the shapes."""

from typing import Literal

import msgspec
from msgspec import Struct

from maps.features import badges
from maps.shapes import Point
from maps.topology import BOARDS, Board

RELIEF_STEP = 4  # board pixels to one pixel of glow.png and shade.png
RELIEF_MARGIN = 2  # their extra pixels on each side, which keep the seam smooth

# Counter widths in counter heights. Ships need the longer hull to be told apart.
LAND_SLOT = 1.8
SEA_SLOT = 2.4
MARK = 1.15  # the side of a badge
GAP = 1  # between counters, on screen

# In type sizes.
LINE_HEIGHT = 1.08
DISC = 1.3
DISC_GAP = 0.2
PIN = 0.85  # the owner's emblem, where there is no room for it at the size of a disc


class Edge(Struct, frozen=True, array_like=True):
    """A short run of the line between two areas. Short runs are far quicker to stroke."""

    a: str
    b: str
    points: bytes  # x, y, x, y... as big-endian 32-bit floats, an eighth the size of Python's


class Lines(Struct, frozen=True, omit_defaults=True):
    edges: tuple[Edge, ...]
    gates: dict[str, Point]  # see `gate_name`: where a route crosses that border
    ways: dict[str, tuple[Point, ...]] = {}  # and what a link passes, from the first id's space


class Label(Struct, frozen=True, array_like=True):
    centre: Point
    size: tuple[float, float]  # on screen, at the band's own scale
    lines: tuple[str, ...]
    discs: Literal["above", "left", "none"]  # where the value and the owner's emblem go
    emblem: bool  # there is room for it at full size
    afloat: bool  # written on the water


class Row(Struct, frozen=True, array_like=True):
    """Room for a row of counters."""

    y: float  # its middle
    left: float  # its ends, on screen from the plot's axis
    right: float


class Plot(Struct, frozen=True, array_like=True):
    """One space's share of a band. Nothing in it overlaps anything else in the band."""

    label: Label | None
    axis: float  # the x on which rows are centred
    rows: tuple[Row, ...]  # best first
    columns: int  # counters in a row, until the space is crowded
    mark: Point  # centre of a battle's badge


class Band(Struct, frozen=True):
    """The layout for a range of zoom."""

    scale: float  # screen pixels to a board pixel
    type_size: float  # on screen, at that scale
    counter_height: int
    plots: dict[str, Plot] = {}

    def slot_size(self, sea: bool) -> tuple[int, int]:
        # Odd, so that two half counters and the gap between them fill it exactly.
        width = int(self.counter_height * (SEA_SLOT if sea else LAND_SLOT)) | 1
        return width, self.counter_height


def gate_name(a: str, b: str) -> str:
    return "|".join(sorted((a, b)))


def load_lines(board_id: str) -> Lines:
    return msgspec.json.decode((BOARDS / board_id / "lines.json").read_bytes(), type=Lines)


def load_bands(board_id: str) -> tuple[Band, ...]:
    """From far to near."""
    text = (BOARDS / board_id / "layout.json").read_bytes()
    return msgspec.json.decode(text, type=tuple[Band, ...])


class Drawn(Struct, frozen=True):
    """All that is painted of a board besides its shapes."""

    lines: Lines
    bands: tuple[Band, ...]
    glow: bytes  # PNG
    shade: bytes
    relief_step: int = RELIEF_STEP
    unit: float = 1  # board pixels that do the work of one of Classic's


def legends(board: Board) -> dict[str, tuple[str, ...]]:
    """What is written on each space. Values and owners are not, as set-ups change them."""
    return {id: (space.name, *badges(board, id)) for id, space in board.spaces.items()}


def shipped(board_id: str) -> Drawn:
    glow, shade = ((BOARDS / board_id / name).read_bytes() for name in ("glow.png", "shade.png"))
    return Drawn(load_lines(board_id), load_bands(board_id), glow, shade)
