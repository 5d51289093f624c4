import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from math import inf

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage

from assets import palette
from desktop.board.art import load_fonts
from desktop.board.backdrop import Backdrop
from desktop.board.chart import Chart
from desktop.board.faces import ChipFace, HullFace
from desktop.board.ground import Ground
from desktop.board.picture import Arrow, Mark
from desktop.board.pieces import Spread, contents, with_cargo
from desktop.board.sprites import counter_pixmap, emblem_pixmap, icon_pixmap
from desktop.board.surface import chart_ahead, ready_chart
from desktop.board.view import BoardView
from desktop.export.options import Options
from desktop.export.snapshot import image_of
from maps.topology import load_board
from rules.files.sources import open_source

BOARD = load_board("classic")
SIBERIA = QPointF(2900, 200)  # bare ground in Yakut


def picture_of(view):
    view.settle()
    return view.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)


def holder(colour):
    """The power whose land is most like a colour."""

    def unlikeness(power):
        land = QColor(palette.colours(power).land)
        return sum(abs(a - b) for a, b in zip(land.getRgb(), colour.getRgb(), strict=True))

    return min(BOARD.powers, key=unlikeness)


@pytest.mark.parametrize("size", [(1066, 590), (1620, 900)])
def test_every_space_and_counter_can_be_hit_across_the_seam(view, crowded, size):
    view.resize(*size)
    view.show_picture(crowded)
    view.pan_by(QPointF(size[0] / 2, 0))
    for space in BOARD.spaces:
        at = view.pointer_at(QPointF(view.point_of(space)))
        assert (at.space, at.counter) == (space, None)
    for counters in crowded.counters.values():
        for counter in with_cargo(counters):
            assert view.pointer_at(QPointF(view.point_of_counter(counter.key))).counter == counter
    assert view.point_of_counter("no such counter") is None


