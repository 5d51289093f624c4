"""Outlines that cross so often that tidying them would take minutes and gigabytes."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from maps.builder.raster import Grid
from maps.geometry import straights

SPARE_CROSSINGS = 20_000  # beyond one for each point
SPARE_PAIRS, PAIRS_A_SIDE = 2_000_000, 50  # of sides that come near enough to be compared
AT_ONCE = 10_000_000  # pairs, at worst
TANGLED = f"The outlines cross or lie on one another more than {SPARE_CROSSINGS:,} times."


def tangled(areas: Sequence[BaseGeometry]) -> bool:
    sides, _ = straights(areas)
    lines = np.asarray(shapely.linestrings(sides))
    tree, step = shapely.STRtree(lines), AT_ONCE // (len(sides) + 1) + 1
    crossings, pairs = SPARE_CROSSINGS + len(sides), SPARE_PAIRS + PAIRS_A_SIDE * len(sides)
    for start in range(0, len(sides), step):
        some, others = tree.query(lines[start : start + step])
        if (pairs := pairs - len(some)) < 0:
            return True
        once = some + start < others
        one, other = sides[some[once] + start], sides[others[once]]
        if (crossings := crossings - (_parts(one, other) & _parts(other, one)).sum()) < 0:
            return True
    return False


def _parts(lines: Grid, sides: Grid) -> Grid:
    """Whether each line, if it ran on, would pass between the ends of its side."""
    way, ends = lines[:, 1:] - lines[:, :1], sides - lines[:, :1]
    hands = way[..., 0] * ends[..., 1] - way[..., 1] * ends[..., 0]
    parted: Grid = hands[:, 0] * hands[:, 1] < 0
    return parted
