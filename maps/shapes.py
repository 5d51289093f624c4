"""The outlines of a board's spaces, in board pixels with y down. Reading them needs no shapely."""

from typing import Literal

import msgspec
from msgspec import Struct

from maps.topology import BOARDS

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


def load_shapes(board_id: str) -> Shapes:
    return msgspec.json.decode((BOARDS / board_id / "shapes.geojson").read_bytes(), type=Shapes)
