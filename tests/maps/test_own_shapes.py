"""Borders and layouts from outlines that are made here, so that the answers are known."""

from math import cos, sin

import pytest
import shapely
from msgspec.structs import replace
from shapely import box

from maps import drawn
from maps.builder.raster import Sides
from maps.geometry import outlines
from maps.layout import GAP, MARK
from maps.own.borders import flaws, overlaps, touching, with_borders
from maps.own.tidy import tidy
from maps.shapes import with_shapes
from maps.topology import Board, Power, Space

SIZE = 400, 400
QUARTERS = {
    "a": box(0, 0, 200, 200),
    "b": box(200, 0, 400, 200),
    "c": box(0, 200, 200, 400),
    "d": box(200, 200, 400, 400),
}
RING = {("a", "b"), ("a", "c"), ("b", "d"), ("c", "d")}


def board_of(areas, sea=(), size=SIZE, wrap=False):
    shapes = tidy(areas, sea, size, wrap)
    spaces = {id: Space(id.title(), (), id in sea, int(id not in sea)) for id in areas}
    board = Board("toy", "Toy", {"red": Power("Red", "Red", "red", next(iter(areas)))}, spaces, {})
    return with_shapes(with_borders(board, touching(shapes, 2)), shapes, "classic"), shapes


def test_a_corner_is_no_border_even_when_drawn_by_hand():
    assert touching(tidy(QUARTERS, (), SIZE, False, 0)) == RING
    shaky = QUARTERS | {"a": box(1, 0, 201, 201), "b": box(202, 1, 399, 199)}
    board, shapes = board_of(shaky)
    assert touching(shapes, 2) == RING
    assert [*flaws(board, shapes), *overlaps(board, shaky, (0,), 2)] == []


def test_borders_and_spaces_cross_the_seam():
    strips = {"a": box(0, 0, 100, 400), "b": box(100, 0, 300, 400), "c": box(300, 0, 399, 400)}
    assert ("a", "c") not in touching(tidy(strips, (), SIZE, False))
    assert ("a", "c") in touching(tidy(strips, (), SIZE, True))
    strips |= {"a": box(-30, 0, 100, 400), "c": box(300, 0, 370, 400)}
    shapes = tidy(strips, (), SIZE, True)
    assert outlines(shapes)["a"].equals(strips["a"])
    assert touching(shapes) == {("a", "b"), ("a", "c"), ("b", "c")}


def test_gaps_overlaps_and_unreachable_spaces_are_reported_where_they_are():
    areas = QUARTERS | {"a": box(0, 0, 240, 200), "d": box(280, 280, 320, 320)}
    board, shapes = board_of(areas)
    gap, lost = flaws(board, shapes)
    (overlap,) = overlaps(board, areas, (0,), 2)
    assert gap.kind == "gap" and (QUARTERS["d"] - areas["d"]).contains(shapely.Point(gap.at))
    assert (lost.kind, lost.spaces, lost.at) == ("unreachable", ("d",), (300, 300))
    assert list(flaws(replace(board, groups={"impassable": ("d",)}), shapes)) == [gap]
    assert overlap.spaces == ("a", "b") and 200 < overlap.at[0] < 240


def awkward():
    """A speck, a thread, a ring round a lake, scattered isles and a crowded mainland."""
    circle = shapely.Polygon([(250 + 130 * cos(n / 5), 250 + 130 * sin(n / 5)) for n in range(31)])
    areas = {f"shire-{n}": box(0, 0, 90, 90) for n in range(9)}
    areas = {
        id: shapely.transform(plot, lambda p, n=n: p + (600 + n % 3 * 90, 60 + n // 3 * 90))  # noqa: RUF005
        for n, (id, plot) in enumerate(areas.items())
    }
    return areas | {
        "speck": box(500, 600, 505, 605),
        "thread": box(60, 720, 900, 730),
        "ring": circle - box(190, 190, 310, 310),
        "isles-with-a-name-that-goes-on-and-on-and-on": box(60, 480, 90, 510)
        | box(200, 560, 240, 590),
        "lake": box(190, 190, 310, 310),
        "ocean": box(0, 0, 1000, 800),
    }


@pytest.fixture(scope="module")
def toy():
    return board_of(awkward(), {"lake", "ocean"}, (1000, 800))


def boxes(band, plot):
    def around(centre, size):
        (x, y), (dx, dy) = centre, (side / band.scale / 2 - 0.05 for side in size)
        return box(x - dx, y - dy, x + dx, y + dy)

    for row in plot.rows:
        middle = plot.axis + (row.left + row.right) / 2 / band.scale
        yield around((middle, row.y), (row.right - row.left - GAP, band.counter_height))
    yield around(plot.mark, [band.counter_height * MARK] * 2)
    yield from [around(plot.label.centre, plot.label.size)] if plot.label else []


def assert_legible(board, shapes, bands):
    areas = outlines(shapes)
    for band in bands:
        taken = [each for plot in band.plots.values() for each in boxes(band, plot)]
        first, second = shapely.STRtree(taken).query(taken, "intersects")
        assert (first == second).all()
        assert box(0, 0, *shapes.size).contains(taken).all()
        for id, space in board.spaces.items():
            plot, width = band.plots[id], band.slot_size(space.sea)[0] + GAP
            assert space.sea or plot.label
            assert sum((row.right - row.left + 0.1) // width for row in plot.rows) >= 2
            assert areas[id].intersects(next(boxes(band, plot))), (id, band.scale)


def test_the_grid_agrees_with_the_outlines(toy):
    cells, areas = Sides(toy[1]).cells(20), list(outlines(toy[1]).values())
    for y, row in enumerate(cells):
        for x, number in enumerate(row):
            assert areas[number].distance(shapely.Point(x * 20 + 10, y * 20 + 10)) < 1


def test_awkward_shapes_are_laid_out_and_a_split_leaves_the_rest_alone(toy, monkeypatch):
    before = drawn.prepare(toy[0])
    assert_legible(*toy, before.bands)

    halves = {"thread": box(60, 720, 400, 730), "tail": box(400, 720, 900, 730)}
    split = board_of(awkward() | halves, {"lake", "ocean"}, (1000, 800))
    after = drawn.prepare(split[0])
    assert_legible(*split, after.bands)
    assert after.lines.gates["tail|thread"] == (400, 725)
    for old, new in zip(before.bands, after.bands, strict=True):
        assert {id for id in new.plots if new.plots[id] != old.plots.get(id)} == halves.keys()

    drawn._lately.clear()
    monkeypatch.setattr("maps.own.drawing.draw", None)  # it is on disk, whatever it is called
    assert drawn.prepare(replace(split[0], id="other")) == after
