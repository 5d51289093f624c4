import pytest
import shapely
from msgspec.structs import replace

from maps.geometry import mismatches, outlines, shared_lines
from maps.layout import gate_name, load_lines
from maps.shapes import load_shapes
from maps.topology import BOARDS, load_board

BOARD = load_board("classic")
SHAPES = load_shapes("classic")

every_board = pytest.mark.parametrize("name", sorted(path.name for path in BOARDS.iterdir()))


def borders(board):
    return {(a, b) for a, space in board.spaces.items() for b in space.borders if a < b}


@every_board
def test_polygons_cover_the_board_and_touch_exactly_where_it_has_borders(name):
    assert list(mismatches(load_board(name), load_shapes(name), shortest_border=14)) == []


@pytest.mark.parametrize(("name", "count"), [("classic", 309), ("europe", 241), ("pacific", 249)])
def test_as_many_polygons_touch_as_the_printed_board_has_borders(name, count):
    spaces = load_board(name).spaces.keys()
    assert sum(spaces >= set(pair) for pair in shared_lines(load_shapes(name))) == count


def test_the_only_mismatches_are_those_put_in():
    spaces = BOARD.spaces | {
        "germany": replace(
            BOARD.spaces["germany"], borders=("russia", "switzerland", "western-europe")
        )
    }
    assert list(mismatches(replace(BOARD, spaces=spaces), SHAPES, shortest_border=14)) == [
        "germany / russia: border but do not touch",
        "germany / southern-europe: touch for 173.2 px but do not border",
    ]


@every_board
def test_every_border_has_a_line_and_a_gate(name):
    lines, pairs = load_lines(name), borders(load_board(name))
    assert {(edge.a, edge.b) for edge in lines.edges} >= pairs
    assert lines.gates.keys() >= {gate_name(a, b) for a, b in pairs}


@every_board
def test_every_link_runs_from_inside_one_of_its_spaces_to_inside_the_other(name):
    shapes, links, ways = load_shapes(name), load_board(name).links, load_lines(name).ways
    areas = outlines(shapes)
    assert ways.keys() == {gate_name(*link.between) for link in links}
    for pair, way in ways.items():
        for space, (x, y) in zip(pair.split("|"), (way[0], way[-1]), strict=True):
            assert shapely.contains_xy(areas[space], x % shapes.size[0], y), pair
