from msgspec.structs import replace

from maps.geometry import mismatches, shared_lines
from maps.layout import gate_name, load_lines
from maps.shapes import load_shapes
from maps.topology import load_board

BOARD = load_board("classic")
SHAPES = load_shapes("classic")
BORDERS = {(a, b) for a, space in BOARD.spaces.items() for b in space.borders if a < b}


def test_polygons_touch_exactly_where_the_board_has_borders():
    touching = {pair for pair in shared_lines(SHAPES) if BOARD.spaces.keys() >= set(pair)}
    assert touching == BORDERS
    assert len(touching) == 309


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


def test_every_border_has_a_line_and_a_gate():
    lines = load_lines("classic")
    assert {(edge.a, edge.b) for edge in lines.edges} >= BORDERS
    assert lines.gates.keys() >= {gate_name(a, b) for a, b in BORDERS}
