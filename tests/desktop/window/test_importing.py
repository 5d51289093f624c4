"""Importing a TripleA map with the mouse."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from rules.files.home import board_folder, home
from tests.desktop.importing import toy_map as toy


def choose(player, button, path):
    player.menu("File", "Import a TripleA Map")
    player.press(button)
    dialog = next(d for d in player.window.findChildren(QFileDialog) if d.isVisible())
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    player.wait()


def test_a_zip_is_imported_beside_a_namesake_and_played(sit_down, worker, qtbot, tmp_path):
    (board_folder() / "two-shores").mkdir(parents=True)
    player = sit_down()
    choose(player, "Choose a zip", toy.as_zip(tmp_path / "two_shores-master.zip"))
    qtbot.waitUntil(lambda: "Two Shores is among your boards" in player.reads(), timeout=60_000)
    assert "Triggers: 1 trigger" in player.reads()
    assert sorted(path.name for path in board_folder().iterdir()) == ["two-shores", "two-shores-2"]
    player.press("Play")
    assert not (player.sheet or player.window.session.game.notes)  # they would repeat the report
    player.set("Buy pikeman", 2)
    assert player.state.bought == {"blue-league": {"pikeman": 2}}


def test_the_start_screen_offers_the_import(sit_down, qtbot):
    player = sit_down()
    qtbot.waitUntil(lambda: "TripleA" in player.reads())
    player.press("Import a TripleA map")
    assert "Choose a zip" in player.reads()


def test_a_folder_that_is_no_map_says_so(sit_down, worker, qtbot, tmp_path):
    player = sit_down()
    choose(player, "Choose a folder", toy.as_folder(tmp_path / "map", toy.files({})))
    qtbot.waitUntil(lambda: "It has no game file" in player.reads(), timeout=60_000)
    assert not [*home().rglob(".import-*"), *tmp_path.glob(".import-*")]


@pytest.mark.parametrize("escape", [False, True])
def test_cancelling_leaves_nothing(sit_down, tmp_path, escape):
    board_folder().mkdir(parents=True)
    player = sit_down()
    choose(player, "Choose a zip", toy.as_zip(tmp_path / "map.zip"))
    assert "Importing" in player.reads() and list(board_folder().iterdir())
    if escape:
        QTest.keyClick(player.window.focusWidget(), Qt.Key.Key_Escape)
        player.wait()
    else:
        player.press("Cancel")
    assert not player.window.sheets.open and not list(board_folder().iterdir())
