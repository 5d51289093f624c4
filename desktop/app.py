"""Starting the window."""

import signal
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

import assets
from desktop import theme
from desktop.controller.editions import last_edition, remember_edition
from desktop.controller.settings import stored
from desktop.window import MainWindow
from rules.engine.game import Game


def open_window(app: QApplication, game: Game | None, path: Path | None) -> MainWindow:
    app.setApplicationName("Bridgehead")
    app.setWindowIcon(QIcon(str(assets.APP_ICON)))
    theme.follow_settings()
    theme.dress(app)
    window = MainWindow(game, path, last_edition())
    window.session.opened.connect(partial(_remember_edition, window))
    _remember_edition(window)
    app.styleHints().colorSchemeChanged.connect(partial(_follow_system, window))
    geometry = stored().value("window/geometry")
    if isinstance(geometry, QByteArray) and window.restoreGeometry(geometry):
        window.show()  # Qt has brought it back onto a screen that exists
    else:
        window.setGeometry(app.primaryScreen().availableGeometry())
        window.showMaximized()
    if game:
        window.move_in()
    return window


def _remember_edition(window: MainWindow) -> None:
    if window.has_game:
        remember_edition(window.session.game.rules.edition)


def _follow_system(window: MainWindow, *_: object) -> None:
    from desktop.help.settings import take_up_settings  # kept off the start-up path

    take_up_settings(window)


def remember(window: MainWindow) -> None:
    stored().setValue("window/geometry", window.saveGeometry())


def run(game: Game | None, path: Path | None) -> int:
    # Qt's loop would sit on Ctrl+C, and the autosave makes stopping at once safe.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = QApplication(["bridgehead"])
    window = open_window(app, game, path)
    status = app.exec()
    remember(window)
    window.close()
    return status
