"""Lays out each band: a name for every space, with rows of counter slots around it.

Every wording of a name is tried at every position at once, as arrays. A position scores for the
name lying clear, and for the slots of its lattice that lie in the space.
"""

from math import ceil, hypot
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from maps.builder.drawing import Drawing
from maps.builder.names import FAR, Wording, wordings
from maps.builder.raster import CELL, Grid, Raster
from maps.layout import Band, Label, Plot
from maps.shapes import Point
from maps.topology import Board

BANDS = (
    Band(0.28, 9, 13),
    Band(0.425, 11, 16),
    Band(0.64, 13, 20),
    Band(0.96, 15, 25),
    Band(1.45, 17, 31),
)
GAP = 1.2  # between slots, on screen
FEWEST_SLOTS = 2  # a counter and the overflow chip, or a ship and its cargo
MOST_SLOTS = 24
SEARCH = 84  # how far from the anchor a name may go, in cells
STRIDE = 2
REACH = 260  # cells around the anchor that are looked at: enough for any lattice

Cell = tuple[int, int]


class Choice(NamedTuple):
    score: float
    label: Label | None
    at: Cell  # the label's centre
    lattice: list[Cell]  # the slots' centres, best first


def _means(grid: Grid, size: Cell) -> Grid:
    """The mean of `grid` in a box of this size around each cell."""
    width, height = size
    pad = ((height // 2 + 1, (height - 1) // 2), (width // 2 + 1, (width - 1) // 2))
    sums = np.pad(grid, pad, "edge").cumsum(0, np.float32).cumsum(1)
    rows = sums[height:] - sums[:-height]
    means: Grid = (rows[:, width:] - rows[:, :-width]) / (width * height)
    return means


def _searched(grid: Grid, dx: int = 0, dy: int = 0) -> Grid:
    start, stop = REACH - SEARCH, REACH + SEARCH
    return grid[start + dy : stop + dy : STRIDE, start + dx : stop + dx : STRIDE]


class Site:
    """The surroundings of one space, while a band is being laid out."""

    def __init__(self, board: Board, raster: Raster, band: Band, taken: Grid, space: str) -> None:
        self.raster, self.band, self.taken = raster, band, taken
        self.space = board.spaces[space]
        x, y = raster.areas[space].properties.anchor
        self.x, self.y = int(x // CELL) % taken.shape[1], int(y // CELL)
        cells = raster.window(raster.cells, self.x, self.y, REACH, -1)
        dry = raster.window(raster.dry, self.x, self.y, REACH, False)
        self.own = cells == raster.numbers[space]
        self.water = ~self.own & ~dry
        # Counters may hang over a coast, but on a like neighbour they would seem to be in it.
        self.foreign = ~self.own & (dry != self.space.sea)
        self.narrows = self.water * (4500 / raster.sizes[cells]).clip(0, 1.5)
        width, height = band.slot_size(self.space.sea)
        self.pitch = self.cells(width + GAP, height + GAP)
        self.cover = _means(self.own, self.pitch)
        self.stray = _means(self.foreign, self.pitch)
        self.label: Label | None = None
        self.at: Cell = (REACH, REACH)
        self.lattice: list[Cell] = []
        self.slots: list[Cell] = []

    def cells(self, width: float, height: float) -> Cell:
        return ceil(width / self.band.scale / CELL), ceil(height / self.band.scale / CELL)

    def point(self, at: Cell, size: Cell) -> Point:
        """The centre, in board pixels, of the box that `take` takes."""
        x, y = at[0] + self.x - REACH + size[0] % 2 / 2, at[1] + self.y - REACH + size[1] % 2 / 2
        return x * CELL, y * CELL

    def _box(self, at: Cell, size: Cell) -> tuple[slice, slice]:
        left, top = at[0] + self.x - REACH - size[0] // 2, at[1] + self.y - REACH - size[1] // 2
        return slice(top, top + size[1]), slice(left, left + size[0])

    def take(self, at: Cell, size: Cell) -> None:
        self.taken[self._box(at, size)] = True

    def free(self, size: Cell) -> Grid:
        return _means(self.raster.window(self.taken, self.x, self.y, REACH, True), size) < 1e-6

    def _worth(self) -> Grid:
        """What a slot at each cell is worth: nothing where it may not go."""
        least, stray = (0.55, 0.1) if self.space.sea else (0.3, 0.22)
        allowed = (self.cover >= least) & (self.stray <= stray) & self.free(self.pitch)
        worth: Grid = allowed * (0.45 + 0.55 * self.cover - 1.2 * self.stray).clip(0.05)
        return worth

    def _offsets(self, size: Cell, phase: float) -> list[tuple[float, int, int]]:
        """A lattice around a label, from the slots just beneath it outward."""
        across, down = self.pitch
        first = (size[1] + 1) // 2 + down // 2
        offsets = []
        for row in range(-6, 6):
            for column in range(-3, 4):
                dx, dy = int((column + phase) * across // 1), first + row * down
                clear = 2 * abs(dx) > size[0] + across or row >= 0 or -2 * dy > size[1] + down
                if (clear or size == (0, 0)) and max(abs(dx), abs(dy)) < REACH - SEARCH:
                    rise = row if row >= 0 else 0.8 - row * 0.8
                    offsets.append((hypot((column + phase) * 0.95, rise * 0.8 + 0.3), dx, dy))
        return sorted(offsets)

    def _name_score(self, size: Cell) -> tuple[Grid, Grid]:
        """The score of a name at each position, and whether it is on the water there."""
        own, foreign = _searched(_means(self.own, size)), _searched(_means(self.foreign, size))
        roomy = _searched(_means(self.own, (size[0] + 10, size[1] + 12)))
        if self.space.sea:
            score, afloat = -14 * (1 - own) - 1.5 * (1 - roomy), np.ones_like(own, bool)
        else:
            water = _searched(_means(self.water, size))
            afloat = water > 0.6
            coast = 4.2 * np.minimum(own, water) + 0.3 * water + 0.8 * (1 - roomy)
            score = -9 * foreign - coast - 1.6 * _searched(_means(self.narrows, size))
            # A name on the water must stay by its own shore.
            score -= 3 * (roomy < 0.02)
            score -= water * size[0] * size[1] / 1400
        return score - 100 * ~_searched(self.free(size)), afloat

    def _best(self, wording: Wording, worth: Grid, wanted: int) -> Choice:
        label = wording.label
        size = self.cells(*label.size) if label else (0, 0)
        steps = np.arange(-SEARCH, SEARCH, STRIDE)
        base = -0.006 * np.hypot(*np.meshgrid(steps, steps)) - wording.cost
        afloat = np.zeros_like(base, bool)
        if label:
            score, afloat = self._name_score(size)
            base += score
        weights = np.array([2.2, 1.6, *[0.95] * (wanted - 2), *[0.2] * 3, 0], np.float32)
        if not (self.space.sea or self.space.owner):
            weights *= 0.25  # a neutral is mostly empty, so its name comes first
        choices = []
        for phase in (0, 0.5):
            total, count = base - 0.25 * phase, np.zeros(base.shape, np.intp)
            offsets = self._offsets(size, phase)
            for distance, dx, dy in offsets:
                here = _searched(worth, dx, dy)
                total += weights.take(count, mode="clip") * here * max(1 - 0.11 * distance, 0.1)
                count += here > 0
            row, column = divmod(int(total.argmax()), len(steps))
            x, y = REACH + int(steps[column]), REACH + int(steps[row])
            placed = label and replace(
                label, centre=self.point((x, y), size), afloat=bool(afloat[row, column])
            )
            lattice = [(x + dx, y + dy) for _, dx, dy in offsets]
            choices.append(Choice(float(total[row, column]), placed, (x, y), lattice))
        return max(choices, key=lambda choice: choice.score)

    def settle(self, ways: list[Wording], wanted: int) -> None:
        """Place the name and the first slots."""
        worth = self._worth()
        choices = (self._best(way, worth, wanted) for way in ways)
        _, self.label, self.at, self.lattice = max(choices, key=lambda choice: choice.score)
        if self.label:
            self.take(self.at, self.cells(*self.label.size))
        self.extend(wanted)
        while len(self.slots) < FEWEST_SLOTS:
            self.slots.append(self.nearest(self.pitch, self.slots[0] if self.slots else self.at))

    def extend(self, most: int) -> None:
        worth = self._worth()
        open_slots = [(x, y) for x, y in self.lattice if worth[y, x] > 0]
        # Slots well inside the space come before nearer ones that hang over its edge.
        order = {at: rank + 22 * (1 - worth[at[1], at[0]]) for rank, at in enumerate(open_slots)}
        for at in sorted(order, key=order.__getitem__)[: max(most - len(self.slots), 0)]:
            self.slots.append(at)
            self.take(at, self.pitch)

    def nearest(self, size: Cell, to: Cell) -> Cell:
        """Take the free box nearest a cell, keeping to the space as far as it can."""
        ys, xs = np.ogrid[: 2 * REACH, : 2 * REACH]
        cost = np.hypot(xs - to[0], ys - to[1]) / size[1] + 1000 * ~self.free(size)
        cost += 3 * (1 - _means(self.own, size)) + 3 * _means(self.foreign, size)
        y, x = divmod(int(cost.argmin()), 2 * REACH)
        self.take((x, y), size)
        return x, y


def lay_out(board: Board, drawing: Drawing, raster: Raster, band: Band) -> Band:
    taken = np.zeros(raster.cells.shape, bool)
    capitals = {power.capital for power in board.powers.values()}

    def room(space: str) -> float:
        # A sea's name can be left out, so territories choose before seas of their size.
        return float(raster.sizes[raster.numbers[space]]) * (3 if board.spaces[space].sea else 1)

    sites = {}
    for name in sorted(board.spaces, key=room):
        site = sites[name] = Site(board, raster, band, taken, name)
        busy = site.space.value >= 6 or name in capitals
        wanted = 6 if busy else 4 if site.space.value >= 2 or site.space.sea else 2
        site.settle(list(wordings(board, drawing, band, name)), wanted)
    for name, site in sites.items():
        site.extend(8)
        if board.is_island(name) and len(site.slots) == FEWEST_SLOTS and band.scale > FAR:
            site.slots.append(site.nearest(site.pitch, site.slots[0]))  # for the invader

    marks = {}
    for name, site in sites.items():
        size = site.cells(band.counter_height * 1.1, band.counter_height * 1.1)
        marks[name] = site.point(site.nearest(size, site.at), size)
    plots = {}
    for name, site in sorted(sites.items()):
        site.extend(MOST_SLOTS)
        slots = tuple(site.point(at, site.pitch) for at in site.slots)
        plots[name] = Plot(site.label, slots, marks[name])
    return replace(band, plots=plots)
