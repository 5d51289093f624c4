"""Lays out each band: a block for every space, whose rows then grow into the room that is left."""

from collections.abc import Mapping
from math import ceil

import numpy as np
from msgspec.structs import replace

from maps.builder.blocks import BARRED, Needs, best_block, name_box, row_counts
from maps.builder.drawing import Drawing
from maps.builder.names import Wording, wordings
from maps.builder.raster import Grid, Raster
from maps.builder.survey import SEARCH, STEPS, Box, Survey, around, grown
from maps.layout import GAP, MARK, Band, Plot, Row
from maps.shapes import Point
from maps.topology import Board, Space

BANDS = (
    Band(0.28, 9, 13),
    Band(0.425, 11, 16),
    Band(0.64, 13, 20),
    Band(0.96, 15, 25),
    Band(1.45, 17, 31),
)
MOST_ROWS = 6
WIDEST = 5  # counters in a row


class Site:
    """One space, while a band is being laid out. Measures are those of its survey."""

    def __init__(
        self, survey: Survey, band: Band, space: Space, ways: list[Wording], needs: Needs
    ) -> None:
        self.survey, self.band, self.space, self.needs = survey, band, space, needs
        self.across, self.pitch = (side + GAP for side in band.slot_size(space.sea))
        survey.look()
        self.block = block = best_block(survey, band, space, ways, needs)
        self.label = block.label
        if block.label and (box := name_box(block)):
            afloat = space.sea or 1 - survey.share("own", box) - survey.share("foreign", box) > 0.12
            self.label = replace(block.label, centre=survey.on_board(*block.name), afloat=afloat)
            survey.take(box)
        self.rows: dict[float, tuple[float, float]] = {}  # by height: the ends, from the axis
        for row, count in enumerate(row_counts(needs.least, block.columns)):
            half = count * self.across / 2
            self._take(block.first[1] + row * self.pitch * block.down, -half, half)
        survey.forget()

    def _box(self, y: float, left: float, right: float) -> Box:
        return around(self.block.first[0] + (left + right) / 2, y, right - left, self.pitch)

    def _take(self, y: float, left: float, right: float) -> None:
        self.rows[y] = left, right
        self.survey.take(self._box(y, left, right))

    def _suits(self, y: float, left: float, stray: float) -> bool:
        """Whether a counter may stand here, with at most this share of it on a neighbour."""
        survey, box = self.survey, self._box(y, left, left + self.across)
        if (name := name_box(self.block)) and all(
            box[side] < name[side + 2] and name[side] < box[side + 2] for side in (0, 1)
        ):
            return False
        # Round an island, counters may stand on the water.
        least = 0.5 if self.space.sea else 0.35 if stray < 0.15 else 0.1
        return (
            survey.inside(box)
            and not survey.share("others", grown(box, 2 if stray < 0.15 else 0.5))
            and survey.share("own", box) >= least
            and survey.share("foreign", box) <= stray
        )

    def _heights(self) -> list[float]:
        """Where rows may go, best first: on from the first, then on the name's other side."""
        block, step = self.block, self.pitch * self.block.down
        behind = block.first[1] - step
        if block.label and abs(block.first[1] - block.name[1]) > block.label.size[1] / 2:
            behind = min(behind, 2 * block.name[1] - block.first[1], key=lambda y: y * block.down)
        onward = [block.first[1] + row * self.pitch * block.down for row in range(MOST_ROWS)]
        return onward + [behind - row * step for row in range(2)]

    @property
    def room(self) -> int:
        return sum(int((right - left) / self.across + 0.01) for left, right in self.rows.values())

    def extend(self, most: int, stray: float) -> None:
        """Add rows and widen them, a little at a time so that the block stays compact."""
        if self.room >= most:
            return
        self.survey.look()
        heights, step = self._heights(), self.across / 8
        for columns in range(self.block.columns, WIDEST + 1):
            for rank, y in enumerate(heights):
                joined = rank in (0, MOST_ROWS) or heights[rank - 1] in self.rows
                late = rank >= MOST_ROWS and columns == self.block.columns
                if self.room < most and joined and not late:
                    self._widen(y, columns, step, stray)
        self.survey.forget()

    def _widen(self, y: float, columns: int, step: float, stray: float) -> None:
        if y not in self.rows:
            starts = (shift * step - self.across / 2 for shift in sorted(range(-7, 8), key=abs))
            start = next((left for left in starts if self._suits(y, left, stray)), None)
            if start is None:
                return
            self.rows[y] = start, start + self.across
        left, right = self.rows[y]
        while right - left < columns * self.across - 0.01:
            ways = [(step - left, left - step, right)] * self._suits(y, left - step, stray)
            if self._suits(y, right + step - self.across, stray):
                ways.append((right + step, left, right + step))
            if not ways:
                break
            _, left, right = min(ways)
        self._take(y, left, right)

    def _mark_costs(self, centre: Point, side: float) -> Grid:
        survey, block, box = self.survey, self.block, around(*centre, side, side)
        (x, y), (left, top) = block.name, block.first
        costs = survey.distances((x - centre[0], y - side / 2 - centre[1])) / side
        costs += 4.5 * (1 - survey.shares("own", box)) + 5 * survey.shares("foreign", box)
        # Best on the name's far side from the counters, where it leaves the borders to arrows.
        costs += 2.5 * (block.down * (STEPS[:, None] * survey.cell + centre[1] - y) > 0)
        # Not where further rows will want to go.
        rows = ceil(self.needs.most / block.columns)
        for row in range(rows):
            middle = left - centre[0], top + row * self.pitch * block.down - centre[1]
            costs += (
                4 / rows * (survey.distances(middle) < (block.columns * self.across + side) / 2)
            )
        costs += BARRED * (survey.shares("taken", grown(box, 0.5)) > 0)
        return costs

    def place_mark(self) -> None:
        """Take the free spot nearest the name, keeping to the space as far as it can."""
        survey, side = self.survey, self.band.counter_height * MARK
        survey.look()
        far = SEARCH * survey.cell
        # A crowded neighbourhood can have no free spot within one search.
        for centre in ((0, 0), (far, 0), (-far, 0), (0, far), (0, -far)):
            cost, (x, y) = survey.best(self._mark_costs(centre, side))
            self.mark = centre[0] + x, centre[1] + y
            if cost < BARRED:
                break
        survey.take(around(*self.mark, side, side), shared=True)
        survey.forget()

    def plot(self) -> Plot:
        on_board, (x, _) = self.survey.on_board, self.block.first
        rows = tuple(
            Row(on_board(x, y)[1], round(self.rows[y][0], 2), round(self.rows[y][1], 2))
            for y in self._heights()
            if y in self.rows
        )
        return Plot(self.label, on_board(x, 0)[0], rows, self.block.columns, on_board(*self.mark))


