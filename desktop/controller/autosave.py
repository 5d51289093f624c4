"""Autosave: each game in play appends to a journal of its own."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal

from desktop.controller.claims import claim, claimed
from desktop.controller.errands import one_thread
from desktop.controller.folders import autosave_folder
from desktop.controller.session import Session
from rules.engine.game import Game
from rules.files.errors import FileProblem
from rules.files.journal import Journal


class Autosave(QObject):
    """It writes on a thread of its own. Whatever asks about the file waits for that."""

    failed = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._writer = one_thread(self)
        self._journal: Journal | None = None
        self._claim: QLockFile | None = None
        self._safe = True
        session.opened.connect(self.close)
        session.acted.connect(self.record)

    def wait(self) -> None:
        self._writer.waitForDone()

    @property
    def safe(self) -> bool:
        """The game as it stands is on disk."""
        self.wait()
        return self._safe

    @property
    def path(self) -> Path | None:
        self.wait()
        return self._journal.path if self._journal else None

    def record(self) -> None:
        self.wait()  # for the action before, so that only this one can be lost
        self._journal = self._journal or Journal(autosave_folder(), self._session.game)
        self._writer.start(partial(self._write, self._journal, self._session.game.copy()))

    def _write(self, journal: Journal, copy: Game) -> None:
        self._safe = False
        try:
            journal.record(copy)
        except FileProblem as problem:
            self.failed.emit(f"Autosave failed. {problem}")
        else:
            self._safe = True
            self._claim = self._claim or claim(journal.path)

    def saved_elsewhere(self) -> None:
        self.wait()
        self._safe = True

    def take_over(self, old: Path) -> None:
        """The open game came from this journal, which goes once the new one holds it all."""

        def retire() -> None:
            if self._safe and not claimed(old):
                with suppress(OSError):
                    old.unlink()

        self.record()
        self._writer.start(retire)

    def close(self) -> None:
        self.wait()
        if self._journal:
            self._journal.close()
        if self._claim:
            self._claim.unlock()
        self._journal, self._claim, self._safe = None, None, True
