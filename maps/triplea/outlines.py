"""From TripleA's loose rings to shapes that meet exactly, with no overlaps."""

from collections.abc import Collection, Mapping

import numpy
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from maps.geometry import polygons
from maps.own.tangles import TANGLED, tangled
from maps.own.tidy import mended, tidy, uncovered
from maps.shapes import Shapes
from maps.triplea.drawing import Drawing, Ring
from maps.triplea.source import BadMap

STAIRS = 1.0  # rings follow pixels, and steps this small are smoothed away
GROWTH = 2.0  # neighbours are drawn a line's width apart, so each grows until they overlap
GAP = 14.0  # what is still uncovered and narrower than this joins a neighbour
CRUMB = 6.0  # square pixels
MARGIN = 4  # a ring that comes this near the edge of the map is meant to reach it

Piece = tuple[str, Polygon]


def outlines(
    drawing: Drawing, land: Collection[str], sea: Collection[str]
) -> dict[str, BaseGeometry]:
    """By name. Rings of no space get only what is left, and a name with nothing is left out."""
    frame = shapely.box(0, 0, *drawing.size)
    smooth = [
        (name, _smoothed(ring, drawing.size))
        for name, rings in drawing.rings.items()
        for ring in rings
        if len(ring) > 2
    ]
    if tangled([shape for _, shape in smooth]):
        raise BadMap(TANGLED)
    pieces = [(name, piece) for name, shape in smooth for piece in polygons(_grown(shape) & frame)]
    if not pieces:
        return {}
    # Rings have no holes: land lies on the sea, a lake on land, and the small on the large.
    ground = shapely.STRtree([piece for name, piece in pieces if name in land])

    def depth(entry: Piece) -> tuple[bool, bool, float]:
        name, piece = entry
        open_sea = name in sea and not len(ground.query(piece, "within"))
        return name not in land and name not in sea, open_sea, piece.area

    pieces = _cleaned(sorted(pieces, key=depth))
    largest = dict(sorted(pieces, key=lambda entry: entry[1].area))
    kept = [
        (name, piece)
        for name, piece in pieces
        if piece.area > CRUMB or piece is largest[name] or piece.intersects(frame.exterior)
    ]
    parts: dict[str, list[Polygon]] = {}
    for name, piece in _cleaned(kept):
        parts.setdefault(name, []).append(piece)
    return {name: shapely.union_all(each) for name, each in parts.items()}


def as_shapes(
    drawing: Drawing,
    drawn: Mapping[str, BaseGeometry],
    ids: Mapping[str, str],
    sea: Collection[str],
) -> Shapes:
    """A name with no id is scenery, and so is all that no ring covers: TripleA's lakes."""
    areas = {}
    for number, (name, shape) in enumerate(drawn.items()):
        kind = "sea" if name.endswith("Sea Zone") or name.startswith("Sea Zone") else "land"
        areas[ids.get(name, f"scenery-{kind}-{number}")] = shape
    whole = shapely.coverage_union_all(list(drawn.values()))  # they have been made to match
    areas["scenery-sea"] = shapely.MultiPolygon(uncovered([mended(whole)], drawing.size))
    return tidy(areas, sea, drawing.size, drawing.wrap, tolerance=0)


def _cleaned(pieces: list[Piece]) -> list[Piece]:
    """Where two overlap, the earlier wins."""
    names, shapes = zip(*pieces, strict=True)
    cleaned = shapely.coverage_clean(shapes, gap_width=GAP, merge_strategy="min_index")
    return [
        (n, piece) for n, shape in zip(names, cleaned, strict=True) for piece in polygons(shape)
    ]


def _smoothed(ring: Ring, size: tuple[int, int]) -> Polygon:
    points, edges = numpy.vstack([ring, ring[:1]]), numpy.array(size)
    points = numpy.where(points <= MARGIN, numpy.minimum(points, 0), points)
    points = numpy.where(points >= edges - MARGIN, numpy.maximum(points, edges), points)
    line = shapely.LineString(points).simplify(STAIRS, preserve_topology=False)
    corners = shapely.get_coordinates(line)
    return Polygon(corners if len(corners) > 3 else points)


def _grown(shape: Polygon) -> BaseGeometry:
    return mended(shape).buffer(GROWTH, join_style="mitre", mitre_limit=1.5)
