"""Splitting and merging on a whole board. Areas that an edit does not touch stay as they are."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import shapely
from msgspec.structs import replace
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from maps.editing import facts
from maps.editing.cuts import NEAR, Cut, cut, nearest_copy, stroke, with_corners
from maps.editing.facts import CannotEdit
from maps.geometry import gathered, outlines, polygons
from maps.shapes import CORNER, MAX_POINTS, MAX_SPACES, Point, Ring, Shapes, shapes_of, with_shapes
from maps.topology import Board, Own

STARTED_IN = 0.25  # the weight of a space that a line ends in, against one that it crosses


class Ground(NamedTuple):
    shapes: Shapes
    areas: Mapping[str, BaseGeometry]

    @property
    def period(self) -> int:
        return self.shapes.size[0] * self.shapes.wrap


def ground_of(board: Board) -> Ground:
    return _ground("" if board.own else board.id, board.own)


@lru_cache(maxsize=2)
def _ground(id: str, own: Own | None) -> Ground:
    shapes = shapes_of(Board(id, "", {}, {}, {}, own=own))
    return Ground(shapes, outlines(shapes))


def plan_split(board: Board, path: Sequence[Point], chosen: str | None = None) -> tuple[str, Cut]:
    """The space that a line is meant for, and its halves.

    That is `chosen` if the line parts it, or else the one that holds most of the line.
    """
    ground, drawn = ground_of(board), stroke(path)
    lines: dict[str, shapely.LineString] = {}
    weights: dict[str, float] = {}
    for id in board.spaces:
        area = ground.areas[id]
        line = nearest_copy(drawn, area, ground.period)
        assert isinstance(line, shapely.LineString)
        if line.intersects(area.convex_hull if id == chosen else area):
            lines[id] = line
            weight = STARTED_IN if area.intersects(line.boundary) else 1
            weights[id] = (line & area).length * weight
    if chosen in lines and (line := lines[chosen]).is_simple:
        area = ground.areas[chosen]
        if not area.intersects(line.boundary):
            try:
                return chosen, cut(area, line)
            except CannotEdit:
                pass
    if not lines:
        raise CannotEdit("Draw the line across a space.")
    space = max(weights, key=weights.__getitem__)
    return space, cut(ground.areas[space], lines[space])


def rings(shape: BaseGeometry) -> list[Ring]:
    return [shapely.get_coordinates(r).tolist() for r in shapely.get_rings(polygons(shape))]


def bearing(halves: Cut) -> str:
    """Where the smaller half lies."""
    kept, parted = halves.kept.centroid, halves.parted.centroid
    dx, dy = parted.x - kept.x, parted.y - kept.y
    if abs(dx) > abs(dy):
        return "East" if dx > 0 else "West"
    return "South" if dy > 0 else "North"


def split(board: Board, old: str, halves: Cut, new: str, name: str) -> Board:
    if len(board.spaces) >= MAX_SPACES:
        raise CannotEdit(f"A board may have at most {MAX_SPACES:,} spaces.")
    ground = ground_of(board)
    parts = {old: halves.kept, new: halves.parted}
    changed = dict(parts)
    for id, area in ground.areas.items():
        for dx in ground.shapes.shifts if id != old else ():
            if shapely.dwithin(area, corners := translate(halves.corners, dx), NEAR):
                changed[id] = with_corners(changed.get(id, area), corners)
    copies = [translate(area, dx) for area in changed.values() for dx in ground.shapes.shifts]
    if not shapely.coverage_is_valid(copies):
        raise CannotEdit("The line runs too close along a border. Draw it a little way off.")

    areas = {**ground.areas, **changed}
    near: dict[str, set[str]] = {old: set(), new: set()}
    for other in board.spaces[old].borders:
        touched = [half for half in parts if _touch(parts[half], areas[other], ground)]
        for half in touched or [min(parts, key=lambda h: _apart(parts[h], areas[other], ground))]:
            near[half].add(other)
    if _touch(halves.kept, halves.parted, ground):
        near[old].add(new)
        near[new].add(old)
    share = halves.parted.area / (halves.parted.area + halves.kept.area)
    return _redrawn(facts.split(board, old, new, name, share, near), ground, changed)


def merge(board: Board, kept: str, gone: str) -> Board:
    merged, ground = facts.merge(board, kept, gone), ground_of(board)
    one, other = ground.areas[kept], ground.areas[gone]
    copies = (translate(other, dx) for dx in ground.shapes.shifts)
    whole = one | min(copies, key=one.distance)
    return _redrawn(merged, ground, {kept: whole}, gone)


def touch(board: Board, a: str, b: str) -> bool:
    ground = ground_of(board)
    return _touch(ground.areas[a], ground.areas[b], ground)


def nearest_land(board: Board, a: str, b: str) -> str:
    ground = ground_of(board)
    land = (id for id, space in board.spaces.items() if not space.sea)
    coasts = [id for id in land if {a, b} & {*board.spaces[id].borders}]
    if not coasts:
        raise CannotEdit("A canal needs a coast: neither zone has one.")
    areas = ground.areas
    return min(coasts, key=lambda id: sum(_apart(areas[id], areas[z], ground) for z in (a, b)))


def _touch(one: BaseGeometry, other: BaseGeometry, ground: Ground) -> bool:
    edge, shifts = one.boundary, ground.shapes.shifts
    return sum((translate(edge, dx) & other.boundary).length for dx in shifts) > CORNER


def _apart(one: BaseGeometry, other: BaseGeometry, ground: Ground) -> float:
    return min(translate(one, dx).distance(other) for dx in ground.shapes.shifts)


def _redrawn(
    board: Board, ground: Ground, changed: Mapping[str, BaseGeometry], gone: str = ""
) -> Board:
    shapes, (width, _) = ground.shapes, ground.shapes.size
    if shapely.get_num_coordinates([*{**ground.areas, **changed}.values()]).sum() > MAX_POINTS:
        raise CannotEdit(f"A board may have at most {MAX_POINTS:,} points.")
    features = {area.id: area for area in shapes.features if area.id != gone}
    kinds = {id: area.properties.kind for id, area in features.items()}
    kinds |= {id: "sea" if space.sea else "land" for id, space in board.spaces.items()}
    # Half of a space that overhangs the seam may lie wholly beyond it.
    placed = {
        id: translate(area, -(area.centroid.x // width) * ground.period)
        for id, area in changed.items()
    }
    features |= {a.id: a for a in gathered(placed, kinds, shapes.size, shapes.wrap).features}
    return with_shapes(board, replace(shapes, features=list(features.values())))
