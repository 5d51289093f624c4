"""The Europe, Pacific and joined boards in the view."""

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor

from desktop.board.art import blank, smooth_painter
from desktop.board.badges import BadgeFace
from desktop.board.chart import Chart
from desktop.board.courses import Planner
from desktop.board.faces import CounterFace
from desktop.board.minimap import Minimap
from desktop.board.picture import Counter, Picture
from desktop.board.pieces import Spread, contents
from desktop.board.view import BoardView
from desktop.controller.counters import picture_of
from desktop.controller.landmarks import landmark_facts
from desktop.export.keys import board_keys
from desktop.export.page import Page
from maps.topology import load_board
from rules.files.setups import read_setup

pytestmark = pytest.mark.usefixtures("qapp")


def printed(board, **taken):
    owners = {name: space.owner for name, space in board.spaces.items() if space.owner}
    return Picture(owners | {name.replace("_", "-"): to for name, to in taken.items()}, {})


def shown(qtbot, name):
    view = BoardView(board := load_board(name))
    qtbot.addWidget(view)
    view.resize(1060, 620)
    view.show()
    view.show_picture(printed(board))
    return view


def test_a_board_that_does_not_wrap_stops_at_its_edges_and_scenery_takes_no_clicks(qtbot):
    view = shown(qtbot, "europe")
    assert view.pointer_at(QPointF(20, 300)).space is None  # beside the board
    assert view.pointer_at(view.camera.to_view(QPointF(1700, 2300))).space is None  # the Sahara
    assert view.pointer_at(QPointF(view.point_of("saudi-arabia"))).space == "saudi-arabia"
    view.zoom_by(3)
    view.pan_by(QPointF(-9000, 0))
    assert view.camera.window.left() == pytest.approx(0, abs=1)
    view.pan_by(QPointF(9000, 0))
    assert view.camera.window.right() == pytest.approx(view.chart.width, abs=1)


def test_the_minimap_keeps_the_proportions_of_the_board(qtbot):
    view = shown(qtbot, "pacific")
    minimap = Minimap(view)
    qtbot.addWidget(minimap)
    minimap.resize(400, 100)
    view.zoom_by(6)
    # The board is 127 pixels wide in the middle of it, so this is a quarter of the way across.
    qtbot.mouseClick(minimap, Qt.MouseButton.LeftButton, pos=QPoint(168, 50))
    assert view.camera.centre.x() == pytest.approx(view.chart.width / 4, rel=0.05)


@pytest.mark.parametrize(("name", "moves"), [("europe-pacific", True), ("europe", False)])
def test_only_a_board_too_large_to_read_is_zoomed_in_on(qtbot, name, moves):
    view = shown(qtbot, name)
    view.make_legible("germany")
    assert (view.camera.scale > view.camera.farthest) == moves
    assert view.viewport().rect().contains(view.point_of("germany"))


def test_a_convoy_centre_is_repainted_in_the_colour_of_its_captor(qtbot):
    view = shown(qtbot, "pacific")
    spot = view.camera.to_view(view.chart.regions["sz-49"].bounds.bottomRight() - QPointF(60, 60))
    colours = []
    for holder in ("usa", "japan"):
        view.show_picture(printed(view.chart.board, sz_49=holder))
        view.settle()
        colours.append(view.viewport().grab().toImage().pixelColor(spot.toPoint()))
    assert colours[1].red() > colours[0].red() + 10  # orange, after green


def test_names_carry_bases_and_the_state_of_their_route():
    chart = Chart(load_board("pacific"))
    spread = Spread(chart, chart.bands[0])
    spread.update(contents(chart, printed(chart.board), {}))
    spread.update(contents(chart, printed(chart.board, sz_9="japan"), {}))
    worn = {name: spread.by_space[name][0].face.badges for name in ("hawaii", "java", "sz-36")}
    assert worn == {
        "hawaii": (
            BadgeFace("route", "japan", cut=True),
            BadgeFace("air-base"),
            BadgeFace("naval-base"),
        ),
        "java": (BadgeFace("route", "uk"), BadgeFace("naval-base")),
        "sz-36": (BadgeFace("convoy", "japan"), BadgeFace("kamikaze")),
    }


@pytest.mark.parametrize(
    "path",
    [
        ("caucasus", "tsinghai", "sikang"),
        ("moscow", "turkestan", "tsinghai"),
        ("sz-5", "us-east-coast-sz"),
        ("central-atlantic-sz", "sz-3"),
        ("sz-4", "central-atlantic-sz"),
    ],
)
def test_an_arrow_follows_a_link_from_end_to_end_the_short_way_round(path):
    chart = Chart(load_board("europe-pacific"))
    course = Planner(chart, path, 40, []).course()
    assert chart.holds(path[0], course[0].real, course[0].imag)
    assert chart.holds(path[-1], course[-1].real, course[-1].imag)
    assert abs(course[-1] - course[0]) < chart.width / 4


def test_a_disabled_factory_is_struck_out_in_red():
    middles = []
    for disabled in (False, True):
        factory = Counter("", "", "usa", "factory", 1, "Factory", fixture=True, disabled=disabled)
        with smooth_painter(image := blank(30, 30)) as painter:
            CounterFace.of(factory).draw(painter, QRectF(0, 0, 30, 30))
        middles.append(image.pixelColor(15, 14) == QColor("#FF5A48"))
    assert middles == [False, True]


def test_the_hover_card_and_the_legend_explain_what_the_board_marks():
    pos = read_setup("base: europe-pacific").position
    assert list(landmark_facts(pos, "sz-3")) == [
        "Convoy centre worth 10, held by United States",
        "Sea and air link (2 movement, Allies only, non-combat) to Central Atlantic",
    ]
    assert list(landmark_facts(pos, "sz-36")) == [
        "Convoy route of Korea, held by Japan",
        "Kamikaze zone",
    ]
    assert list(landmark_facts(pos, "india")) == ["Naval base · On the Burma Road"]
    page = Page(800, Chart(pos.board).theme)
    keys = dict(board_keys(page, Chart(pos.board), picture_of(pos)))
    assert keys.keys() >= {"Air base", "Convoy route", "Burma Road", "Air link, its cost"}
    assert not dict(board_keys(page, Chart(load_board("classic")), Picture({}, {})))
