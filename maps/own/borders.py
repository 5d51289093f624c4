"""The borders that a board's shapes imply, and what is odd about them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

import shapely
from msgspec.structs import replace
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from maps.geometry import shared_lines
from maps.own.tidy import is_scenery, mended
from maps.shapes import CORNER, GAP, Point, Shapes
from maps.topology import Board

Pair = tuple[str, str]  # of ids, sorted


class Flaw(NamedTuple):
    """It does not keep a board from being played."""

    kind: Literal["gap", "overlap", "unreachable"]
    spaces: tuple[str, ...]
    at: Point
    text: str


def touching(shapes: Shapes, tolerance: float = 0) -> set[Pair]:
    """The spaces that share a line. Corners drawn by hand may run together for a little way."""
    return {
        pair
        for pair, lines in shared_lines(shapes).items()
        if not any(map(is_scenery, pair))
        and max(line.length for line in lines) > max(CORNER, 2 * tolerance)
    }


def borders_of(board: Board) -> set[Pair]:
    return {(a, b) for a, space in board.spaces.items() for b in space.borders if a < b}


def with_borders(board: Board, pairs: Iterable[Pair]) -> Board:
    """The board with these borders and no others."""
    near: dict[str, set[str]] = {id: set() for id in board.spaces}
    for a, b in pairs:
        near[a].add(b)
        near[b].add(a)
    spaces = {id: replace(s, borders=tuple(sorted(near[id]))) for id, s in board.spaces.items()}
    return replace(board, spaces=spaces)


def _place(at: Point) -> str:
    return f"at {at[0]:.0f}, {at[1]:.0f}"


def flaws(board: Board, shapes: Shapes) -> Iterator[Flaw]:
    """Gaps, and spaces that can't be reached from the largest part of the board."""
    anchors = {area.id: area.properties.anchor for area in shapes.features}
    for id, at in anchors.items():
        if id.startswith(GAP):
            yield Flaw("gap", (), at, f"No space covers the gap {_place(at)}.")
    near = {id: set(space.borders) for id, space in board.spaces.items()}
    for a, b in (link.between for link in board.links):
        near[a].add(b)
        near[b].add(a)
    parts: list[list[str]] = []
    seen: set[str] = set()
    for start in near:
        if start not in seen:
            parts.append(part := [start])
            seen.add(start)
            for id in part:  # grows as it is read
                part += sorted(near[id] - seen)
                seen |= near[id]
    closed = set(board.groups.get("impassable", ()))  # nobody is meant to reach these
    for part in sorted(parts, key=len, reverse=True)[1:]:
        if closed.issuperset(part):
            continue
        at, more = anchors[part[0]], f" and {len(part) - 1} more" * (len(part) > 1)
        name = board.spaces[part[0]].name
        text = f"{name}{more}, {_place(at)}, can't be reached from the rest of the board."
        yield Flaw("unreachable", tuple(part), at, text)


def overlaps(
    board: Board, areas: Mapping[str, BaseGeometry], shifts: Iterable[int], tolerance: float
) -> Iterator[Flaw]:
    """Where outlines, before they are tidied, share more than a sliver. Land may lie on sea."""
    drawn = {id: mended(shape) for id, shape in areas.items() if id in board.spaces}
    ids, tree = list(drawn), shapely.STRtree(list(drawn.values()))
    for a, dx in ((a, dx) for dx in shifts for a in ids):
        shape = translate(drawn[a], dx) if dx else drawn[a]
        for b in (ids[index] for index in sorted(tree.query(shape))):
            one, other = board.spaces[a], board.spaces[b]
            if a < b and one.sea == other.sea:
                both = (shape & drawn[b]).buffer(-max(tolerance, 0.25), quad_segs=1)
                if not both.is_empty:
                    spot = both.point_on_surface()
                    text = f"{one.name} and {other.name} overlap {_place((spot.x, spot.y))}."
                    yield Flaw("overlap", (a, b), (spot.x, spot.y), text)
