"""What the view adds for a player's own board, and the work that it does ahead."""

from math import inf

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QColor

from assets import palette
from desktop.board.art import blank, smooth_painter
from desktop.board.barriers import barred_from, barriers
from desktop.board.chart import Chart
from desktop.board.ground import Ground
from desktop.board.pieces import Spread, contents
from desktop.controller.counters import picture_of
from desktop.controller.rule_choice import RuleChoice
from desktop.export.keys import board_keys
from desktop.export.page import Page
from maps.shapes import load_shapes, with_shapes
from maps.topology import load_board
from rules.files.setups import read_setup
from rules.files.sources import open_source
from tests.desktop.window.test_own_boards import EXAMPLE

pytestmark = pytest.mark.usefixtures("qapp")


def parted(board, a, b):
    spaces = {
        id: replace(space, borders=tuple(n for n in space.borders if {id, n} != {a, b}))
        for id, space in board.spaces.items()
    }
    return replace(board, spaces=spaces)


def reds(chart, a, b):
    """How many pixels have the barrier's ink, round the middle of a border."""
    image, gate = blank(60, 60), chart.gate(a, b)
    window = image.rect().toRectF().translated(gate.x() - 30, gate.y() - 30)
    with smooth_painter(image) as painter:
        painter.translate(-window.topLeft())
        Ground(chart, 1, 1).paint(painter, window, {})
    ink = QColor(palette.DANGER).rgb()
    return sum(image.pixel(x, y) == ink for x in range(60) for y in range(60))


def test_a_removed_border_is_marked_and_has_a_key():
    pos = open_source(EXAMPLE).position
    pair = "high-crag", "mill-vale"
    whole, cut = Chart(pos.board), Chart(parted(pos.board, *pair))
    assert barriers(cut).keys() - barriers(whole).keys() == {pair}
    assert "mill-vale" in barred_from(cut, "high-crag")
    assert not reds(whole, *pair) and reds(cut, *pair)
    assert "No border here" in dict(board_keys(Page(800, cut.theme), cut, picture_of(pos)))


def test_pieces_laid_out_ahead_are_still_reported_as_changed():
    chart = Chart(load_board("classic"))
    first = contents(chart, picture_of(read_setup("base: classic").position), {})
    second = first | {id: replace(first[id], counters=()) for id in ("libya", "alaska")}
    ahead, late = (Spread(chart, chart.bands[1]) for _ in range(2))
    slices = 1
    while not ahead.prepare(first, 0):
        slices += 1
    assert slices > 100 and ahead.update(first) == late.update(first)
    assert ahead.prepare(second, inf)
    changed = ahead.update(second)
    assert {piece.space for piece in changed} == {"libya", "alaska"}
    assert changed == late.update(second) and ahead.pieces == late.pieces


def test_a_rule_is_not_offered_on_a_board_that_lacks_its_places():
    choice, classic = RuleChoice(None), load_board("classic")
    choice.take([], "classic", open_source(EXAMPLE).rules.board)
    assert choice.why_not("tmi.baltic-straits").startswith("This board has no")
    assert choice.why_not("club.low-luck") is None
    for board in (classic, with_shapes(classic, load_shapes("classic"))):
        choice.take([], "classic", board)
        assert choice.why_not("tmi.baltic-straits") is None
