"""Reading a shapes.geojson as any drawing program may have written it."""

import re
from codecs import BOM_UTF8
from math import cos, radians
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct

from maps.shapes import MAX_AREAS, MAX_POINTS, SIDES, Ring
from rules.files.boards.facts import Written
from rules.files.document import Mistake, Node
from rules.files.names import folded
from rules.files.reading import Mistakes, Reader

FAR = 2 * SIDES[-1]
LONG_SIDE = 3_600  # of a board that is drawn in degrees and states no size

Areas = dict[str, list[list[Ring]]]  # each one's polygons


class _File(Struct):
    features: list[Raw]
    size: tuple[int, int] | None = None
    wrap: bool = False


class _Geometry(Struct):
    type: str
    coordinates: Raw


class _Feature(Struct):
    geometry: _Geometry
    id: str | int | None = None
    properties: dict[str, Any] | None = None


class Outlines(NamedTuple):
    areas: Areas
    size: tuple[int, int]
    wrap: bool


def read_outlines(data: bytes, file: str, written: Written) -> Outlines:
    """Raises Mistakes."""
    data = data.removeprefix(BOM_UTF8)
    try:
        whole = msgspec.json.decode(data, type=_File)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        byte = re.search(r"\(byte (\d+)\)", str(error))
        node = Node(file, 1 + data.count(b"\n", 0, int(byte[1]) if byte else 0), None)
        reason = f"This is not a GeoJSON collection of features: {error}."
        raise Mistakes([Mistake(node, reason)]) from None
    reader, top = Reader(), Node(file, 1, None)
    if len(whole.features) > MAX_AREAS:
        raise Mistakes([Mistake(top, f"A board may have at most {MAX_AREAS:,} features.")])
    areas: Areas = {}
    place, line, points = 0, 1, 0
    for raw in whole.features:
        start = data.index(raw, place)
        place, line = start, line + data.count(b"\n", place, start)
        with reader.noting():
            id, polygons = _feature(raw, node := Node(file, line, None), written)
            areas.setdefault(id, []).extend(polygons)
            points += sum(len(ring) for polygon in polygons for ring in polygon)
        if points > MAX_POINTS:
            raise Mistakes([Mistake(node, f"A board may have at most {MAX_POINTS:,} points.")])
    reader.finish()
    for id in written.board.spaces:
        if id not in areas:
            reader.note(Mistake(written.nodes[id], f"{id} has no outline in shapes.geojson."))
    reader.finish()
    stated, (_, north, east, south) = written.size or whole.size, _bounds(areas)
    if (max(-north, south) <= 90) != written.degrees:
        reason = (
            "With `degrees: true`, points are longitude and latitude, but these pass the poles."
            if written.degrees
            else "These points are not pixels. If they are longitude and latitude, "
            "put `degrees: true` in board.yaml."
        )
        raise Mistakes([Mistake(top, reason)])
    if written.degrees:
        areas, stated = _in_pixels(areas, stated)
    elif min(east, south) <= 0:
        reason = "The outlines lie off the board: x counts right from its top left, and y down."
        raise Mistakes([Mistake(top, reason)])
    size = stated or (round(east), round(south))
    if not all(side in SIDES for side in size):
        limits = f"from {SIDES[0]} to {SIDES[-1]:,} pixels, not {size[0]:,} × {size[1]:,}"
        raise Mistakes([Mistake(top, f"A board's sides are {limits}.")])
    return Outlines(areas, size, whole.wrap if written.wrap is None else written.wrap)


def _bounds(areas: Areas) -> tuple[float, float, float, float]:
    shells = [rings[0] for polygons in areas.values() for rings in polygons]
    xs, ys = ([point[axis] for shell in shells for point in shell] for axis in (0, 1))
    return min(xs), min(ys), max(xs), max(ys)


def _in_pixels(areas: Areas, size: tuple[int, int] | None) -> tuple[Areas, tuple[int, int]]:
    """North is up, and they fill the board. With no size, its middle latitude is true to scale."""
    west, south, east, north = _bounds(areas)
    wide, tall = east - west or 1, north - south or 1
    true = wide * cos(radians(north + south) / 2)
    scale = LONG_SIDE / max(true, tall)
    width, height = size or (round(true * scale), round(tall * scale))

    def placed(ring: Ring) -> Ring:
        return [((x - west) / wide * width, (north - y) / tall * height) for x, y in ring]

    moved = {id: [list(map(placed, rings)) for rings in parts] for id, parts in areas.items()}
    return moved, (width, height)


def _feature(raw: Raw, node: Node, written: Written) -> tuple[str, list[list[Ring]]]:
    try:
        feature = msgspec.json.decode(raw, type=_Feature)
        kind, coordinates = folded(feature.geometry.type), feature.geometry.coordinates
        if kind not in ("polygon", "multipolygon"):
            raise Mistake(node, "An outline is a Polygon or a MultiPolygon.")
        listed = bytes(coordinates) if kind == "multipolygon" else b"[%b]" % coordinates
        drawn = msgspec.json.decode(listed, type=list[list[list[list[float]]]])
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Mistake(node, f"This is not a GeoJSON feature with an outline: {error}.") from None
    rings = [ring for polygon in drawn for ring in polygon]
    if not (drawn and all(drawn)) or any(len(r) < 3 or min(map(len, r)) < 2 for r in rings):
        raise Mistake(node, "An outline needs at least three points, each an x and a y.")
    if any(abs(p[0]) > FAR or abs(p[1]) > FAR for ring in rings for p in ring):
        raise Mistake(node, "This outline lies far outside the board.")
    polygons = [[[(p[0], p[1]) for p in ring] for ring in polygon] for polygon in drawn]
    properties = {folded(key): value for key, value in (feature.properties or {}).items()}
    given = (feature.id, properties.get("id"), properties.get("name"))
    if not (names := [node._replace(value=str(name)) for name in given if name is not None]):
        raise Mistake(node, "This outline needs the `id` or the `name` of its space.")
    for name in names:
        if id := written.names.get(name):
            return id, polygons
        if scenery := re.match(r"scenery[-_ ]?(land|sea|ice|gap)(.*)", str(name.value).lower()):
            return f"scenery-{scenery[1]}{scenery[2]}", polygons
    return written.names.find(names[-1]), polygons
