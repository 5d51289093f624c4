import pytest
import shapely
from shapely.affinity import translate

from maps.geometry import outlines
from maps.layout import GAP, MARK, load_bands
from maps.shapes import load_shapes
from maps.topology import load_board

BOARD = load_board("classic")
SHAPES = load_shapes("classic")
AREAS = {
    name: shapely.GeometryCollection([translate(area, dx) for dx in SHAPES.shifts])
    for name, area in outlines(SHAPES).items()
}

pytestmark = pytest.mark.parametrize("band", load_bands("classic"), ids=lambda band: band.scale)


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


def test_nothing_overlaps_or_leaves_the_board(band):
    boxes = []
    for space, plot in band.plots.items():
        boxes += [*rows(band, space), box(band, plot.mark, [band.counter_height * MARK] * 2)]
        boxes += [box(band, plot.label.centre, plot.label.size)] if plot.label else []
    first, second = shapely.STRtree(boxes).query(boxes, "overlaps")
    assert list(zip(first, second, strict=True)) == []
    assert shapely.box(0, 0, *SHAPES.size).contains(boxes).all()


def test_every_territory_is_named_and_every_space_has_room_for_two(band):
    for name, space in BOARD.spaces.items():
        assert space.sea or band.plots[name].label, name
        width = band.slot_size(space.sea)[0] + GAP
        assert sum((row.right - row.left + 0.1) // width for row in band.plots[name].rows) >= 2


def test_first_counters_stand_in_their_own_space(band):
    assert [name for name in BOARD.spaces if not AREAS[name].intersects(rows(band, name)[0])] == []
