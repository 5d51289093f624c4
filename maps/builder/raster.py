"""The board as a grid of cells, each belonging to one area."""

from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from maps.shapes import Shapes

CELL = 2  # board pixels

Grid = NDArray[Any]


class Sides:
    """Every straight side of every area, from which grids of any fineness are quickly made."""

    def __init__(self, shapes: Shapes) -> None:
        self.shapes = shapes
        rings = [
            (np.fromiter(chain.from_iterable(ring), float).reshape(-1, 2), number, bool(hole))
            for number, area in enumerate(shapes.features)
            for polygon in area.polygons
            for hole, ring in enumerate(polygon)
        ]
        self.areas = np.zeros(len(shapes.features))
        weights = []
        for ring, number, hole in rings:
            area = (ring[:-1, 0] @ ring[1:, 1] - ring[1:, 0] @ ring[:-1, 1]) / 2
            self.areas[number] += -abs(area) if hole else abs(area)
            weights.append(np.full(len(ring) - 1, number * (1 if (area < 0) != hole else -1)))
        self._weights = np.concatenate(weights)
        self._starts = np.concatenate([ring[:-1] for ring, *_ in rings])
        self._ends = np.concatenate([ring[1:] for ring, *_ in rings])

    def cells(self, cell: float) -> Grid:
        """Along a row, each side adds the number of the area that it opens, or takes it away."""
        width, height = (max(int(side // cell), 1) for side in self.shapes.size)
        # Off the centre a little, so that no sample falls on a ruled line.
        (x0, y0), (x1, y1) = ((ends / cell - 0.5103).T for ends in (self._starts, self._ends))
        first, last = (np.ceil(y).clip(0, height).astype(int) for y in np.sort([y0, y1], 0))
        counts = last - first
        side = np.repeat(np.arange(len(counts)), counts)
        rows = np.arange(len(side)) + np.repeat(last - counts.cumsum(), counts)
        x0, y0, x1, y1 = x0[side], y0[side], x1[side], y1[side]
        xs = x0 + (rows - y0) * (x1 - x0) / (y1 - y0)
        weights = (self._weights[side] * np.sign(y1 - y0)).astype(np.int16)
        steps = np.zeros((height, width + 1), np.int16)
        for shift in self.shapes.shifts:
            np.add.at(steps, (rows, np.ceil(xs + shift / cell).clip(0, width).astype(int)), weights)
        numbers = steps[:, :-1].cumsum(1, np.int16)
        return numbers.clip(0, len(self.areas) - 1)


class Raster:
    def __init__(self, shapes: Shapes) -> None:
        self.areas = {area.id: area for area in shapes.features}
        self.numbers = {name: number for number, name in enumerate(self.areas)}
        self.cells = Sides(shapes).cells(CELL)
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
