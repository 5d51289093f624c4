"""Writing a game on another thread, so that play never waits for the disk."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from desktop.controller.errands import one_thread
from desktop.controller.session import Session
from rules.engine.game import Game
from rules.files.errors import FileProblem
from rules.files.saves import save_game


class Saver(QObject):
    saved = Signal(object, bool)  # the file, and whether it holds the open game as it now stands
    failed = Signal(str)
    _written = Signal(object, object, object, str)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._writer, self._waiting = session, one_thread(self), 0
        self._written.connect(self._report, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._waiting > 0

    def save(self, path: Path) -> None:
        """The game as it is at this moment, whatever is done while it is being written."""
        game = self._session.game
        copy = game.copy()

        def write() -> None:
            failure = f"An unexpected error kept {path.name} from being written."
            try:
                save_game(copy, path)
                failure = ""
            except FileProblem as problem:
                failure = str(problem)
            finally:
                self._written.emit(game, copy, path, failure)

        self._waiting += 1
        self._writer.start(write)

    def wait(self) -> None:
        """Finish and report every save that was asked for."""
        self._writer.waitForDone()
        QCoreApplication.sendPostedEvents(self)

    def _report(self, game: Game, copy: Game, path: Path, problem: str) -> None:
        self._waiting -= 1
        if problem:
            self.failed.emit(problem)
            return
        if still_open := game is self._session.game:
            self._session.path = path
        self.saved.emit(path, still_open and game.state is copy.state)
