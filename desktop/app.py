"""Starting the window."""

import signal
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

import assets
from desktop import theme
from desktop.window import MainWindow
from rules.engine.game import Game


def open_window(app: QApplication, game: Game | None, path: Path | None) -> MainWindow:
    app.setApplicationName("Bridgehead")
    app.setWindowIcon(QIcon(str(assets.APP_ICON)))
    theme.dress(app)
    window = MainWindow(game, path)
    window.setGeometry(app.primaryScreen().availableGeometry())
    window.showMaximized()
    return window


def run(game: Game | None, path: Path | None) -> int:
    # Qt's loop would sit on Ctrl+C, and the autosave makes stopping at once safe.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = QApplication(["bridgehead"])
    window = open_window(app, game, path)
    status = app.exec()
    window.close()
    return status
