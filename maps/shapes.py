"""The outlines of a board's spaces, in board pixels with y down. Reading them needs no shapely."""

from collections.abc import Iterator
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from maps.topology import BOARDS, Board, Own

GAP = "scenery-gap"  # how the id of ground that no outline covered starts
CORNER = 1.0  # board pixels: spaces that touch for no longer meet at a corner
MAX_SPACES = 1_500
MAX_AREAS = 4 * MAX_SPACES  # with scenery
MAX_POINTS = 500_000
SIDES = range(200, 20_001)  # of a board, in pixels

Point = tuple[float, float]
Ring = list[Point]


class Polygon(Struct, tag=True):
    coordinates: list[Ring]


class MultiPolygon(Struct, tag=True):
    coordinates: list[list[Ring]]


class Facts(Struct):
    kind: Literal["land", "sea", "scenery"]
    anchor: Point  # the point farthest from any border
    radius: float  # how far that is


class Area(Struct, tag="Feature"):
    """A space, or scenery that is drawn but takes no part in the game."""

    id: str
    properties: Facts
    geometry: Polygon | MultiPolygon

    @property
    def polygons(self) -> list[list[Ring]]:
        if isinstance(self.geometry, Polygon):
            return [self.geometry.coordinates]
        return self.geometry.coordinates

    @property
    def dry(self) -> bool:
        return self.properties.kind == "land" or self.id.startswith("scenery-land")


class Shapes(Struct, tag="FeatureCollection"):
    """A GeoJSON file. No area is cut at the seam, so some overhang the board's sides."""

    size: tuple[int, int]
    wrap: bool
    features: list[Area]

    @property
    def shifts(self) -> tuple[int, ...]:
        """The offsets of the copies of an area that can lie on the board."""
        return (0, -self.size[0], self.size[0]) if self.wrap else (0,)


class Sheet(Struct):
    """Shapes to be read an area at a time: all of their points at once take megabytes."""

    size: tuple[int, int]
    wrap: bool
    features: list[msgspec.Raw]

    def areas(self) -> Iterator[Area]:
        return (msgspec.json.decode(feature, type=Area) for feature in self.features)


def _shipped(board_id: str) -> bytes:
    return (BOARDS / board_id / "shapes.geojson").read_bytes()


def sheet_of(board: Board) -> Sheet:
    return msgspec.json.decode(board.own.shapes if board.own else _shipped(board.id), type=Sheet)


def load_shapes(board_id: str) -> Shapes:
    return msgspec.json.decode(_shipped(board_id), type=Shapes)


def shapes_of(board: Board) -> Shapes:
    return (
        msgspec.json.decode(board.own.shapes, type=Shapes) if board.own else load_shapes(board.id)
    )


def with_shapes(board: Board, shapes: Shapes, edition: str | None = None) -> Board:
    """The board as a player's own, with shapes from `maps.own.tidy`. Its borders are kept."""
    return replace(board, own=Own(edition or board.edition, msgspec.json.encode(shapes).decode()))
