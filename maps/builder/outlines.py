"""A board's shapes, drawn from the atlas."""

from math import dist
from pathlib import Path
from typing import Any

import msgspec
import shapely
from shapely.geometry import mapping
from shapely.geometry.base import BaseGeometry

from maps.builder.drawing import Drawing
from maps.builder.faces import polygons
from maps.builder.land import draw_land
from maps.builder.sea import add_sea
from maps.shapes import Shapes
from maps.topology import Board


def _feature(board: Board, name: str, shape: BaseGeometry) -> dict[str, Any]:
    space = board.spaces.get(name)
    centre, edge = shapely.maximum_inscribed_circle(
        shapely.MultiPolygon(polygons(shape)), 0.5
    ).coords
    facts = {
        "kind": "scenery" if space is None else "sea" if space.sea else "land",
        "anchor": [round(side) for side in centre],
        "radius": round(dist(centre, edge)),
    }
    return {"id": name, "properties": facts, "geometry": mapping(shapely.orient_polygons(shape))}


def draw_shapes(board: Board, drawing: Drawing, atlas: Path) -> Shapes:
    areas = add_sea(drawing, draw_land(drawing, atlas))
    features = [_feature(board, name, shape) for name, shape in areas.items()]
    return msgspec.convert(
        {"size": drawing.size, "wrap": drawing.wrap, "features": features}, Shapes
    )
