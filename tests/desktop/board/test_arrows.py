import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPointF

from desktop.board.arrows import Quiver
from desktop.board.chart import Chart
from desktop.board.picture import Arrow
from desktop.board.pieces import Spread, contents
from maps.topology import load_board

BOARD = load_board("classic")
STEPS = [(a, b) for a, space in BOARD.spaces.items() for b in space.borders]


@pytest.fixture(scope="module")
def chart(qapp):
    return Chart(BOARD)


def laid(chart, picture, scale):
    spread = Spread(chart, chart.band_at(scale)[0])
    quiver = Quiver(chart, spread)
    quiver.update(picture.arrows, spread.update(contents(chart, picture, {})))
    return spread, quiver


@pytest.mark.parametrize("scale", [0.287, 0.429, 0.7, 1.5])
def test_nearly_every_head_is_bare_and_in_its_space(chart, start, scale):
    spread, quiver = laid(chart, start, scale)
    growth, faults = chart.band_at(scale)[1], []
    boxes = [piece.box(1, growth / scale) for piece in spread.pieces]
    for step in STEPS:
        shape = quiver.trial(Arrow(step), scale)
        head, tip = shape.head.center(), shape.course[-1]
        head = QPointF(head.x() % chart.width, head.y())
        if any(box.contains(head) for box in boxes) or not chart.holds(step[1], tip.real, tip.imag):
            faults.append(step)
    assert len(faults) < len(STEPS) * 0.04, faults


@pytest.mark.parametrize("scale", [0.287, 0.429, 0.7])
@pytest.mark.parametrize("path", [("russia", "caucasus", "ukraine"), ("yakut", "manchuria")])
def test_land_and_air_on_one_path_have_heads_apart(chart, start, path, scale):
    picture = replace(start, arrows=(Arrow(path, "attack"), Arrow(path, "air")))
    land, air = laid(chart, picture, scale)[1].shapes(scale)
    assert abs(land.course[-1] - air.course[-1]) > land.size * 0.7


@pytest.mark.parametrize("scale", [0.287, 0.429, 0.7])
def test_like_arrows_over_one_border_are_one_or_apart(chart, start, scale):
    arrows = Arrow(("caucasus", "ukraine")), Arrow(("russia", "caucasus", "ukraine"))
    one, *others = laid(chart, replace(start, arrows=arrows), scale)[1].shapes(scale)
    assert all(abs(one.course[-1] - other.course[-1]) > one.size * 0.7 for other in others)


def test_an_arrow_stays_put_when_another_goes_elsewhere(chart, start):
    first = Arrow(("karelia", "ukraine"))
    _, quiver = laid(chart, replace(start, arrows=(first,)), 0.7)
    (before,) = quiver.shapes(0.7)
    quiver.update((Arrow(("russia", "karelia", "eastern-europe")), first), ())
    assert before in quiver.shapes(0.7)