@pytest.mark.parametrize("scale", [0.26, 0.281, 0.39, 0.429, 0.55, 0.7, 1, 2.4])
def test_pieces_never_overlap_and_the_start_needs_no_chips(qapp, start, crowded, scale):
    chart = Chart(BOARD)
    band, growth = chart.band_at(scale)
    spread = Spread(chart, band)
    spread.update(contents(chart, start, {}))
    assert [piece.space for piece in spread.pieces if isinstance(piece.face, ChipFace)] == []

    spread.update(contents(chart, crowded, {}))
    boxes = [
        (piece.space, piece.box(scale, growth).adjusted(0.5, 0.5, -0.5, -0.5))
        for piece in spread.pieces
        if not isinstance(piece.face, HullFace)
    ]
    assert [
        (a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.intersects(other)
    ] == []


def test_counters_keep_their_places_as_others_come_and_go(view, start, counter):
    _, *staying = start.counters["russia"]
    before = [view.point_of_counter(each.key) for each in staying]
    visitors = tuple(counter("russia", "uk", kind) for kind in ("fighter", "bomber"))
    view.show_picture(replace(start, counters=start.counters | {"russia": (*visitors, *staying)}))
    assert [view.point_of_counter(each.key) for each in staying] == before


def test_another_game_is_laid_out_afresh(view, start, crowded):
    keys = [each.key for each in start.counters["russia"]]
    before = [view.point_of_counter(key) for key in keys]
    view.show_picture(crowded)
    view.show_picture(start)
    assert [view.point_of_counter(key) for key in keys] == before


def test_the_world_stays_fitted_until_the_player_zooms(view):
    view.resize(1620, 900)
    assert view.camera.scale == pytest.approx(900 / 2100, abs=0.001)
    view.zoom_by(2)
    view.resize(1066, 590)
    assert view.camera.scale == pytest.approx(1800 / 2100, abs=0.001)


def test_reveal_pans_only_when_it_must(qtbot, view):
    view.zoom_to(["germany"])
    centre = view.camera.centre
    view.reveal(["eastern-europe"], animate=False)
    assert view.camera.centre == centre
    view.reveal(["hawaiian-islands", "wake-island"])
    seen = view.viewport().rect().contains
    qtbot.waitUntil(
        lambda: all(seen(view.point_of(s)) for s in ("hawaiian-islands", "wake-island"))
    )


def test_a_conquest_repaints_only_its_territory(view, start, monkeypatch):
    spot = view.camera.to_view(SIBERIA).toPoint()
    assert holder(picture_of(view).pixelColor(spot)) == "ussr"
    painted, paint = [], Ground.paint
    monkeypatch.setattr(Ground, "paint", lambda *args: (painted.append(args[2]), paint(*args)))
    view.show_picture(replace(start, owners=start.owners | {"yakut": "japan"}))
    assert holder(picture_of(view).pixelColor(spot)) == "japan"
    yakut = view.chart.regions["yakut"].bounds.adjusted(-20, -20, 20, 20)
    assert all(yakut.contains(window) for window in painted)


def test_a_zoom_sharpens_by_itself(qtbot, view):
    view.grab()
    view.zoom_by(2.5)
    rough = view.grab().toImage()
    qtbot.waitUntil(lambda: view.grab().toImage() != rough)


def test_a_gradual_view_shows_who_holds_what_at_once_and_sharpens_by_itself(qtbot, view, start):
    late = BoardView(BOARD)
    qtbot.addWidget(late)
    late.resize(view.size())
    late.show_picture(start)
    late.canvas.gradual = True
    late.show()
    sketch, whole = late.grab().toImage(), view.grab().toImage()
    assert sketch != whole
    assert holder(sketch.pixelColor(late.camera.to_view(SIBERIA).toPoint())) == "ussr"
    qtbot.waitUntil(lambda: not late.canvas.gradual)
    assert late.grab().toImage() == whole


def test_a_chart_made_ahead_serves_one_view_of_its_own_board(view):
    europe = load_board("europe")
    chart_ahead(load_board("pacific"))
    view.set_board(europe)
    assert view.chart.regions.keys() >= europe.spaces.keys()
    chart_ahead(BOARD)
    assert ready_chart(BOARD).board == BOARD and not ready_chart(BOARD)


def test_lights_and_overlays_leave_no_trace(view, start):
    bare, spot = picture_of(view), view.camera.to_view(SIBERIA).toPoint()
    view.set_lights({"yakut": "move"})
    assert picture_of(view).pixelColor(spot).lightness() > bare.pixelColor(spot).lightness() + 15
    view.set_route(Arrow(("russia", "kazakh", "persia")), ("kazakh",))
    view.set_picked({"russia/ussr/infantry": 2})
    view.show_picture(replace(start, marks=(Mark("ukraine", "battle"),)))
    picture_of(view)
    view.set_lights({})
    view.set_route(None)
    view.set_picked({})
    view.show_picture(start)
    assert picture_of(view) == bare


@pytest.mark.parametrize("light", ["move", "attack", "place", "focus", "battle"])
def test_a_lit_or_embattled_territory_keeps_its_owners_colour(view, start, light):
    for power in BOARD.powers:
        marks = (Mark("yakut", "battle"),) * (light == "battle")
        view.show_picture(replace(start, owners=start.owners | {"yakut": power}, marks=marks))
        view.set_lights({} if marks else {"yakut": light})
        spot = view.camera.to_view(QPointF(2780, 400)).toPoint()  # clear of the battle's badge
        patch = picture_of(view).copy(spot.x() - 4, spot.y() - 4, 8, 8)
        average = patch.scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation)
        assert holder(average.pixelColor(0, 0)) == power


def test_the_first_attack_on_ukraine_needs_no_chip(view, start, counter):
    view.resize(1590, 910)
    attackers = tuple(counter("ukraine", "ussr", kind) for kind in ("infantry", "armor", "fighter"))
    view.show_picture(replace(start, counters={"ukraine": attackers + start.counters["ukraine"]}))
    for each in view.picture.counters["ukraine"]:
        assert view.point_of_counter(each.key) and not view.tray


