"""A board's drawing.yaml, whose comments explain each field."""

import msgspec
import numpy as np
import shapely
import yaml
from msgspec import Struct
from numpy.typing import NDArray

from maps.topology import BOARDS

Floats = NDArray[np.float64]


class Territory(Struct, frozen=True, forbid_unknown_fields=True):
    all: tuple[str, ...] = ()
    part: tuple[str, ...] = ()
    cut: str = ""
    grow: float = 0
    at: str = ""
    size: float = 100
    keep: int | None = None
    swell: float = 1
    widen: float = 1
    detail: str = "50m"


class Drawing(Struct, frozen=True, forbid_unknown_fields=True):
    size: tuple[int, int]
    wrap: bool
    west: float
    simplify: float
    smallest_island: float
    largest_lake: float
    shortest_border: float
    pins: dict[str, str]
    land: dict[str, Territory]
    lines: tuple[str, ...]
    sea: dict[str, str]
    boxes: dict[str, str] = {}
    links: dict[str, str] = {}
    straits: dict[str, tuple[float, str]] = {}
    erase: dict[str, str] = {}
    short_names: dict[str, tuple[str, ...]] = {}
    sea_names: dict[str, str] = {}

    @property
    def frame(self) -> shapely.Polygon:
        """The board, and a copy of it on each side if it wraps."""
        width, height = self.size
        beyond = width if self.wrap else 0
        return shapely.box(-beyond, 0, width + beyond, height)


class View(Struct, frozen=True, forbid_unknown_fields=True):
    """A board that is a part of another one's drawing."""

    view_of: str
    window: str
    renamed: dict[str, str] = {}


def read_drawing(board_id: str) -> tuple[Drawing, View | None]:
    """A board's drawing, and which part of it the board is, if not all."""
    fields = yaml.safe_load((BOARDS / board_id / "drawing.yaml").read_bytes())
    if "view_of" not in fields:
        return msgspec.convert(fields, Drawing), None
    view = msgspec.convert(fields, View)
    return read_drawing(view.view_of)[0], view


def points(text: str) -> Floats:
    return np.array(text.replace(",", " ").split(), float).reshape(-1, 2)


def region(text: str) -> shapely.Polygon:
    """Two points make a box, more make a polygon."""
    corners = points(text)
    if len(corners) == 2:
        left, top, right, bottom = map(float, corners.flat)
        return shapely.box(left, top, right, bottom)
    return shapely.Polygon(corners)
