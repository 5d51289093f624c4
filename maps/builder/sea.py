"""Sea zones: lines fence the water, and seeds name what they enclose."""

import re
from collections.abc import Iterator

import numpy as np
import shapely
from shapely.affinity import translate

from maps.builder.drawing import Drawing, points
from maps.builder.faces import Areas, Faces
from maps.builder.raster import Grid

BOX = shapely.box(-66, -48, 66, 48).buffer(22, quad_segs=5)


class LeakError(ValueError):
    """Two zones' seeds lie in one stretch of water."""


def _trace(path: str, land: Areas) -> shapely.LineString:
    line = []
    for step in re.findall(r"\S+\|\S+|\S+ \S+", path):
        if "|" in step:
            # Starting exactly where a frontier meets the coast lets four spaces share a corner.
            a, b, near = re.split(r"[|>]", step)
            frontier = shapely.line_merge(land[a].boundary & land[b].boundary)
            ends = shapely.get_coordinates(frontier.boundary)
            line.append(ends[np.linalg.norm(ends - points(near), axis=1).argmin()])
        elif step[0] == "H":
            line.append((float(step[2:]), line[-1][1]))
        elif step[0] == "V":
            line.append((line[-1][0], float(step[2:])))
        else:
            line.append(points(step)[0])
    return shapely.LineString(line)


def add_sea(drawing: Drawing, land: Areas) -> Areas:
    """The land, with the sea around it."""
    width = drawing.size[0]
    shifts = (-width, 0, width) if drawing.wrap else (0,)
    solid = shapely.union_all(list(land.values()))
    # Only the wet part of a line is kept, so no line leaves a node inside a territory.
    boxes = {name: translate(BOX, *points(at)[0]) for name, at in drawing.boxes.items()}
    inland = shapely.union_all([solid, *boxes.values()]).buffer(-1)
    lines = [_trace(path, land) - inland for path in drawing.lines]
    land = land | boxes
    copies = [translate(shape, dx) for shape in (*land.values(), *lines) for dx in shifts]
    faces = Faces([drawing.frame, *(copy for copy in copies if not copy.is_empty)])
    shapes, owners = faces.shapes, faces.owners
    for name, shape in land.items():
        faces.claim(name, faces.within(shape))
    for name, seeds in drawing.sea.items():
        for x, y in points(seeds):
            face = int(shapely.contains_xy(shapes, x, y).argmax())
            if owners[face] not in ("", name):
                raise LeakError(f"The seed of {name} lies in {owners[face]}.")
            owners[face] = name

    # Lakes, fenced-off coves and crumbs of land join the neighbour they share most edge with.
    sizes = shapely.area(shapes)
    owners[sizes < drawing.smallest_island / 2] = ""
    tree = shapely.STRtree(shapes)

    def spare(which: Grid) -> Iterator[int]:
        """The faces of which no copy has an owner."""
        for face in np.flatnonzero(which):
            spots = [translate(shapes[face].point_on_surface(), dx) for dx in shifts]
            if not any(owners[tree.query(spots, "within")[1]]):
                yield int(face)

    for face in spare((owners == "") & (sizes < drawing.largest_lake)):
        near = [other for other in tree.query(shapes[face], "touches") if owners[other]]
        if near and solid.distance(shapes[face]) < 1:
            shared = [(shapes[face] & shapes[other]).length for other in near]
            owners[face] = owners[near[int(np.argmax(shared))]]

    # The water that is left is outside the game. Of its copies, the one on the board is kept.
    for face in spare(owners == ""):
        if 0 <= shapes[face].centroid.x < width:
            owners[face] = "scenery-sea"
    return faces.dissolve()
