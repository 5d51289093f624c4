"""Opening, saving and exporting, with their dialogs."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from desktop.background import Background
from desktop.board.surface import chart_ahead
from desktop.controller.folders import autosave_folder
from desktop.controller.saving import Saver
from desktop.controller.session import Session
from desktop.file_chooser import FileChooser
from desktop.panels.sheet import Sheets
from rules.engine.game import Game
from rules.files.formats import SUFFIX
from rules.files.journal import read_journal
from rules.files.sources import open_with_path

GAMES = f"Saved games (*{SUFFIX})"
ANYTHING = [
    f"Saved games and set-ups (*{SUFFIX} *.autosave *.json *.yaml *.yml)",
    "All files (*)",
]


def drawn(game: Game) -> Game:
    """For another thread than the window's: a board that is new here takes seconds to lay out."""
    if game.rules.board.own:
        chart_ahead(game.rules.board)
    return game


class Documents(QObject):
    opened = Signal(object, object)  # a game, and the save that it came from, if any
    resumed = Signal(object, object)  # a game, and its autosave
    saved = Signal()
    done = Signal(str)

    def __init__(self, window: QWidget, session: Session, sheets: Sheets) -> None:
        super().__init__(window)
        self._session, self._sheets = session, sheets
        self.chooser = FileChooser(window)
        self.background = Background(self, sheets)
        self.saver = Saver(session)
        self.saver.failed.connect(partial(sheets.tell, "The game was not saved"))
        self.saver.saved.connect(self._saved)

    def _suggested_name(self, suffix: str) -> str:
        state = self._session.pos.state
        return f"round-{state.round}-{'-'.join(state.turn)}{suffix}"

    @property
    def busy(self) -> bool:
        return self.background.busy or self.saver.busy

    def close(self) -> None:
        self.background.close()
        self.saver.wait()

    # The File menu.

    def choose_and_open(self) -> None:
        self.chooser.ask("Open", ANYTHING, self.open)

    def choose_older_autosave(self) -> None:
        self.chooser.ask(
            "Older games", ["Autosaves (*.autosave)"], self.resume, folder=autosave_folder()
        )

    def open(self, path: Path) -> None:
        def show(found: tuple[Game, Path | None]) -> None:
            self.opened.emit(*found)

        def read() -> tuple[Game, Path | None]:
            game, save = open_with_path(path)
            return drawn(game), save

        self.background.run("Opening", "That can't be opened", read, show)

    def resume(self, path: Path) -> None:
        def show(game: Game) -> None:
            self.resumed.emit(game, path)

        def read() -> Game:
            return drawn(read_journal(path))

        self.background.run("Opening", "That can't be opened", read, show)

    def save(self) -> None:
        if self._session.path:
            self.save_to(self._session.path)
        else:
            self.save_as()

    def save_as(self) -> None:
        self.chooser.ask("Save the game", [GAMES], self.save_to, self._suggested_name(SUFFIX))

    def save_to(self, path: Path) -> None:
        self.saver.save(path)

    def _saved(self, path: Path, up_to_date: bool) -> None:
        if up_to_date:
            self.saved.emit()
        self.done.emit(f"Saved as {path.name}")
