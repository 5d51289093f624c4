from functools import cache

import pytest
import shapely
from shapely.affinity import translate

from maps.features import badges
from maps.geometry import outlines
from maps.layout import GAP, MARK, load_bands
from maps.shapes import load_shapes
from maps.topology import BOARDS, load_board

pytestmark = pytest.mark.parametrize(
    ("board", "band"),
    [
        pytest.param(load_board(path.name), band, id=f"{path.name} {band.scale}")
        for path in sorted(BOARDS.iterdir())
        for band in load_bands(path.name)
    ],
)


@cache
def ground(board_id):
    """The board's size, and each area with its copies."""
    shapes = load_shapes(board_id)
    return shapes.size, {
        name: shapely.GeometryCollection([translate(area, dx) for dx in shapes.shifts])
        for name, area in outlines(shapes).items()
    }


def box(band, centre, size):
    (x, y), (across, down) = centre, (side / band.scale / 2 for side in size)
    return shapely.box(x - across, y - down, x + across, y + down)


def rows(band, space):
    plot = band.plots[space]
    return [
        box(
            band,
            (plot.axis + (row.left + row.right) / 2 / band.scale, row.y),
            (row.right - row.left - GAP, band.counter_height),
        )
        for row in plot.rows
    ]


def test_nothing_overlaps_or_leaves_the_board(board, band):
    boxes = []
    for space, plot in band.plots.items():
        boxes += [*rows(band, space), box(band, plot.mark, [band.counter_height * MARK] * 2)]
        boxes += [box(band, plot.label.centre, plot.label.size)] if plot.label else []
    first, second = shapely.STRtree(boxes).query(boxes, "overlaps")
    assert list(zip(first, second, strict=True)) == []
    assert shapely.box(0, 0, *ground(board.id)[0]).contains(boxes).all()


def test_every_territory_is_named_and_every_space_has_room_for_two(board, band):
    for name, space in board.spaces.items():
        label = band.plots[name].label
        assert space.sea or label, name
        assert not badges(board, name) or label.discs != "none", name
        width = band.slot_size(space.sea)[0] + GAP
        assert sum((row.right - row.left + 0.1) // width for row in band.plots[name].rows) >= 2


def test_first_counters_stand_in_their_own_space(board, band):
    areas = ground(board.id)[1]
    assert [name for name in board.spaces if not areas[name].intersects(rows(band, name)[0])] == []
