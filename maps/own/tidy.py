"""From outlines as people draw them to shapes that cover the board exactly once."""

from collections.abc import Container, Iterable, Mapping
from typing import Any

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from maps.geometry import SNAP, gathered, polygons
from maps.shapes import GAP, Shapes

TOLERANCE = 2.0  # board pixels, for outlines that are drawn by hand


def is_scenery(name: str) -> bool:
    return name.startswith("scenery-")


def mended(shape: BaseGeometry) -> BaseGeometry:
    """An outline may cross itself, and its parts may overlap."""
    if not shape.is_valid:
        shape = shapely.make_valid(shape, method="structure", keep_collapsed=False)
    return shapely.MultiPolygon(polygons(shape))


def tidy(
    areas: Mapping[str, BaseGeometry],
    sea: Container[str],
    size: tuple[int, int],
    wrap: bool,
    tolerance: float = TOLERANCE,
) -> Shapes:
    """Outlines within `tolerance` of each other are joined; with none, nothing is moved.

    Land lies over sea, and a smaller space over a larger. Ids that start with `scenery-land` or
    `scenery-sea` are no spaces. Wider gaps become scenery, and a space that is left with no
    ground is left out.
    """
    drawn = {
        name: _framed(mended(shape), size, wrap, tolerance)
        for name, shape in areas.items()
        if not name.startswith(GAP)
    }
    wet = {n for n in drawn if n in sea or (is_scenery(n) and not n.startswith("scenery-land"))}
    order = sorted(
        (name for name in drawn if not drawn[name].is_empty),
        key=lambda name: (name in wet, drawn[name].area),
    )
    with np.errstate(invalid="ignore"):
        cleaned = shapely.coverage_clean(
            [drawn[name] for name in order],
            gap_width=max(2 * tolerance, 4 * SNAP),
            snapping_distance=max(0.75 * tolerance, SNAP),
            merge_strategy="min_index",
        )
    # On a grid, so that moving a shape by the board's width is exact.
    cleaned = shapely.transform(cleaned, lambda points: (points / SNAP).round() * SNAP)
    found = {name: mended(shape) for name, shape in zip(order, cleaned, strict=True)}
    kept = {name: found[name] for name in drawn if name in found and not found[name].is_empty}
    kept |= {f"{GAP}@{n}": gap for n, gap in enumerate(uncovered(kept.values(), size))}
    if wrap:
        kept = {name: _rejoined(shape, size[0]) for name, shape in kept.items()}
    kinds = {n: "scenery" if is_scenery(n) else "sea" if n in sea else "land" for n in kept}
    return gathered(kept, kinds, size, wrap)


def uncovered(areas: Iterable[BaseGeometry], size: tuple[int, int]) -> list[shapely.Polygon]:
    """What is left of the board by areas that do not overlap, but for specks."""
    if (shapely.area(areas := list(areas)).sum()) > size[0] * size[1] - SNAP:
        return []
    gaps = polygons(shapely.box(0, 0, *size) - shapely.union_all(areas))
    return [gap for gap in gaps if gap.area >= 1]


def _framed(shape: BaseGeometry, size: tuple[int, int], wrap: bool, reach: float) -> BaseGeometry:
    """Cut at the board's edges, with what passes the seam brought round to the other side."""
    width, height = size
    left, top, right, bottom = shape.bounds
    if min(left, top, width - right, height - bottom) > reach:
        return shape

    def drawn_to_edges(points: Any) -> Any:
        points[abs(points) <= reach] = 0
        return np.where(abs(points - size) <= reach, size, points)

    shape, frame = mended(shapely.transform(shape, drawn_to_edges)), shapely.box(0, 0, *size)
    copies = (translate(shape, dx) & frame for dx in ((0, -width, width) if wrap else (0,)))
    return mended(shapely.MultiPolygon([part for copy in copies for part in polygons(copy)]))


def _rejoined(shape: BaseGeometry, width: int) -> BaseGeometry:
    """A space that lies across the seam is kept whole, overhanging the side it is most on."""
    left, _, right, _ = shape.bounds
    if left > 0 or right < width:
        return shape
    parts = polygons(shape)
    west = [part for part in parts if part.bounds[0] <= 0 and part.bounds[2] < width]
    east = [part for part in parts if part.bounds[0] > 0 and part.bounds[2] >= width]
    if not west or not east:  # it goes right round the world
        return shape
    lesser, dx = min((west, width), (east, -width), key=lambda way: shapely.area(way[0]).sum())
    return shapely.union_all([translate(part, dx * (part in lesser)) for part in parts])
