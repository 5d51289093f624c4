"""A coarse grid of a band: what lies under any box near a space, and what room is still free."""

from functools import cache
from math import ceil, floor

import numpy as np

from maps.builder.raster import Grid, Sides
from maps.layout import GAP, MARK, Band, Plot
from maps.shapes import Point

PITCH = 4  # cells to a row of counters
SEARCH = 13  # how far from the anchor a block may go, in cells
REACH = 38  # cells around the anchor that are looked at
BARRED = 100  # the cost of covering something

# A cell holds four counts in one number, so that one sum adds up all of them.
OWN, FOREIGN, TAKEN, NEAR = (1 << 16 * n for n in range(4))
FREE, SHARED = -1, -2

Box = tuple[int, int, int, int]  # left, top, right, bottom, in cells
Costs = Grid  # one for each place of the search

_STEPS = np.arange(-SEARCH, SEARCH + 1, dtype=np.float32)
_SPAN, _LINES = len(_STEPS), np.arange(PITCH)
_SLICES = {side - REACH + SEARCH: slice(side, side + _SPAN) for side in range(2 * REACH)}


@cache
def _distances(x: int, y: int) -> Costs:
    distances: Costs = np.hypot(_STEPS - x, _STEPS[:, None] - y)
    return distances


@cache
def remoteness(y: int) -> Costs:
    return 0.04 * _distances(0, y)


class Room:
    def __init__(self, sides: Sides, band: Band) -> None:
        self.band, self.shapes = band, sides.shapes
        self.pixels = (band.counter_height + GAP) / PITCH  # on screen, to a cell
        self.cell = self.pixels / band.scale
        self.numbers = {area.id: number for number, area in enumerate(self.shapes.features)}
        cells = sides.cells(self.cell)
        self.size = cells.shape[::-1]
        # The whole world is shown from seam to seam, so nothing is put across the seam either.
        self.cells = np.pad(cells, REACH, constant_values=len(self.numbers))
        self.holders = np.pad(np.full(cells.shape, FREE, np.int16), REACH, constant_values=SHARED)
        self.busy = np.pad(np.zeros(cells.shape, "<i8"), REACH, constant_values=TAKEN)
        *_, self._taken, self._near = np.moveaxis(self.busy[..., None].view("<u2"), 2, 0)
        dry = np.array([*(area.dry for area in self.shapes.features), False])
        # Counters may hang over a coast, but on a like neighbour they would seem to be in it.
        self.grounds = {True: dry * FOREIGN, False: ~dry * FOREIGN}

    def take(self, box: Box, holder: int) -> None:
        left, top, right, bottom = [side + REACH if side > 2 - REACH else 2 for side in box]
        self.holders[top:bottom, left:right] = holder
        self._taken[top:bottom, left:right] = 1
        self._near[top - 2 : bottom + 2, left - 2 : right + 2] = 1

    def reserve(self, space: str, plot: Plot) -> None:
        """Keep others off a plot that was laid out before."""
        height, scale = self.band.counter_height, self.band.scale
        boxes = [(plot.mark, (height * MARK, height * MARK))]
        boxes += [(plot.label.centre, plot.label.size)] if plot.label else []
        for row in plot.rows:
            middle = plot.axis + (row.left + row.right) / 2 / scale, row.y
            boxes.append((middle, (row.right - row.left, height)))
        for (x, y), (wide, tall) in boxes:
            x, y, dx, dy = (
                x / self.cell,
                y / self.cell,
                wide / 2 / self.pixels,
                tall / 2 / self.pixels,
            )
            box = floor(x - dx), floor(y - dy), ceil(x + dx), ceil(y + dy)
            self.take(box, self.numbers[space])