def test_the_map_carries_on_into_a_view_that_is_too_tall(view):
    view.resize(1066, 620)
    shown, edge = picture_of(view), view.camera.corner[1]
    greenland = round(view.camera.to_view(QPointF(950, 0)).x())
    above, below = (shown.pixelColor(greenland, edge + step) for step in (-2, 2))
    assert edge > 4
    assert abs(above.lightness() - below.lightness()) < 8


def test_the_hand_and_caption_keep_off_the_name_of_the_target(view, start):
    label = view.chart.band_at(view.camera.scale)[0].plots["india"].label
    name = QRectF(0, 0, *label.size)
    name.moveCenter(view.camera.to_view(QPointF(*label.centre)))
    view.set_hovered("india")
    for pos in (name.center(), name.topLeft() - QPointF(9, 9), name.bottomRight()):
        view.set_hand(start.counters["russia"][:2], pos)
        view.set_caption("Attack India", pos)
        assert not name.intersects(view.hand.box)
        assert not QRectF(view.caption.box).intersects(name)
        assert not QRectF(view.caption.box).intersects(view.hand.box)


def test_an_arrow_takes_the_short_way_across_the_seam(view, start):
    bare = picture_of(view)
    view.show_picture(replace(start, arrows=(Arrow(("midway-sz", "north-pacific-sz")),)))
    drawn = picture_of(view)
    changed = [drawn.copy(x, 0, 100, 590) != bare.copy(x, 0, 100, 590) for x in range(0, 1100, 100)]
    assert changed == [True, *[False] * 9, True]


def test_the_caption_stays_inside_the_view(view):
    view.set_caption("Armor can move only two spaces. " * 4, QPointF(1060, 585), bad=True)
    assert view.viewport().rect().contains(view.caption.box)
    assert not view.caption.box.contains(QPoint(1060, 585))


def test_the_hand_springs_back_and_hides(qtbot, view, start):
    view.set_hand(start.counters["russia"][:2], QPointF(100, 500))
    view.spring_back("russia")
    view.set_hand((), None)
    assert view.hand.held
    qtbot.waitUntil(lambda: not view.hand.held)


def test_pixmaps_are_drawn_in_device_pixels(qapp, counter):
    assert counter_pixmap(counter("", "uk", "armor"), 20, 2).size().toTuple() == (76, 40)
    assert counter_pixmap(counter("", "uk", "zeppelin", 0), 20, 1).size().toTuple() == (27, 20)
    assert emblem_pixmap("italy", 20, 1.5).size().toTuple() == (30, 30)
    assert icon_pixmap("plus", "#ff0000", 24, 1).toImage().pixelColor(12, 12).name() == "#ff0000"


@pytest.mark.parametrize(("width", "height"), [(400, 227), (1850, 1050)])
def test_a_snapshot_is_painted_on_a_worker_thread(qapp, width, height):
    load_fonts()
    with ThreadPoolExecutor() as pool:
        image = pool.submit(image_of, open_source("classic"), Options(width=width)).result()
    assert image.size().toTuple() == (width, height)
    assert holder(image.pixelColor((SIBERIA * width / 3700).toPoint())) == "ussr"


def test_the_board_needs_neither_shapely_nor_numpy():
    code = "import sys, desktop.board.minimap; print({'numpy', 'shapely'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("board", ["europe", "europe-pacific"])
def test_working_ahead_leaves_a_mask_for_every_space_in_view(qtbot, board):
    view = BoardView(load_board(board))
    qtbot.addWidget(view)
    view.resize(600, 300)
    view.show()
    backdrop = Backdrop(view.chart, view.camera)
    assert backdrop.prepare(inf) and view.chart.survey(inf)
    masked = {space for tile in backdrop.level.tiles.values() for space in tile.masks}
    assert masked == set(load_board(board).spaces)
