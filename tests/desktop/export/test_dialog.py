"""Exporting with the mouse."""

from threading import Event

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtTest import QTest

from desktop.background import Background
from desktop.board.themes import LIGHT
from tests.desktop.export.driver import Exporter


@pytest.fixture
def player(sit_down, played):
    player = sit_down("")
    player.window.play(played)
    player.wait()
    return player


@pytest.fixture
def exporter(player):
    player.menu("File", "Export")
    exporter = Exporter(player.window)
    yield exporter
    exporter.window.reject()


def test_a_region_is_chosen_with_keys(exporter):
    preview = exporter.window.preview
    for key in [Qt.Key.Key_Left] * 9:  # the first shows the frame, and it stops at the edge
        QTest.keyClick(preview, key)
    for key in [Qt.Key.Key_Up] * 6:
        QTest.keyClick(preview, key, Qt.KeyboardModifier.ShiftModifier)
    QTest.keyClick(preview, Qt.Key.Key_Return)
    # Half of 3700 by a quarter of 2100.
    assert exporter.window.form.options.area == pytest.approx((0, 525, 1850, 525), abs=8)


def test_a_dragged_region_in_each_format_and_on_the_clipboard(exporter, tmp_path):
    for name in ("Round and phase", "Legend", "Income table"):
        exporter.tick(name)
    exporter.widget("Title").clear()
    exporter.widget("Width").setValue(600)
    exporter.wait()
    exporter.lift(exporter.on_map(0.5, 0.6))
    exporter.let_go(exporter.on_map(0.3, 0.2))
    # A fifth of 3700 by two fifths of 2100.
    assert exporter.window.form.options.area == pytest.approx((1110, 420, 740, 840), abs=8)
    starts = {"png": b"\x89PNG", "jpg": b"\xff\xd8", "svg": b"<?xml", "pdf": b"%PDF"}
    for format, (suffix, start) in zip(("PNG", "JPEG", "SVG", "PDF"), starts.items(), strict=True):
        exporter.press(format)
        exporter.export(tmp_path / "board")
        assert (tmp_path / f"board.{suffix}").read_bytes().startswith(start)
        assert f"Exported board.{suffix}" in exporter.reads()
    image = QImage(str(tmp_path / "board.png"))
    assert image.size().toTuple() == pytest.approx((600, 600 * 840 / 740), abs=8)
    exporter.press("PNG")
    exporter.press("Copy")
    assert QGuiApplication.clipboard().image() == image
    QGuiApplication.clipboard().clear()


def test_the_current_view_of_an_earlier_turn(player, tmp_path):
    player.view.zoom_to(["japan"])
    present = player.state
    player.menu("File", "Export")
    exporter = Exporter(player.window)
    exporter.press("Current view")
    exporter.pick("Moment", "Round 1 · U.S.S.R. · End of turn")
    exporter.export(tmp_path / "east.svg")  # the name's ending outranks the button
    text = (tmp_path / "east.svg").read_text("utf-8")
    assert "End of turn<" in text and ">JAPAN<" in text and ">ALGERIA<" not in text
    assert player.state is present
    exporter.window.reject()


def test_a_failed_export_can_be_tried_again_and_the_choices_are_kept(player, tmp_path):
    player.menu("File", "Export")
    exporter = Exporter(player.window)
    exporter.widget("Width").setValue(400)
    exporter.window.export(tmp_path / "missing" / "a.png")
    exporter.wait()
    assert "a.png: no such file or folder" in exporter.reads()
    exporter.press("OK")
    exporter.export(tmp_path / "a.png")
    assert [path.name for path in tmp_path.iterdir() if path.is_file()] == ["a.png"]
    exporter.window.reject()
    player.menu("File", "Export")
    assert Exporter(player.window).widget("Width").value() == 400


def test_set_up_sheets_are_a_pdf_unless_for_one_power(exporter):
    exporter.press("Set-up sheets")
    exporter.press("Next page")
    assert "Page 2 of 5" in exporter.reads() and not exporter.button("PNG").isEnabled()
    exporter.pick("Power", "Japan")
    assert exporter.button("PNG").isChecked() and "Page" not in exporter.reads()


def test_escape_cancels_a_whole_game(exporter, tmp_path):
    exporter.press("Whole game")
    exporter.window.export(tmp_path / "game.pdf")
    QTest.keyClick(exporter.sheet, Qt.Key.Key_Escape)
    exporter.wait()
    assert exporter.window.isVisible() and not (tmp_path / "game.pdf").exists()


def test_cancelled_work_stops_at_its_next_step(player):
    background, steps, cancelled = Background(player.window, player.window.sheets), [], Event()

    def work():
        for step in range(9):
            background.report(step, 9)
            steps.append(step)
            cancelled.wait(10)

    background.run("Working", "Failed", work, steps.append)
    while not steps:
        player.wait()
    player.wait()
    player.press("Cancel")
    cancelled.set()
    background.close()
    assert steps == [0]


def test_the_board_on_screen_can_be_light(player):
    def sea():
        player.view.settle()
        return player.view.viewport().grab().toImage().pixelColor(point).lightness()

    point = player.view.point_of("south-pacific-sz") + QPoint(0, 20)
    assert sea() < 60
    player.view.set_theme(LIGHT)
    assert sea() > 200
