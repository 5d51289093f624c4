"""The builder, on a toy atlas of two square countries."""

import json

import pytest
from msgspec.structs import replace

from maps.builder.drawing import Drawing, Territory, View
from maps.builder.lines import trace_lines
from maps.builder.outlines import crop_shapes, draw_shapes
from maps.builder.plots import BANDS, lay_out
from maps.builder.raster import Raster
from maps.builder.sea import LeakError
from maps.geometry import mismatches
from maps.topology import Board, Power, Space

BOARD = Board(
    "toy",
    "Toy",
    {"red": Power("Red", "Red", "axis", "west")},
    {
        "west": Space("West", ("east", "west-sz"), value=3, owner="red"),
        "east": Space("East", ("west", "east-sz")),
        "west-sz": Space("West Sea Zone", ("west", "east-sz"), sea=True),
        "east-sz": Space("East Sea Zone", ("east", "west-sz"), sea=True),
    },
    {},
)
DRAWING = Drawing(
    size=(800, 400),
    wrap=False,
    west=-180,
    simplify=1,
    smallest_island=10,
    largest_lake=100,
    shortest_border=14,
    pins={"a": "0 0, 200 300", "b": "2 0, 600 300", "c": "0 1, 200 100"},
    land={"west": Territory(all=("A",)), "east": Territory(all=("B",))},
    lines=("west|east>400,100 V -10", "west|east>400,300 V 410"),
    sea={"west-sz": "50 50", "east-sz": "750 50"},
)


@pytest.fixture
def atlas(tmp_path):
    countries = [
        {"type": "Polygon", "arcs": [[index]], "properties": {"name": name}}
        for index, name in enumerate("AB")
    ]
    topology = {
        "transform": {"scale": [1, 1], "translate": [0, 0]},
        "arcs": [[[x, 0], [1, 0], [0, 1], [-1, 0], [0, -1]] for x in (0, 1)],
        "objects": {"countries": {"geometries": countries}},
    }
    (tmp_path / "countries-50m.json").write_text(json.dumps(topology))
    return tmp_path


def test_a_drawing_becomes_shapes_lines_and_a_layout(atlas):
    shapes = draw_shapes(BOARD, DRAWING, atlas)
    assert list(mismatches(BOARD, shapes)) == []
    assert trace_lines(shapes).gates["east|west"] == (400, 200)

    plot = lay_out(BOARD, DRAWING, Raster(shapes), BANDS[2], {}).plots["west"]
    assert (plot.label.lines, plot.label.emblem, plot.label.afloat) == (("WEST",), True, False)
    assert 200 < plot.axis < 400
    assert all(100 < row.y < 300 for row in plot.rows[:2])


def test_a_view_keeps_its_own_spaces_and_makes_scenery_of_the_rest(atlas):
    spaces = {"west": Space("West", ("sea",)), "sea": Space("Sea", ("west",), sea=True)}
    half = replace(BOARD, spaces=spaces)
    view = View("toy", "100 0, 500 400", {"west-sz": "sea"})
    shapes = crop_shapes(half, view, draw_shapes(BOARD, DRAWING, atlas))
    assert (shapes.size, list(mismatches(half, shapes))) == ((400, 400), [])
    scenery = [area.dry for area in shapes.features if area.properties.kind == "scenery"]
    assert set(scenery) == {True, False}


def test_a_gap_in_a_sea_line_is_reported(atlas):
    with pytest.raises(LeakError, match="east-sz lies in west-sz"):
        draw_shapes(BOARD, replace(DRAWING, lines=DRAWING.lines[:1]), atlas)
