"""Finds the best place for a space's block: its name, with centred rows of counters beneath.

Every wording and every shape of block is tried at every position at once, as arrays.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from math import ceil
from typing import NamedTuple

import numpy as np

from maps.builder.names import Wording
from maps.builder.raster import Grid
from maps.builder.survey import Box, Survey, around, grown
from maps.layout import GAP, Band, Label
from maps.shapes import Point
from maps.topology import Space

MOAT = 0.4  # counter heights of bare ground that set one space's block apart from the next
BARRED = 100  # the cost of covering something


class Needs(NamedTuple):
    usual: int  # counters that stand there at the start
    most: int  # and with an invader or some reinforcements

    @property
    def least(self) -> int:
        return max(self.usual, 2)  # one for each side


class Block(NamedTuple):
    cost: float
    label: Label | None
    name: Point  # the label's centre
    first: Point  # the centre of the first row
    columns: int
    down: int  # 1 if further rows go below it, -1 if above


def row_counts(counters: int, columns: int) -> list[int]:
    return [min(columns, counters - start) for start in range(0, counters, columns)]


def name_costs(survey: Survey, band: Band, space: Space, size: tuple[float, float]) -> Grid:
    box = around(0, 0, *size)
    own, foreign = survey.shares("own", box), survey.shares("foreign", box)
    roomy = survey.shares("own", grown(box, band.counter_height * 0.35))
    if space.sea:
        costs: Grid = 14 * (1 - own) + 1.5 * (1 - roomy)
    else:
        water = 1 - own - foreign
        # Half on the land and half off is the hardest to read.
        coast = 6 * own.clip(0, water) + 0.5 * water + 0.8 * (1 - roomy)
        costs = 11 * foreign + coast + 0.2 * survey.shares("narrows", box)
        costs += 2 * (roomy < 0.02)  # a name on the water must stay by its own shore
        costs += water * size[0] * size[1] / survey.cell**2 / 2500
    costs += 7 * survey.shares("others", grown(box, band.counter_height * MOAT))
    costs += BARRED * (survey.shares("taken", grown(box, 0.5)) > 0)
    return np.asarray(costs)


def _joins(size: Point, block: Point, pitch: float) -> Iterator[tuple[float, Point, int]]:
    """Ways to put rows beside a name: the cost, the first row's centre, and which way they go."""
    below = round((size[1] + pitch) / 2 + 0.5)
    yield 0, (0, below), 1
    yield 1.8, (0, -below), -1
    for side in (-1, 1):
        yield 0.9, (side * round(pitch * 0.9), below), 1
        yield 2.2, (side * round(pitch * 0.9), -below), -1
        yield 2.2, (side * round((size[0] + block[0]) / 2 + 2), round((pitch - block[1]) / 2)), 1


def best_block(
    survey: Survey, band: Band, space: Space, ways: list[Wording], needs: Needs
) -> Block:
    width, height = band.slot_size(space.sea)
    across, pitch = width + GAP, height + GAP
    # A neutral is mostly empty, so its name comes first.
    care = 1 if space.sea or space.owner else 0.2

    @cache
    def slot(x: float, y: float) -> Grid:
        box = around(x, y, across, pitch)
        off, foreign = 1 - survey.shares("own", box), survey.shares("foreign", box)
        costs: Grid = (3 if space.sea else 1.5) * off + 5 * foreign + 1.5 * (off > 0.85)
        if not space.sea:
            costs += 0.08 * survey.shares("narrows", box)
        costs += 6 * survey.shares("others", grown(box, height * MOAT))
        costs += 3 * space.sea * survey.shares("others", grown(box, height))
        costs += BARRED * (survey.shares("taken", grown(box, 0.5)) > 0)
        return costs

    def slots(counters: int, columns: int, first: Point, down: int) -> Iterator[Grid]:
        for row, count in enumerate(row_counts(counters, columns)):
            for column in range(count):
                yield slot(
                    first[0] + (column - (count - 1) / 2) * across, first[1] + row * pitch * down
                )

    far = 0.005 / survey.cell * survey.distances((0, 0))
    blocks = []
    for (label, cost), columns in product(ways, range(1, min(needs.most, 3) + 1)):
        if columns == 1:
            named = far + cost + (name_costs(survey, band, space, label.size) if label else 0)
        rows = ceil(needs.least / columns)
        tower = 0.35 * max(ceil(max(needs.usual, 1) / columns) - 1, 0) ** 1.5 + 0.1 * (3 - columns)
        extent = min(columns, needs.least) * across, rows * pitch
        joins = _joins(label.size, extent, pitch) if label else iter([(0.0, (0.0, 0.0), 1)])
        for awkward, first, down in joins:
            costs = named + care * (tower + awkward)
            for rank, each in enumerate(slots(needs.least, columns, first, down)):
                weight = care * (1 if rank < max(needs.usual, 1) else 0.5)
                costs += weight * each + BARRED * (each >= BARRED)
            spare = 0.45 if needs.most - needs.least > 2 else 0.2
            for each in slots(needs.most, columns, first, down):
                costs += care * spare * each.clip(0, 2.5)
            lowest, (x, y) = survey.best(costs)
            blocks.append(Block(lowest, label, (x, y), (x + first[0], y + first[1]), columns, down))
    return min(blocks, key=lambda block: block.cost)


def name_box(block: Block) -> Box | None:
    return around(*block.name, *block.label.size) if block.label else None
