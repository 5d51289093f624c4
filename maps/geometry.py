"""A board's shapes as shapely geometry, and whether they agree with its borders."""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import chain, pairwise
from math import dist
from typing import Any

import msgspec
import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from maps.shapes import Ring, Shapes
from maps.topology import Board

SNAP = 1 / 16  # a power of two, so shifting by the board's width is exact


def polygons(geometry: BaseGeometry) -> list[shapely.Polygon]:
    if isinstance(geometry, shapely.Polygon):
        return [] if geometry.is_empty else [geometry]
    return [each for part in getattr(geometry, "geoms", ()) for each in polygons(part)]


def _feature(name: str, kind: str, shape: BaseGeometry) -> dict[str, Any]:
    parts = polygons(shapely.orient_polygons(shape))
    within = max(
        shape.area**0.5 / 60, 0.5
    )  # a long sea has no one middle, and a fine search is slow
    centre, edge = shapely.maximum_inscribed_circle(shapely.MultiPolygon(parts), within).coords
    anchor, radius = [round(side) for side in centre], round(dist(centre, edge))
    rings = [[shapely.get_coordinates(r).tolist() for r in shapely.get_rings(p)] for p in parts]
    geometry = ("MultiPolygon", rings) if len(rings) > 1 else ("Polygon", rings[0])
    return {
        "id": name,
        "properties": {"kind": kind, "anchor": anchor, "radius": radius},
        "geometry": {"type": geometry[0], "coordinates": geometry[1]},
    }


def gathered(
    areas: Mapping[str, BaseGeometry], kinds: Mapping[str, str], size: tuple[int, int], wrap: bool
) -> Shapes:
    features = [_feature(name, kinds[name], shape) for name, shape in areas.items()]
    return msgspec.convert({"size": size, "wrap": wrap, "features": features}, Shapes)


def from_rings(parts: list[list[Ring]]) -> BaseGeometry:
    """Each polygon's outer ring comes first."""
    drawn = []
    for rings in parts:
        shell, *holes = (np.fromiter(chain.from_iterable(r), float).reshape(-1, 2) for r in rings)
        drawn.append(shapely.Polygon(shell, holes))
    return shapely.MultiPolygon(drawn)


def outlines(shapes: Shapes) -> dict[str, BaseGeometry]:
    return {area.id: from_rings(area.polygons) for area in shapes.features}


def straights(areas: Sequence[BaseGeometry]) -> tuple[NDArray[Any], NDArray[Any]]:
    """The two ends of every straight side, and the number of the area that each belongs to."""
    parts, owners = shapely.get_parts(np.array(areas, object), return_index=True)
    rings, part = shapely.get_rings(parts, return_index=True)
    points, ring = shapely.get_coordinates(rings, return_index=True)
    (starts,) = np.nonzero((ring[:-1] == ring[1:]) & (points[:-1] != points[1:]).any(1))
    return np.stack([points[starts], points[starts + 1]], 1), owners[part[ring[starts]]]


def shared_lines(
    shapes: Shapes, settled: Container[str] = ()
) -> dict[tuple[str, str], list[shapely.LineString]]:
    """The lines along which two areas touch, by their sorted ids. A corner is no line.

    Those between two `settled` areas are left out.
    """
    names, areas = zip(*sorted(outlines(shapes).items()), strict=True)
    sides, owners = straights(areas)
    # Neighbours mostly match corner for corner, so sorting their sides pairs them off.
    ends = np.sort(sides[..., 0] + 1j * sides[..., 1], 1)
    order = np.lexsort((ends[:, 1], ends[:, 0]))
    alike = (ends[order[:-1]] == ends[order[1:]]).all(1)
    first, second = order[:-1][alike], order[1:][alike]
    across = np.full(len(sides), -1)
    across[first] = owners[second]
    pieces: dict[tuple[int, int], list[Any]] = defaultdict(list)
    runs_on = (sides[:-1, 1] == sides[1:, 0]).all(1) & (np.diff([owners, across]) == 0).all(0)
    for start, end in pairwise([0, *(np.flatnonzero(~runs_on) + 1).tolist(), len(sides)]):
        if across[start] >= 0:
            run = np.concatenate([sides[start, :1], sides[start:end, 1]])
            pieces[owners[start], across[start]].append(shapely.linestrings(run))
    # The rest lie on the seam or the frame, or pass a corner that only the neighbour has.
    rest = np.delete(np.arange(len(sides)), np.concatenate([first, second]))
    tree = shapely.STRtree(np.asarray(shapely.linestrings(sides[rest])))
    for dx in shapes.shifts:
        moved = shapely.linestrings(sides[rest] + np.array([dx, 0]))
        theirs, ours = tree.query(moved, "intersects")
        contacts = shapely.intersection(tree.geometries[ours], moved[theirs])
        for contact, a, b in zip(contacts, owners[rest[ours]], owners[rest[theirs]], strict=True):
            if isinstance(contact, shapely.LineString):
                pieces[a, b].append(contact)
    pairs = [
        (a, b)
        for a, b in sorted(pieces)
        if a < b and not (names[a] in settled and names[b] in settled)
    ]
    merged = shapely.line_merge([shapely.multilinestrings(pieces[pair]) for pair in pairs])
    shared: dict[tuple[str, str], list[shapely.LineString]] = defaultdict(list)
    for line, number in zip(*shapely.get_parts(merged, return_index=True), strict=True):
        a, b = pairs[number]
        shared[names[a], names[b]].append(line)
    return dict(shared)


def mismatches(board: Board, shapes: Shapes, shortest_border: float = 0) -> Iterator[str]:
    """Every way in which the shapes disagree with the board or fail to cover it."""
    drawn = {area.id for area in shapes.features if area.properties.kind != "scenery"}
    for name in sorted(drawn ^ board.spaces.keys()):
        yield f"{name}: {'not on the board' if name in drawn else 'has no polygon'}"

    areas = outlines(shapes).values()
    copies = [translate(area, dx) for area in areas for dx in shapes.shifts]
    if not (shapely.is_valid(copies).all() and shapely.coverage_is_valid(copies)):
        yield "the polygons overlap or their edges do not match"
        return
    width, height = shapes.size
    if abs(gap := width * height - sum(area.area for area in areas)) > 0.01:
        hole = shapely.box(0, 0, width, height) - shapely.union_all(copies)
        yield f"{gap:.2f} square pixels are not covered, such as {hole.point_on_surface()}"

    contact = {
        pair: sum(line.length for line in lines)
        for pair, lines in shared_lines(shapes).items()
        if drawn.issuperset(pair)
    }
    borders = {(a, b) for a, space in board.spaces.items() for b in space.borders if a < b}
    canals = {tuple(sorted(canal.between)) for canal in board.canals.values()}
    for a, b in sorted(borders | contact.keys()):
        length = contact.get((a, b), 0)
        if (a, b) not in borders:
            yield f"{a} / {b}: touch for {length:.1f} px but do not border"
        elif not length:
            yield f"{a} / {b}: border but do not touch"
        elif length < shortest_border and (a, b) not in canals:
            yield f"{a} / {b}: a border of {length:.1f} px is too short to see"
