"""The board as a grid of cells, each belonging to one area."""

from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from maps.geometry import outlines
from maps.shapes import Shapes

CELL = 2  # board pixels

Grid = NDArray[Any]


class Raster:
    def __init__(self, shapes: Shapes) -> None:
        self.wrap = shapes.wrap
        self.areas = {area.id: area for area in shapes.features}
        self.numbers = {name: number for number, name in enumerate(self.areas)}
        width, height = (side // CELL for side in shapes.size)
        self.cells = np.zeros((height, width), np.int16)
        for name, outline in outlines(shapes).items():
            left, top, right, bottom = (int(side // CELL) for side in outline.bounds)
            ys, xs = np.mgrid[top : min(bottom + 1, height), left : right + 1]
            shapely.prepare(outline)
            # Off the centre a little, so that no sample falls on a ruled line.
            inside = shapely.contains_xy(outline, (xs + 0.51) * CELL, (ys + 0.51) * CELL)
            self.cells[ys[inside], xs[inside] % width] = self.numbers[name]
        self.dry: Grid = np.array([area.dry for area in shapes.features])[self.cells]
        self.sizes: Grid = np.bincount(self.cells.ravel(), minlength=len(self.areas))

    def window(self, grid: Grid, x: int, y: int, reach: int, outside: float) -> Grid:
        """The square of `grid` that reaches so many cells each way from x, y."""
        # The whole world is shown from seam to seam, so nothing is put across the seam either.
        square: Grid = np.full((2 * reach, 2 * reach), outside, grid.dtype)
        top, left = max(y - reach, 0), max(x - reach, 0)
        part = grid[top : y + reach, left : x + reach]
        square[top - y + reach :, left - x + reach :][: len(part), : part.shape[1]] = part
        return square