class Spot:
    """The surroundings of one space. Boxes are measured from its anchor."""

    def __init__(self, room: Room, space: str) -> None:
        self.room, self._number = room, room.numbers[space]
        area = room.shapes.features[self._number]
        self._dry, (x, y) = area.dry, area.properties.anchor
        self._x = min(int(x % room.shapes.size[0] / room.cell), room.size[0] - 1)
        self._y = min(max(int(y / room.cell), 0), room.size[1] - 1)
        self._window = np.s_[self._y : self._y + 2 * REACH, self._x : self._x + 2 * REACH]
        room.cells[self._y + REACH, self._x + REACH] = self._number  # it may be less than a cell
        self._names: dict[Box, Costs] = {}
        codes = room.grounds[self._dry].astype(np.int32)
        codes[self._number] = OWN
        self._ground: Grid = codes.take(room.cells[self._window])

    def look(self) -> None:
        """Take in the surroundings as they now are."""
        codes = self._ground + self.room.busy[self._window]
        self._sums = np.zeros((2 * REACH + 1, 2 * REACH + 1), np.int64)
        codes.cumsum(1).cumsum(0, out=self._sums[1:, 1:])

    def forget(self) -> None:
        del self._sums
        self._names = {}

    def _counts(self, box: Box) -> tuple[Grid, int]:
        """Of each of the four kinds of cell under a box, at every place; and the box's area."""
        left, top, right, bottom = box
        tall = self._sums[_SLICES[bottom]] - self._sums[_SLICES[top]]
        packed = tall[:, _SLICES[right]] - tall[:, _SLICES[left]]
        counts = packed.view("<u2").reshape(-1, 4).T.astype(np.float32, order="C")
        return counts.reshape(4, _SPAN, _SPAN), (right - left) * (bottom - top)

    def costs(
        self,
        box: Box,
        off: float,
        foreign: float,
        near: float,
        adrift: float = 0,
        barred: float = BARRED,
    ) -> Costs:
        """Weights are for the shares of a box; `adrift` is for having no ground of its own."""
        counts, area = self._counts(box)
        own, taken = counts[0], counts[2]
        weights = np.array([-off / area, foreign / area, 0, near / area], np.float32)
        costs: Costs = weights.dot(counts.reshape(4, -1)).reshape(_SPAN, _SPAN)
        costs += np.minimum(taken, 1 + taken / 400) * barred + off  # the less covered the better
        if adrift:
            costs += (own == 0) * np.float32(adrift)
        return costs

    def name_costs(self, box: Box) -> Costs:
        if box not in self._names:
            (own, foreign, taken, near), area = self._counts(box)
            if self._dry:
                water = area - own - foreign
                # Half on the land and half off is the hardest to read.
                costs = 11 * foreign + 6 * np.minimum(own, water) + (1 + area / 400) * water
            else:
                costs = 14 * (area - own)
            self._names[box] = (costs + 5 * near) / area + BARRED * np.minimum(taken, 1)
        return self._names[box]

    def water(self, box: Box) -> float:
        """The share of a territory's box that is on the sea."""
        left, top, right, bottom = (side + REACH for side in box)
        return float(
            np.count_nonzero((under := self._ground[top:bottom, left:right]) == 0) / under.size
        )

    def distances(self, x: int, y: int) -> Costs:
        return _distances(x, y)

    def best(self, costs: Costs) -> tuple[float, int, int]:
        row, column = divmod(int(costs.argmin()), _SPAN)
        return float(costs[row, column]), column - SEARCH, row - SEARCH

    def runs(self, tops: list[int], axis: int, own: int, slack: int) -> list[tuple[int, int]]:
        """For each row, the ends of the free stretch at the axis, or at most `slack` from it."""
        room, number = self.room, self._number
        # Every line that a row may lie on is judged once, as the rows share most of them.
        first, last = min(tops) + REACH, max(tops) + REACH + PITCH
        holders = room.holders[self._window][first - 1 : last + 1]
        others = (holders >= 0) & (holders != number)
        barred = others[:-2] | others[1:-1] | others[2:] | (holders[1:-1] == SHARED)
        codes = self._ground[first:last] + barred * np.int32(2 * FOREIGN)
        ground = codes[np.add.outer(tops, _LINES + (REACH - first))].sum(1)
        good = ((ground & (FOREIGN - 1) >= own) & (ground < 2 * FOREIGN)).tobytes()
        middle, found = axis + REACH, []
        for start in range(0, len(good), 2 * REACH):
            row = good[start : start + 2 * REACH] + b"\0"
            at = row.rfind(1, max(middle - slack, 0), middle + 1)
            east = row.find(1, middle, middle + slack)
            if at < 0 or 0 <= east - middle < middle - at:
                at = east
            # A cell short of each end, which sets it apart from the next block.
            run = row.rfind(0, 0, at) + 2 - middle, row.find(0, at) - 1 - middle
            found.append(run if at >= 0 else (0, 0))
        return found

    def take(self, box: Box, shared: bool = False) -> None:
        """Keep a box for this space. A `shared` one is kept from its own counters as well."""
        (left, top, right, bottom), x, y = box, self._x, self._y
        self.room.take(
            (left + x, top + y, right + x, bottom + y), SHARED if shared else self._number
        )

    def middle(self, box: Box) -> Point:
        """In board pixels."""
        x, y = (box[0] + box[2]) / 2 + self._x, (box[1] + box[3]) / 2 + self._y
        return round(x * self.room.cell, 2), round(y * self.room.cell, 2)
