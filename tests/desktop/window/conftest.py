from textwrap import dedent

import pytest

from desktop import theme
from desktop.board.canvas import Canvas
from desktop.window import MainWindow
from rules.files.setups import read_setup
from tests.desktop.player import Player


@pytest.fixture(scope="session")
def dressed(qapp):
    theme.dress(qapp)


@pytest.fixture
def sit_down(qtbot, dressed, monkeypatch):
    """Opens the window on changes to the Classic set-up, or on the start screen."""
    # Working ahead of the player only makes later frames quicker. The board's own tests keep it.
    for work in ("_work_ahead", "_lay_out_ahead"):
        monkeypatch.setattr(Canvas, work, lambda self, deadline: True)

    def open_window(setup=None, size=(1366, 740), dice=None, base="classic"):
        game = None if setup is None else read_setup(f"base: {base}\n" + dedent(setup))
        if dice:
            game.load_dice(*dice)
        window = MainWindow(game)
        qtbot.addWidget(window)
        window.resize(*size)
        window.show()
        qtbot.waitExposed(window)
        return Player(window)

    return open_window
