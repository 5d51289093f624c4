"""Cutting an area along a line, and joining two. Neighbours keep matching corner for corner."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from maps.editing.facts import CannotEdit
from maps.geometry import SNAP, polygons
from maps.shapes import Point

NEAR = 0.75 * SNAP  # a corner that is put on the grid moves by less
HAIR = 0.01
SMALLEST = 40  # square pixels
OVERSHOOT = 0.5


class Cut(NamedTuple):
    kept: BaseGeometry  # the larger side
    parted: BaseGeometry
    line: BaseGeometry  # between them; empty if they are islands
    corners: BaseGeometry  # where it meets the old outline


def nearest_copy(shape: BaseGeometry, to: BaseGeometry, width: int) -> BaseGeometry:
    """`width` is the board's if it wraps, and else 0."""
    if not width:
        return shape
    turns = round((to.envelope.centroid.x - shape.envelope.centroid.x) / width)
    copies = (translate(shape, (turns + more) * width) for more in (0, -1, 1))
    return min(copies, key=lambda copy: copy.envelope.distance(to.envelope))


def stroke(path: Sequence[Point]) -> shapely.LineString:
    points = [(round(x / SNAP) * SNAP, round(y / SNAP) * SNAP) for x, y in path]
    if len(set(points)) < 2:
        raise CannotEdit("Draw a line across the space.")
    return shapely.remove_repeated_points(shapely.LineString(points))


def cut(area: BaseGeometry, line: shapely.LineString) -> Cut:
    """A line that stops short runs on to the edge. A loop cuts out what it encloses."""
    loops = polygons(shapely.polygonize([shapely.node(line)]))
    if loops and (loop := max(loops, key=lambda each: each.area)).area >= SMALLEST:
        line = stroke(shapely.get_coordinates(loop.exterior).tolist())
    else:
        line = _run_on(area, _run_on(area, line).reverse())
    crossings = shapely.get_coordinates(line & area.boundary)
    corners = shapely.MultiPoint((crossings / SNAP).round() * SNAP)
    if len(crossings):
        area, line = (
            with_corners(area, corners),
            shapely.LineString(with_corners(line, corners).coords),
        )
    faces = polygons(shapely.polygonize([area.boundary | line]))
    pieces = [face for face in faces if area.contains(face.point_on_surface())]
    sides = [shapely.union_all(side) for side in _sides(pieces, line)]
    parted, kept = sorted(sides, key=lambda side: side.area)
    if parted.is_empty:
        raise CannotEdit("Draw the line right across the space, or between its islands.")
    if parted.area < SMALLEST:
        raise CannotEdit("That would cut off too little to see.")
    return Cut(kept, parted, kept.boundary & parted.boundary, corners)


def with_corners(area: BaseGeometry, corners: BaseGeometry) -> BaseGeometry:
    snapped = shapely.snap(area, corners, NEAR)
    return snapped if snapped.is_valid else area


def _run_on(area: BaseGeometry, line: shapely.LineString) -> shapely.LineString:
    end = shapely.Point(line.coords[-1])
    if not area.intersects(end):
        return line
    back = line.interpolate(-min(20, line.length))  # a hand wavers as it stops
    if not (step := end.distance(back)):
        return line
    dx, dy = (end.x - back.x) / step, (end.y - back.y) / step
    far = area.envelope.length
    ray = shapely.LineString([(end.x, end.y), (end.x + dx * far, end.y + dy * far)])
    # Past any island in a zone, or the two sides would still be one.
    shore = next(part for part in polygons(area) if part.intersects(end)).exterior
    reach = end.distance(ray & shore) + OVERSHOOT
    return stroke(
        [*shapely.get_coordinates(line).tolist(), (end.x + dx * reach, end.y + dy * reach)]
    )


def _sides(pieces: list[shapely.Polygon], line: shapely.LineString) -> list[list[BaseGeometry]]:
    """Those on each side of the line. An island goes with the nearest piece that was cut."""
    if line.is_closed:
        loop = shapely.Polygon(line)
        hands = [loop.contains(piece.point_on_surface()) for piece in pieces]
    else:
        votes = [_leaning(piece, line) for piece in pieces]
        severed = [(piece, vote > 0) for piece, vote in zip(pieces, votes, strict=True) if vote]
        parts = len({hand for _, hand in severed}) > 1
        hands = [
            vote > 0
            if vote
            else min(severed, key=lambda each: each[0].distance(piece))[1]
            if parts
            else _on_left(line, piece.point_on_surface())
            for piece, vote in zip(pieces, votes, strict=True)
        ]
    return [
        [p for p, hand in zip(pieces, hands, strict=True) if hand == side] for side in (True, False)
    ]


def _leaning(piece: shapely.Polygon, line: shapely.LineString) -> float:
    """How much more of the line has the piece on its left than on its right."""
    total = 0.0
    for a, b in _segments(shapely.get_parts(piece.boundary & line)):
        middle = shapely.Point((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)
        step = HAIR / dist(a, b)
        dx, dy = (a[1] - b[1]) * step, (b[0] - a[0]) * step
        for beside in (translate(middle, dx, dy), translate(middle, -dx, -dy)):
            if piece.contains(beside):
                total += dist(a, b) * (1 if _on_left(line, beside) else -1)
    return total


def _segments(lines: Iterable[BaseGeometry]) -> Iterator[tuple[Point, Point]]:
    for line in lines:
        yield from ((a, b) for a, b in pairwise(shapely.get_coordinates(line).tolist()) if a != b)


def _on_left(line: shapely.LineString, point: shapely.Point) -> bool:
    along = line.project(point)
    a, b = line.interpolate(max(along - HAIR, 0)), line.interpolate(along + HAIR)
    return (b.x - a.x) * (point.y - a.y) > (b.y - a.y) * (point.x - a.x)
