"""Autosave: each game in play appends to a journal of its own."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal

from desktop.controller.folders import autosave_folder
from desktop.controller.session import Session
from rules.files.errors import FileProblem
from rules.files.journal import Journal


def _lock(journal: Path) -> QLockFile | None:
    """Claim a journal, unless another running copy of the program is writing to it."""
    lock = QLockFile(f"{journal}.lock")
    lock.setStaleLockTime(0)
    return lock if lock.tryLock(0) else None


class Autosave(QObject):
    failed = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._journal: Journal | None = None
        self._claim: QLockFile | None = None
        self.safe = True  # the game as it stands is on disk
        session.opened.connect(self.close)
        session.acted.connect(self.record)

    @property
    def path(self) -> Path | None:
        return self._journal.path if self._journal else None

    def record(self) -> None:
        self._journal = self._journal or Journal(autosave_folder(), self._session.game)
        try:
            self._journal.record()
        except FileProblem as problem:
            self.safe = False
            self.failed.emit(f"Autosave failed. {problem}")
        else:
            self.safe = True
            self._claim = self._claim or _lock(self._journal.path)

    def saved_elsewhere(self) -> None:
        self.safe = True

    def take_over(self, old: Path) -> None:
        """The open game came from this journal, which goes once the new one holds it all."""
        self.record()
        if self.safe and (lock := _lock(old)):
            with suppress(OSError):
                old.unlink()
            lock.unlock()

    def close(self) -> None:
        if self._journal:
            self._journal.close()
        if self._claim:
            self._claim.unlock()
        self._journal, self._claim, self.safe = None, None, True
