"""Unexpected errors in the real window, and their reports."""

import threading

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QThreadPool
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from desktop.board.canvas import Canvas
from desktop.controller.folders import log_folder
from desktop.faults.replay import replay
from desktop.faults.reports import read_report
from desktop.faults.watch import Watch
from rules.engine import game as engine
from rules.engine.actions import Buy
from rules.files.journal import read_journal
from rules.files.saves import open_save
from tests.plugins import CODE, install, on_the_path
from tests.processes import run_module

pytestmark = pytest.mark.qt_no_exception_capture
CARD = "Something went wrong"
SNOW = """
    def react(self, table, event):
        if "infantry" in event.text:
            raise KeyError("snow")
"""


@pytest.fixture
def watched(sit_down):
    watch = Watch()

    def open_window(*arguments, **named):
        player = sit_down(*arguments, **named)
        watch.attend(player.window)
        player.watch = watch
        return player

    yield open_window
    watch.stop()


def broken(*_):
    raise ValueError("no luck with '/home/anna/My Secrets/x.yaml'")


def reported(player, path):
    player.press("Save a report")
    dialog = next(d for d in player.window.findChildren(QFileDialog) if d.isVisible())
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    while "The report is saved" not in player.reads():
        QTest.qWait(5)
    return path


def replayed(qapp, player, path):
    player.watch.stop()
    player.window.close()
    return replay(qapp, *read_report(str(path)))


def test_an_engine_error_costs_nothing_and_is_replayed(watched, monkeypatch, tmp_path, qapp):
    player = watched("")
    player.set("Buy infantry", 2)
    before, perform = player.state, engine.perform
    monkeypatch.setattr(
        engine, "perform", lambda t, a: broken() if isinstance(a, Buy) else perform(t, a)
    )
    player.set("Buy armor", 1)
    assert CARD in player.reads() and "is autosaved" in player.reads()
    assert player.state == before == read_journal(player.window.autosave.path).state
    assert "My Secrets" in (log_folder() / "bridgehead.log").read_text()

    path = reported(player, tmp_path / "fault.bridgehead")
    assert open_save(path).state == before
    assert not any(word in path.read_text() for word in ("anna", "Secrets", ".py", str(tmp_path)))

    player.press("Carry on")
    player.set("Buy armor", 1)
    assert not player.sheet and player.toast.startswith("That did not work")
    assert replayed(qapp, player, path).headline == "ValueError: no luck with '(a path)"


def test_a_click_that_breaks_a_panel_is_replayed(watched, monkeypatch, tmp_path, qapp):
    player = watched("")
    monkeypatch.setattr("desktop.table.show_income", broken)
    player.press("Income")
    path = reported(player, tmp_path / "fault.bridgehead")
    assert replayed(qapp, player, path).frames[-2].endswith("GameTable.show_income")


def test_an_error_in_the_designer_is_replayed_on_its_design(watched, monkeypatch, tmp_path, qapp):
    player = watched()
    player.window.studio.open("sea-lion")
    player.wait()
    monkeypatch.setattr("desktop.designer.saving.setup_folder", broken)
    player.menu("File", "Save")
    assert "Your design is as it was" in player.reads()
    path = reported(player, tmp_path / "fault.bridgehead")
    assert replayed(qapp, player, path).frames[-2].endswith("save_as")


def test_an_error_in_every_paint_gives_one_card(watched, qtbot, monkeypatch):
    player = watched("")
    paints = []
    monkeypatch.setattr(Canvas, "paint", lambda *_: broken(paints.append(1)))
    player.view.viewport().update()
    qtbot.waitUntil(lambda: CARD in player.reads())
    player.sheet.dismiss()
    qtbot.waitUntil(lambda: player.view.viewport().update() or len(paints) > 5)
    assert not player.sheet and not player.toast
    assert (log_folder() / "bridgehead.log").read_text().count("Traceback") == 1


def test_a_step_that_spoils_the_position_is_taken_back(watched, monkeypatch):
    player, perform = watched(""), engine.perform
    player.set("Buy infantry", 2)
    before = player.state

    def spoil(table, action):
        perform(table, action)
        ghost = replace(table.units("karelia")[0], kind="ghost")
        table.state = replace(table.state, units=table.state.units | {"karelia": (ghost,)})

    monkeypatch.setattr(engine, "perform", spoil)
    player.set("Buy armor", 1)
    assert player.state == before == read_journal(player.window.autosave.path).state
    assert CARD in player.reads() and not player.window.session.game.can_redo


def test_errors_on_other_threads_are_told(watched, qtbot):
    player = watched("")
    QThreadPool.globalInstance().start(lambda: 1 / 0)
    qtbot.waitUntil(lambda: "ZeroDivisionError" in player.reads())
    player.press("Carry on")
    threading.Thread(target=broken).start()
    qtbot.waitUntil(lambda: "ValueError" in player.reads())


def failing_job(game):
    yield broken()


def test_an_error_in_the_second_process_is_told(watched, qtbot, worker):
    player = watched("")
    player.window.table.worker.start(failing_job, player.window.session.game)
    qtbot.waitUntil(lambda: "ValueError: no luck" in player.reads(), timeout=60_000)


def test_a_plugins_error_is_replayed_by_the_command(watched, tmp_path, monkeypatch):
    install(tmp_path, CODE + SNOW)
    with on_the_path(tmp_path):
        player = watched("rules: [anna.winter]")
        player.set("Buy infantry", 1)
        assert "anna.winter" in player.reads() and CARD in player.reads()
        path = reported(player, tmp_path / "fault.bridgehead")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    done = run_module("desktop", "replay", path)
    assert done.returncode == 1 and "'snow'" in done.stdout and "It happened again." in done.stdout
