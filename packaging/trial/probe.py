"""A plugin that looks at an installed program from inside its window, then closes it."""

import json
import sys
import traceback
from functools import cache
from importlib import import_module
from pathlib import Path

from rules.api import Position, Rule, Sign


class Probe(Rule):
    id = "trial.probe"
    title = "Probe"

    def signs(self, pos: Position) -> list[Sign]:
        if "desktop.app" in sys.modules:  # not in the other commands, or the worker
            _look_soon()
        return []


@cache
def _look_soon():
    from PySide6.QtCore import QTimer

    QTimer.singleShot(500, _look)


def _look():
    from PySide6.QtWidgets import QApplication

    from desktop.window import MainWindow

    try:
        (window,) = (w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow))
        assert window.isVisible()
        for check in _files, _art, _worker, _play:
            check(window)
        print("The window works.")
    except Exception:
        traceback.print_exc()
    QApplication.exit()


def _files(window):
    """All are there, and all that each module imports."""
    import assets

    root = Path(assets.__file__).parents[1]
    files = json.loads(Path("shipped.json").read_text())
    missing = [file for file in files if not (root / file).is_file()]
    assert not missing, missing
    for file in files:
        if file.endswith(".py") and not file.endswith("__main__.py"):
            try:
                import_module(file.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
            except ModuleNotFoundError as error:
                if not (error.name == "scipy" and file.startswith("maps/builder/")):
                    raise


def _art(window):
    from PySide6.QtGui import QFontDatabase

    import assets

    assert QFontDatabase.hasFamily(assets.FONT_FAMILY)
    assert not window.windowIcon().pixmap(32).isNull()
    board = window.table.view.grab().toImage().scaled(40, 40)
    assert len({board.pixel(x, y) for x in range(40) for y in range(40)}) > 50, "a blank board"


def _worker(window):
    from PySide6.QtCore import QEventLoop

    from desktop.controller.worker import Worker

    worker, loop, heard = Worker(window), QEventLoop(), []

    def done(failure):
        heard.append(failure)
        loop.quit()

    worker.start(in_the_worker, window.session.game, each=heard.append, done=done)
    loop.exec()
    worker.close()
    assert heard == [24, ""], heard  # the U.S.S.R. starts with 24 IPCs


def _play(window):
    """A move, and then a whole turn by the computer."""
    from PySide6.QtCore import QEventLoop

    from desktop.controller.settings import PACE
    from rules.engine.actions import EndPhase, Move

    PACE.set("None")
    session, loop = window.session, QEventLoop()
    assert session.do(EndPhase(), EndPhase())
    armor = next(unit for unit in session.pos.units("karelia") if unit.kind == "armor")
    assert session.do(Move((armor.id,), ("karelia", "ukraine")))
    session.changed.connect(lambda: session.pos.state.turn == ("uk",) and loop.quit())
    # Every seat, or Germany's turn would wait for a person to choose the defenders' losses.
    session.name_players({}, dict.fromkeys(session.pos.board.powers, "quick"))
    loop.exec()
    assert session.pos.cash("germany") and not session.pos.state.bought


def in_the_worker(game):
    import_module("rules.odds.solver")
    yield game.position.cash("ussr")