def needs_of(board: Board, name: str, counters: float) -> Needs:
    space, usual = board.spaces[name], ceil(counters)
    near = (board.spaces[other] for other in (name, *space.borders))
    owners = [other.owner for other in near if other.owner and not other.sea]
    front = (
        space.owner and not space.sea and len({board.powers[owner].side for owner in owners}) > 1
    )
    return Needs(usual, min(max(usual + (3 if front else 2), 3), max(usual + 1, 6)))


def lay_out(
    board: Board, drawing: Drawing, raster: Raster, band: Band, garrisons: Mapping[str, float]
) -> Band:
    """`garrisons` are how many counters each space starts with."""
    taken = np.full(raster.cells.shape, -1, np.int16)
    needs = {name: needs_of(board, name, garrisons.get(name, 0)) for name in board.spaces}

    def ease(name: str) -> float:
        # A sea's name can be left out, so territories choose before seas of their size.
        size = raster.sizes[raster.numbers[name]] * (3 if board.spaces[name].sea else 1)
        return float(size) / (needs[name].usual + 1)

    sites = {}
    for name in sorted(board.spaces, key=ease):
        hints = drawing.sea_names.get(name), drawing.short_names.get(name, ())
        survey, ways = Survey(raster, band, taken, name), list(wordings(board, band, name, *hints))
        sites[name] = Site(survey, band, board.spaces[name], ways, needs[name])
    # Badges take room from counters, so only those on the front line choose before them.
    fronts = [site for site in sites.values() if site.needs.most - site.needs.least > 2]
    for site in fronts:
        site.place_mark()
    for stray in (0.1, 0.3):
        for site in sites.values():
            site.extend(site.needs.most, stray)
    for site in sites.values():
        if site not in fronts:
            site.place_mark()
    for site in sites.values():
        site.extend(MOST_ROWS * WIDEST, 0.1)
    return replace(band, plots={name: site.plot() for name, site in sorted(sites.items())})
