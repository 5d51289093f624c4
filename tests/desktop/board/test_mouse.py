import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

from desktop.board.minimap import Minimap

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, CTRL = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ControlModifier
INFANTRY = "russia/ussr/infantry"


def turn_wheel(view, pos, angle, pixels=(0, 0), modifiers=PLAIN):
    phase = Qt.ScrollPhase.ScrollUpdate if any(pixels) else Qt.ScrollPhase.NoScrollPhase
    pos, buttons = QPointF(pos), Qt.MouseButton.NoButton
    event = QWheelEvent(
        pos, pos, QPoint(*pixels), QPoint(0, angle), buttons, modifiers, phase, False
    )
    QApplication.sendEvent(view.viewport(), event)


def pick_up(qtbot, view, start, to, button=LEFT):
    qtbot.mousePress(view.viewport(), button, pos=start)
    qtbot.mouseMove(view.viewport(), to)


def test_clicks_name_the_counter_or_the_space(qtbot, view):
    qtbot.mouseClick(view.viewport(), LEFT, pos=view.point_of_counter(INFANTRY))
    qtbot.mouseClick(view.viewport(), RIGHT, pos=view.point_of("baltic-sz"))
    assert view.tool.calls == [("click", "russia", INFANTRY), ("click", "baltic-sz", None)]


def test_a_double_click_replaces_the_second_click(qtbot, view):
    qtbot.mouseDClick(view.windowHandle(), LEFT, pos=view.point_of("india"))
    assert view.tool.calls == [("click", "india", None), ("double_click", "india", None)]


def test_a_drag_with_a_waypoint(qtbot, view):
    pick_up(qtbot, view, view.point_of_counter(INFANTRY), view.point_of("karelia"))
    qtbot.mouseClick(view.viewport(), RIGHT, pos=view.point_of("karelia"))
    qtbot.mouseRelease(view.viewport(), LEFT, pos=view.point_of("ukraine"))
    assert view.tool.calls == [
        ("start_drag", "russia", INFANTRY),
        ("drag", "karelia", None),
        ("aside", "karelia", None),
        ("drop", "ukraine", None),
    ]


def test_escape_ends_a_drag_without_a_drop(qtbot, view):
    pick_up(qtbot, view, view.point_of_counter(INFANTRY), view.point_of("karelia"))
    qtbot.keyClick(view, Qt.Key.Key_Escape)
    qtbot.mouseRelease(view.viewport(), LEFT, pos=view.point_of("ukraine"))
    assert [call[0] for call in view.tool.calls] == ["start_drag", "drag", "cancel"]


@pytest.mark.parametrize("button", [LEFT, RIGHT, Qt.MouseButton.MiddleButton])
def test_a_drag_that_no_tool_takes_pans(qtbot, view, button):
    start = view.point_of("brazil") if button == LEFT else view.point_of_counter(INFANTRY)
    before = view.point_of_counter(INFANTRY)
    pick_up(qtbot, view, start, start + QPoint(100, 0), button)
    qtbot.mouseRelease(view.viewport(), button, pos=start + QPoint(100, 0))
    assert view.point_of_counter(INFANTRY) == before + QPoint(100, 0)
    assert view.tool.calls == ([("start_drag", "brazil", None)] if button == LEFT else [])


def test_a_drag_scrolls_at_the_edge_until_the_drop(qtbot, view):
    before, edge = view.camera.centre.x(), QPoint(1064, 300)
    pick_up(qtbot, view, view.point_of_counter(INFANTRY), edge)
    qtbot.waitUntil(lambda: view.camera.centre.x() > before + 100)
    qtbot.mouseRelease(view.viewport(), LEFT, pos=edge)
    assert [call[0] for call in view.tool.calls[-3:]] == ["drag", "drag", "drop"]
    stopped = view.camera.centre.x()
    qtbot.wait(50)
    assert view.camera.centre.x() == stopped


def test_a_drag_from_a_panel_scrolls_too(qtbot, view):
    before = view.camera.centre.x()
    view.set_edge_scrolling(True)
    view.track(QPointF(2, 300))
    qtbot.waitUntil(lambda: view.camera.centre.x() < before)
    assert view.tool.calls == []


def test_the_wheel_zooms_at_the_cursor(view):
    pos, scale = QPointF(500, 200), view.camera.scale
    spot = view.camera.to_board(pos)
    turn_wheel(view, pos, 360)
    assert view.camera.scale == pytest.approx(scale * 1.2**3, rel=0.001)
    assert (view.camera.to_view(spot) - pos).manhattanLength() < 2
    assert (view.mapFromScene(spot) - pos.toPoint()).manhattanLength() <= 3


def test_a_tool_can_take_the_wheel_but_not_with_ctrl(view):
    view.tool.takes_wheel, scale = True, view.camera.scale
    turn_wheel(view, QPoint(500, 200), 60)
    turn_wheel(view, QPoint(500, 200), 60)
    assert (view.tool.calls, view.camera.scale) == ([("wheel", 1)], scale)
    turn_wheel(view, QPoint(500, 200), 120, modifiers=CTRL)
    assert view.camera.scale == pytest.approx(scale * 1.2, rel=0.001)


def test_a_trackpad_pans_and_pinches(view):
    before, scale = view.point_of_counter(INFANTRY), view.camera.scale
    turn_wheel(view, QPoint(500, 200), 0, pixels=(-30, 0))
    assert view.point_of_counter(INFANTRY) == before - QPoint(30, 0)
    pos, device = QPointF(500, 200), QPointingDevice.primaryPointingDevice()
    kind = Qt.NativeGestureType.ZoomNativeGesture
    pinch = QNativeGestureEvent(kind, device, 2, pos, pos, pos, 0.5, QPointF())
    QApplication.sendEvent(view.viewport(), pinch)
    assert view.camera.scale == pytest.approx(scale * 1.5, rel=0.001)


def test_hovering_is_reported_once_for_each_space(qtbot, view):
    seen = []
    view.hovered.connect(seen.append)
    for pos in (view.point_of("russia"), view.point_of_counter(INFANTRY), QPoint(900, 8)):
        qtbot.mouseMove(view.windowHandle(), pos)
    assert seen[-2:] == ["russia", None]
    assert seen.count("russia") == 1


def test_overflowing_counters_are_dragged_from_the_tray(qtbot, view, crowded):
    view.show_picture(crowded)
    bomber = view.point_of_counter("karelia/uk/bomber")
    chip = view.tray.chip.center().toPoint()
    qtbot.mouseMove(view.windowHandle(), view.point_of("brazil"))
    assert view.tray is None
    qtbot.mouseMove(view.windowHandle(), chip)
    assert view.tray.space == "karelia"
    pick_up(qtbot, view, bomber, view.point_of("brazil"))
    assert view.tool.calls[0] == ("start_drag", "karelia", "karelia/uk/bomber")
    assert view.tray is None
    qtbot.mouseRelease(view.viewport(), LEFT)


def test_the_minimap_goes_there_and_follows_conquests(qtbot, view, start):
    minimap = Minimap(view)
    qtbot.addWidget(minimap)
    minimap.setFixedSize(185, 105)
    assert minimap.grab().toImage().pixelColor(145, 15).name() == "#9c4640"
    view.show_picture(type(start)(start.owners | {"yakut": "japan"}, {}))
    assert minimap.grab().toImage().pixelColor(145, 15).name() == "#da8a38"
    view.zoom_by(4)
    qtbot.mouseClick(minimap, LEFT, pos=QPoint(156, 90))
    assert view.pointer_at(QPointF(533, 295)).space == "australia"
