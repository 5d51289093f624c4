"""A file that is double-clicked on the desktop, where nobody sees standard error."""

import signal

import pytest
from click.testing import CliRunner
from PySide6.QtCore import QObject, Signal

from desktop import app
from desktop.cli import main
from rules.files.saves import save_game
from rules.files.sources import open_source


@pytest.fixture
def double_click(sit_down, qtbot, monkeypatch):
    player = sit_down()

    class Running(QObject):  # the tests have their QApplication already
        handed = Signal(object)

        def exec(self):
            qtbot.waitUntil(lambda: not player.window.documents.busy)
            self.seen = player.reads()
            return 0

    running = Running()
    monkeypatch.setattr(app, "Application", lambda _: running)
    monkeypatch.setattr(app, "open_window", lambda *_: player.window)
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def start(file):
        assert CliRunner().invoke(main, ["open", "--in-window", str(file)]).exit_code == 0
        return player.window.session, running.seen

    return start


def test_a_save_opens(double_click, tmp_path):
    save_game(open_source("sea-lion"), tmp_path / "war.bridgehead")
    assert double_click(tmp_path / "war.bridgehead")[0].path == tmp_path / "war.bridgehead"


def test_the_window_says_why_one_does_not(double_click, tmp_path):
    (tmp_path / "bad.bridgehead").write_text("junk")
    assert "bad.bridgehead" in double_click(tmp_path / "bad.bridgehead")[1]
