"""The ground around one space: what lies under any box there, and what room is still free."""

from math import ceil, floor

import numpy as np

from maps.builder.raster import CELL, Grid, Raster
from maps.layout import Band
from maps.shapes import Point

SEARCH = 84  # how far from the anchor a name may go, in cells
STRIDE = 2
REACH = 210  # cells around the anchor that are looked at: enough for any block
STEPS = np.arange(-SEARCH, SEARCH, STRIDE)

Box = tuple[float, float, float, float]  # left, top, right, bottom, in screen pixels


def around(x: float, y: float, width: float, height: float) -> Box:
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def grown(box: Box, by: float) -> Box:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by


class Survey:
    """Boxes are measured from the space's anchor, in screen pixels at the band's scale."""

    def __init__(self, raster: Raster, band: Band, taken: Grid, space: str) -> None:
        self._raster, self._taken, self._number = raster, taken, raster.numbers[space]
        self._sea = not raster.areas[space].dry
        self.cell = band.scale * CELL
        x, y = raster.areas[space].properties.anchor
        self._x, self._y = int(x // CELL) % taken.shape[1], int(y // CELL)
        self._sums: dict[str, Grid] = {}
        self._shares: dict[object, Grid] = {}

    def look(self) -> None:
        """Take in the surroundings as they now are."""
        raster, at = self._raster, (self._x, self._y, REACH)
        cells, dry = raster.window(raster.cells, *at, -1), raster.window(raster.dry, *at, False)
        taken, own = raster.window(self._taken, *at, -2), cells == self._number
        layers = {
            "own": own,
            # Counters may hang over a coast, but on a like neighbour they would seem to be in it.
            "foreign": ~own & (dry != self._sea),
            "narrows": (~own & ~dry) * (45000 // raster.sizes[cells]).clip(0, 15),
            "taken": taken != -1,
            "others": (taken >= 0) & (taken != self._number),
        }
        for name, layer in layers.items():
            self._sums[name] = np.pad(layer.cumsum(0, np.int32).cumsum(1, np.int32), (1, 0))

    def forget(self) -> None:
        self._sums, self._shares = {}, {}

    def _cells(self, box: Box) -> tuple[int, int, int, int]:
        left, top, right, bottom = (side / self.cell for side in box)
        return floor(left + 1e-6), floor(top + 1e-6), ceil(right - 1e-6), ceil(bottom - 1e-6)

    def share(self, layer: str, box: Box) -> float:
        """How much of a box a layer covers."""
        x0, y0, x1, y1 = (min(max(side + REACH, 0), 2 * REACH) for side in self._cells(box))
        sums, area = self._sums[layer], (x1 - x0) * (y1 - y0)
        return float(sums[y1, x1] - sums[y0, x1] - sums[y1, x0] + sums[y0, x0]) / max(area, 1)

    def shares(self, layer: str, box: Box) -> Grid:
        """The same, with the box moved by each of `STEPS` cells down and across."""
        left, top, right, bottom = cells = self._cells(box)
        if (layer, cells) not in self._shares:
            starts = (min(max(REACH - SEARCH + side, 0), 2 * (REACH - SEARCH)) for side in cells)
            x0, y0, x1, y1 = (slice(start, start + 2 * SEARCH, STRIDE) for start in starts)
            sums = self._sums[layer]
            total = sums[y1, x1] - sums[y0, x1] - sums[y1, x0] + sums[y0, x0]
            self._shares[layer, cells] = total.astype(np.float32) / (
                (right - left) * (bottom - top)
            )
        return self._shares[layer, cells]

    def best(self, costs: Grid) -> tuple[float, Point]:
        """The lowest of a grid like those of `shares`, and the move that gives it."""
        row, column = divmod(int(costs.argmin()), len(STEPS))
        move = float(STEPS[column] * self.cell), float(STEPS[row] * self.cell)
        return float(costs[row, column]), move

    def distances(self, to: Point) -> Grid:
        distances: Grid = np.hypot(STEPS * self.cell - to[0], STEPS[:, None] * self.cell - to[1])
        return distances

    def take(self, box: Box, shared: bool = False) -> None:
        """Keep a box for this space. A `shared` one is kept from its own counters as well."""
        left, top, right, bottom = self._cells(box)
        rows = slice(max(top + self._y, 0), bottom + self._y)
        columns = slice(max(left + self._x, 0), right + self._x)
        self._taken[rows, columns] = len(self._raster.areas) if shared else self._number

    def on_board(self, x: float, y: float) -> Point:
        return round((x / self.cell + self._x) * CELL, 1), round(
            (y / self.cell + self._y) * CELL, 1
        )

    def inside(self, box: Box) -> bool:
        left, top, right, bottom = self._cells(box)
        height, width = self._taken.shape
        across = left + self._x >= 0 and right + self._x <= width
        within = max(-left, -top, right, bottom) < REACH
        return across and within and top + self._y >= 0 and bottom + self._y <= height
