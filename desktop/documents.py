"""Opening, saving and exporting, with their dialogs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QStandardPaths, Qt, QThreadPool, Signal
from PySide6.QtWidgets import QFileDialog, QProgressBar, QWidget

from desktop.controller.counters import picture_of
from desktop.controller.folders import autosave_folder
from desktop.controller.session import Session
from desktop.export.sizes import DEFAULT_WIDTH
from desktop.panels.sheet import Sheets, titled
from rules.engine.game import Game
from rules.files import saves
from rules.files.errors import FileProblem
from rules.files.journal import read_journal
from rules.files.sources import open_with_path
from rules.files.writing import write_atomically

GAMES = f"Saved games (*{saves.SUFFIX})"
ANYTHING = [
    f"Saved games and set-ups (*{saves.SUFFIX} *.autosave *.json *.yaml *.yml)",
    "All files (*)",
]


class Documents(QObject):
    opened = Signal(object, object)  # a game, and the save that it came from, if any
    resumed = Signal(object, object)  # a game, and its autosave
    saved = Signal()
    done = Signal(str)
    _finished = Signal(object, object)  # a job, and its result or error

    def __init__(self, window: QWidget, session: Session, sheets: Sheets) -> None:
        super().__init__(window)
        self._window, self._session, self._sheets = window, session, sheets
        self._folder = Path(
            QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        )
        self._worker = QThreadPool(self)
        self._worker.setMaxThreadCount(1)
        self._job: Callable[[], Any] | None = None
        self._then: Callable[[Any], None] = lambda _: None
        self._progress: QProgressBar | None = None
        self._failure = ""
        self._finished.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    def _ask(
        self, title: str, kinds: list[str], chosen: Callable[[Path], None], name: str = ""
    ) -> None:
        """With a suggested `name`, the file is one to write."""
        dialog = QFileDialog(self._window, title, str(self._folder))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setNameFilters(kinds)
        if name:
            dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
            dialog.setDefaultSuffix(Path(name).suffix)
            dialog.selectFile(name)
        else:
            dialog.setFileMode(QFileDialog.FileMode.ExistingFile)

        def accept(file: str) -> None:
            self._folder = Path(file).parent
            chosen(Path(file))

        dialog.fileSelected.connect(accept)
        dialog.open()

    def _suggested_name(self, suffix: str) -> str:
        state = self._session.pos.state
        return f"round-{state.round}-{'-'.join(state.turn)}{suffix}"

    # Reading and drawing run off the window's thread.

    def _in_background(
        self, title: str, failure: str, work: Callable[[], Any], then: Callable[[Any], None]
    ) -> None:
        bar = QProgressBar(minimum=0, maximum=0, textVisible=False)
        self._sheets.show([titled(title, "folder"), bar], [("Cancel", self._cancel)])
        self._then, self._failure = then, failure
        self._job, self._progress = work, bar

        def run() -> None:
            try:
                self._finished.emit(work, work())
            except Exception as error:  # raised again on the window's thread
                self._finished.emit(work, error)

        self._worker.start(run)

    def _cancel(self) -> None:
        self._job = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def _finish(self, job: Callable[[], Any], result: Any) -> None:
        if job is not self._job:
            return
        self._job = None
        if not self._sheets.showing(self._progress):
            return  # its card was closed, as with Escape, and that cancels too
        self._sheets.close()
        try:
            if isinstance(result, Exception):
                raise result
            self._then(result)
        except FileProblem as problem:
            self._sheets.tell(self._failure, str(problem))

    def close(self) -> None:
        self._cancel()
        self._worker.clear()
        self._worker.waitForDone()

    # The File menu.

    def choose_and_open(self) -> None:
        self._ask("Open", ANYTHING, self.open)

    def choose_older_autosave(self) -> None:
        self._folder, folder = autosave_folder(), self._folder
        self._ask("Older games", ["Autosaves (*.autosave)"], self.resume)
        self._folder = folder

    def open(self, path: Path) -> None:
        def show(found: tuple[Game, Path | None]) -> None:
            self.opened.emit(*found)

        self._in_background("Opening", "That can't be opened", partial(open_with_path, path), show)

    def resume(self, path: Path) -> None:
        def show(game: Game) -> None:
            self.resumed.emit(game, path)

        self._in_background("Opening", "That can't be opened", partial(read_journal, path), show)

    def save(self) -> None:
        if self._session.path:
            self.save_to(self._session.path)
        else:
            self.save_as()

    def save_as(self) -> None:
        self._ask("Save the game", [GAMES], self.save_to, self._suggested_name(saves.SUFFIX))

    def save_to(self, path: Path) -> None:
        try:
            saves.save_game(self._session.game, path)
        except FileProblem as problem:
            self._sheets.tell("The game was not saved", str(problem))
        else:
            self._session.path = path
            self.saved.emit()
            self.done.emit(f"Saved as {path.name}")

    def choose_and_export(self) -> None:
        name = self._suggested_name(".png")
        self._ask("Export the board", ["PNG pictures (*.png)"], self.export, name)

    def export(self, path: Path) -> None:
        from desktop.export.png import png_bytes

        def write(data: bytes) -> None:
            write_atomically(path, data)
            self.done.emit(f"Exported {path.name}")

        pos = self._session.pos
        draw = partial(png_bytes, pos.board, picture_of(pos), DEFAULT_WIDTH)
        self._in_background("Drawing the board", "The picture was not exported", draw, write)
