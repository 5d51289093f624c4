"""Lays out a band of any board, in about a millisecond a space.

The builder's search for the shipped boards is finer, and a hundred times slower.
"""

from collections.abc import Mapping
from math import ceil

import numpy as np
from msgspec.structs import replace

from maps.builder.blocks import Needs
from maps.builder.names import Wording, shortenings, wordings
from maps.builder.plots import MOST_ROWS, WIDEST, needs_of
from maps.builder.raster import Sides
from maps.layout import GAP, MARK, Band, Plot, Row
from maps.own.room import BARRED, PITCH, REACH, SEARCH, Box, Costs, Room, Spot, remoteness
from maps.topology import Board

NAMELESS = Wording(None, 40)  # for a territory, only where nothing else can be done
ALL = MOST_ROWS * WIDEST
GOOD = 0.6  # a cost so low that it is not worth looking further
_AWKWARD = {"above": 0, "below": 1.8, "beside": 2.2}  # where the name is, from the counters
WIDE = REACH - SEARCH - 1  # cells that a box may reach from its place


class Site:
    """One space, while a band is being laid out. Measures are in cells from its anchor."""

    def __init__(self, spot: Spot, band: Band, sea: bool, needs: Needs) -> None:
        self.spot, self.band, self.sea, self.needs = spot, band, sea, needs
        self.across = (band.slot_size(sea)[0] + GAP) / spot.room.pixels
        self.rows: dict[int, tuple[float, float]] = {}  # by their tops: the ends, from the axis
        self.name: Box | None = None

    def _block(self, counters: int, columns: int) -> Box:
        half = ceil(min(columns, counters) * self.across / 2)
        return -half, 0, half, min(ceil(counters / columns), 4) * PITCH

    def _block_costs(self, columns: int) -> Costs:
        """For each place of the middle of the first row's top."""
        spot, needs = self.spot, self.needs
        off, near = (3, 5) if self.sea else (1.5, 4)
        tower = 0.35 * (ceil(needs.least / columns) - 1) ** 1.5 + 0.1 * (3 - columns)
        costs = spot.costs(self._block(needs.least, columns), off, 5, near) * min(needs.least, 3)
        spare = spot.costs(self._block(needs.most, columns), off, 5, near, barred=4)
        costs += 0.3 * (needs.most - needs.least) * np.minimum(spare, 2.5) + tower
        return costs

    def settle(self, ways: list[Wording], care: float) -> None:
        """Take the best place for a name with rows beside it. `care` is for the rows."""
        spot = self.spot
        spot.look()
        first = spot.costs((-2, 0, 2, PITCH), 1, 3, 0, adrift=10)  # it says whose the counters are
        best: tuple[float, int, int, int, Wording, Box | None] = (1e9, 0, 0, 1, ways[0], None)
        rows: dict[int, tuple[Costs, float]] = {}
        for columns, join in (
            (3, "above"),
            (2, "above"),
            (1, "above"),
            (0, "below"),
            (0, "beside"),
        ):
            if best[0] < ways[0].cost + GOOD:
                break
            if columns:
                costs = self._block_costs(columns) + first
                costs = care * costs + BARRED * (costs >= BARRED)
                rows[columns] = costs, float(costs.min())
            columns, awkward = columns or best[3], care * _AWKWARD[join]
            (base, least), block = rows[columns], self._block(self.needs.least, columns)
            for way in ways:
                if least + way.cost + awkward >= best[0] - 0.1:
                    break
                for box in self._names(way, join, block):
                    middle = (min(box[1], 0) + max(box[3], block[3])) / 2 if box else block[3] / 2
                    costs = base + remoteness(round(-middle * care))
                    cost, x, y = spot.best(costs + spot.name_costs(box) if box else costs)
                    if (cost := cost + way.cost + awkward) < best[0]:
                        best = cost, x, y, columns, way, box
        cost, self.axis, self.top, self.columns, way, box = best
        self.covers = cost >= BARRED  # something, for want of any free place
        self.label = way.label
        if self.label and box:
            x, y = self.axis, self.top
            self.name = name = box[0] + x, box[1] + y, box[2] + x, box[3] + y
            afloat = self.sea or spot.water(name) > 0.12
            self.label = replace(self.label, centre=spot.middle(name), afloat=afloat)
            spot.take(name, shared=True)
        for row, start in enumerate(range(0, self.needs.least, self.columns)):
            half = min(self.columns, self.needs.least - start) * self.across / 2
            if row < 4:
                self._take(self.top + row * PITCH, -half, half)
        spot.forget()

    def _names(self, way: Wording, join: str, block: Box) -> list[Box | None]:
        if not way.label:
            return [None]
        pixels = self.spot.room.pixels
        half, tall = ceil(way.label.size[0] / pixels / 2), ceil(way.label.size[1] / pixels)
        side, top = block[2], (block[3] - tall) // 2
        boxes = {
            "above": [(-half, -tall, half, 0)],
            "below": [(-half, block[3], half, block[3] + tall)],
            "beside": [(x, top, x + 2 * half, top + tall) for x in (side, -side - 2 * half)],
        }
        return [box for box in boxes[join] if max(map(abs, box)) <= WIDE]

    def _take(self, top: int, left: float, right: float) -> None:
        self.rows[top] = left, right
        self.spot.take((self.axis - ceil(-left), top, self.axis + ceil(right), top + PITCH))

    def _tops(self) -> list[int]:
        """Where rows may go, best first: on from the first, then on the name's other side."""
        onward = [self.top + row * PITCH for row in range(MOST_ROWS)]
        behind = min(self.name[1], self.top) if self.name else self.top
        tops = [*onward, behind - PITCH, behind - 2 * PITCH]
        return [top for top in tops if -REACH < top < REACH - PITCH - 1]

    def extend(self, most: int, own: int) -> None:
        """Add rows and widen them, on ground of which `own` cells in a column are the space's."""

        def count(ends: tuple[float, float]) -> int:
            return int((ends[1] - ends[0]) / self.across + 0.01)

        if (room := sum(map(count, self.rows.values()))) >= most:
            return
        tops = self._tops()
        runs = self.spot.runs(tops, self.axis, own, ceil(self.across))
        plan, across = dict(self.rows), self.across
        spans: dict[int, tuple[float, float]] = {}
        for top, run in zip(tops, runs, strict=True):
            west, east = float(run[0]), float(run[1])
            if top in plan:  # it keeps what it has, and grows on any side that is free
                left, right = plan[top]
                west = west if run[0] < left <= run[1] else left
                east = east if run[0] <= right < run[1] else right
            if east - west >= across:
                spans[top] = west, east
        behind = next((top for top in tops if top < self.top), None)
        for columns in range(self.columns, WIDEST + 1) if most < ALL else (WIDEST,):
            if room >= most:
                break
            for top, (west, east) in spans.items():
                joined = top in plan or top + (PITCH if top < self.top else -PITCH) in plan
                if room < most and (joined or (top == behind and columns > self.columns)):
                    had = count(plan[top]) if top in plan else 0
                    if (width := min(columns * across, east - west)) >= had * across:
                        left = min(max(-width / 2, west), east - width)
                        plan[top] = left, left + width
                        room += count(plan[top]) - had
        for top, ends in plan.items():
            if ends != self.rows.get(top):
                self._take(top, *ends)

    def place_mark(self) -> None:
        """Take the free spot nearest the top of the name."""
        spot, side = self.spot, ceil(self.band.counter_height * MARK / self.spot.room.pixels)
        spot.look()
        top = min(self.name[1], self.top) if self.name else self.top
        places = []
        for dx, dy in ((0, 0), (0, -WIDE + side), (-WIDE, 0), (WIDE - side, 0), (0, WIDE - side)):
            costs = spot.costs((dx, dy, dx + side, dy + side), 4.5, 5, 0)
            away = spot.distances(self.axis - side // 2 - dx, top - side - dy)
            cost, x, y = spot.best(costs + away / side)
            places.append((cost, x + dx, y + dy))
            if cost < BARRED:
                break
        _, x, y = min(places)
        self.mark = x, y, x + side, y + side
        spot.take(self.mark, shared=True)
        spot.forget()

    def plot(self) -> Plot:
        spot, pixels = self.spot, self.spot.room.pixels
        rows = tuple(
            Row(spot.middle((0, top, 0, top + PITCH))[1], *(round(x * pixels, 2) for x in ends))
            for top in dict.fromkeys((*self._tops(), *self.rows))
            if (ends := self.rows.get(top))
        )
        axis = spot.middle((self.axis, 0, self.axis, 0))[0]
        return Plot(self.label, axis, rows, self.columns, spot.middle(self.mark))


def _usual(board: Board, name: str) -> int:
    """A guess at the counters that will stand there, so that one layout serves every set-up."""
    space = board.spaces[name]
    if any(power.capital == name for power in board.powers.values()):
        return 5
    return 3 if space.factory else 2 if space.sea or space.value > 1 else 1


def lay_out(
    board: Board,
    sides: Sides,
    band: Band,
    unit: float,
    kept: Mapping[str, Plot],
    first: frozenset[str] = frozenset(),
) -> Band:
    """`band` is a standard one, whose pixel is `unit` of this board's. `kept` plots stay.

    The `first` spaces choose before the rest, having found no room on an earlier try.
    """
    scaled = replace(band, scale=band.scale / unit)
    plots = dict(kept)
    if names := [name for name in board.spaces if name not in kept]:
        room = Room(sides, scaled)
        for name, plot in kept.items():
            room.reserve(name, plot)
        needs = {name: needs_of(board, name, _usual(board, name)) for name in names}

        def ease(name: str) -> float:
            # A sea's name can be left out, so territories choose before seas of their size.
            size = sides.areas[room.numbers[name]] * (3 if board.spaces[name].sea else 1)
            return float(size) / (needs[name].usual + 1)

        sites = {}
        for name in sorted(names, key=lambda name: (name not in first, ease(name))):
            space = board.spaces[name]
            site = sites[name] = Site(Spot(room, name), scaled, space.sea, needs[name])
            ways = list(wordings(board, band, name, short=shortenings(space.name), curt=0.7))
            ways.sort(key=lambda way: way.cost)
            site.settle([*ways, NAMELESS], 1 if space.sea or space.owner else 0.4)
        if not first and (crowded := frozenset(n for n, site in sites.items() if site.covers)):
            return lay_out(board, sides, band, unit, kept, crowded)
        for site in sites.values():
            site.extend(site.needs.most, 2 if site.sea else 1)
        for site in sites.values():
            site.extend(site.needs.most, 1 if site.sea else 0)  # round an island, on the water
            site.place_mark()
        for site in sites.values():
            site.extend(ALL, 3 if site.sea else 2)
        plots |= {name: site.plot() for name, site in sites.items()}
    return replace(scaled, plots=plots)
