"""Starting the window."""

import gc
import signal
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

import assets
from desktop import APP_ID, theme
from desktop.controller.editions import last_edition, remember_edition
from desktop.controller.settings import stored
from desktop.faults.watch import Watch
from desktop.window import MainWindow
from rules.engine.game import Game


class Application(QApplication):
    handed = Signal(Path)  # a file that the desktop wants opened

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):  # macOS passes a double-clicked file this way
            self.handed.emit(Path(event.file()))
        return super().event(event)


def open_window(app: QApplication, game: Game | None, path: Path | None) -> MainWindow:
    app.setApplicationName("Bridgehead")
    app.setDesktopFileName(APP_ID)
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
    else:
        window.table.view.canvas.gradual = True  # the start screen need not wait for its board
    return window


def _remember_edition(window: MainWindow) -> None:
    if window.has_game:
        remember_edition(window.session.game.rules.edition)


def _follow_system(window: MainWindow, *_: object) -> None:
    from desktop.help.settings import take_up_settings  # kept off the start-up path

    take_up_settings(window)


def remember(window: MainWindow) -> None:
    stored().setValue("window/geometry", window.saveGeometry())


def run(game: Game | None, path: Path | None, handed: str | None = None) -> int:
    """The window opens a `handed` file itself, and says there if it can't."""
    # Qt's loop would sit on Ctrl+C, and the autosave makes stopping at once safe.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    app = Application(["bridgehead"])
    watch = Watch()
    window = open_window(app, game, path)
    watch.attend(window)
    gc.freeze()  # all this lasts, and searching it for garbage would cost several frames
    gc.enable()
    app.handed.connect(window.documents.open)
    if handed:
        app.handed.emit(Path(handed))
    status = app.exec()
    remember(window)
    window.close()
    watch.stop()
    return status
