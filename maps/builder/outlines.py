"""A board's shapes, drawn from the atlas."""

from collections import defaultdict
from pathlib import Path

import shapely
from shapely.affinity import translate

from maps.builder.drawing import Drawing, View, region
from maps.builder.faces import Areas, Faces
from maps.builder.land import draw_land
from maps.builder.sea import add_sea
from maps.geometry import gathered, outlines, polygons
from maps.shapes import Shapes
from maps.topology import Board

PATCH = 400  # board pixels


def _shapes(board: Board, areas: Areas, size: tuple[int, int], wrap: bool) -> Shapes:
    # Scenery is kept in nearby pieces, so that a tile need not paint a far coast.
    pieces: dict[str, list[shapely.Polygon]] = defaultdict(list)
    for name, shape in areas.items():
        for part in polygons(shape) if name not in board.spaces else ():
            x, y = (int(side // PATCH) for side in part.centroid.coords[0])
            pieces[f"{name}@{x},{y}"].append(part)
    drawn = {name: shape for name, shape in areas.items() if name in board.spaces}
    drawn |= {name: shapely.MultiPolygon(parts) for name, parts in pieces.items()}
    kinds = {id: "sea" if space.sea else "land" for id, space in board.spaces.items()}
    return gathered(drawn, dict.fromkeys(drawn, "scenery") | kinds, size, wrap)


def draw_shapes(board: Board, drawing: Drawing, atlas: Path) -> Shapes:
    return _shapes(board, add_sea(drawing, draw_land(drawing, atlas)), drawing.size, drawing.wrap)


def crop_shapes(board: Board, view: View, whole: Shapes) -> Shapes:
    """A part of another board, on which the spaces that this one lacks are scenery."""
    left, top, right, bottom = map(int, region(view.window).bounds)
    frame = shapely.box(0, 0, right - left, bottom - top)
    dry = {area.id: area.dry for area in whole.features}
    copies = [
        (name, copy)
        for name, shape in outlines(whole).items()
        for dx in whole.shifts
        if (copy := translate(shape, dx - left, -top)).intersects(frame)
    ]
    faces = Faces([frame, *(copy for _, copy in copies)])
    for name, copy in copies:
        space = view.renamed.get(name.partition("@")[0], name)
        scenery = "scenery-land" if dry[name] else "scenery-sea"
        inside = faces.within(copy) & faces.within(frame)
        faces.claim(space if space in board.spaces else scenery, inside)
    return _shapes(board, faces.dissolve(), (right - left, bottom - top), wrap=False)
