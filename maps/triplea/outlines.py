"""From TripleA's loose rings to shapes that meet exactly, with no overlaps."""

from collections.abc import Collection, Iterable

import numpy
import shapely
from shapely import Polygon
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from maps.triplea.drawing import Drawing, Ring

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
    pieces = [
        (name, piece)
        for name, rings in drawing.rings.items()
        for ring in rings
        for piece in _polygons(_grown(ring, drawing.size) & frame)
    ]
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
    found = {name: shapely.union_all(each) for name, each in parts.items()}
    return _over_the_seam(found, drawing.size[0]) if drawing.wrap else found


def _cleaned(pieces: list[Piece]) -> list[Piece]:
    """Where two overlap, the earlier wins."""
    names, shapes = zip(*pieces, strict=True)
    cleaned = shapely.coverage_clean(shapes, gap_width=GAP, merge_strategy="min_index")
    return [
        (n, piece) for n, shape in zip(names, cleaned, strict=True) for piece in _polygons(shape)
    ]


def _polygons(shape: BaseGeometry) -> list[Polygon]:
    return [part for part in shapely.get_parts(shape) if isinstance(part, Polygon) and part.area]


def _grown(ring: Ring, size: tuple[int, int]) -> BaseGeometry:
    if len(ring) < 3:
        return Polygon()
    points, edges = numpy.array([*ring, ring[0]]), numpy.array(size)
    points = numpy.where(points <= MARGIN, numpy.minimum(points, 0), points)
    points = numpy.where(points >= edges - MARGIN, numpy.maximum(points, edges), points)
    line = shapely.LineString(points).simplify(STAIRS, preserve_topology=False)
    shape = Polygon(line.coords if len(line.coords) > 3 else points)
    valid = shapely.make_valid(shape, method="structure", keep_collapsed=False)
    return valid.buffer(GROWTH, join_style="mitre", mitre_limit=1.5)


def _over_the_seam(shapes: dict[str, BaseGeometry], width: int) -> dict[str, BaseGeometry]:
    """Both edges get the same vertices, and a space that the seam cuts is made whole."""
    points = shapely.get_coordinates(list(shapes.values()))
    heights = {y for x, y in points if x in (0, width)}
    stitches = shapely.MultiPoint([(x, y) for x in (0, width) for y in sorted(heights)])
    whole = dict(shapes)
    for name, shape in shapes.items():
        west, _, east, _ = shape.bounds
        if west == 0 or east == width:
            whole[name] = _gathered(_polygons(shapely.snap(shape, stitches, 1e-9)), width)
    return whole


def _gathered(parts: Iterable[Polygon], width: int) -> BaseGeometry:
    """Each part goes to whichever side of the seam is nearer the largest."""
    main = max(parts := list(parts), key=lambda part: part.area).centroid.x
    moved = [translate(p, round((main - p.centroid.x) / width) * width) for p in parts]
    return shapely.union_all(moved)
