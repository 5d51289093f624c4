"""Copies of unsaved designs, which outlive a crash. The start screen lists them."""

import json
import os
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile, QObject, QThreadPool, QTimer, Signal

from desktop.controller.folders import unsaved_folder
from rules.files.errors import FileProblem, cause
from rules.files.writing import write_atomically

PAUSE = 500  # milliseconds between an edit and its copy, at most


class Stray(NamedTuple):
    copy: Path
    name: str
    home: Path | None  # the file that it was being saved to
    modified: datetime


def _lock(copy: Path) -> QLockFile:
    lock = QLockFile(f"{copy}.lock")
    lock.setStaleLockTime(0)
    return lock


def strays() -> list[Stray]:
    """The copies that no running program is keeping, latest first."""
    found = []
    for copy in unsaved_folder().glob("*.yaml"):
        with suppress(OSError, ValueError, TypeError), copy.open("rb") as file:
            name, home = json.loads(file.readline(10_000).lstrip(b"#"))
            modified = datetime.fromtimestamp(copy.stat().st_mtime)
            if (lock := _lock(copy)).tryLock(0):
                lock.unlock()
                found.append(Stray(copy, str(name), Path(home) if home else None, modified))
    return sorted(found, key=lambda stray: stray.modified, reverse=True)


def discard(copy: Path) -> None:
    with suppress(OSError):
        copy.unlink()


class Rescue(QObject):
    """Keeps one design's copy up to date, off the window's thread."""

    failed = Signal(str)
    due = Signal()

    def __init__(self, parent: QObject, copy: Path | None = None) -> None:
        super().__init__(parent)
        self._copy = copy or unsaved_folder() / f"{os.urandom(8).hex()}.yaml"
        self._claim = _lock(self._copy)
        self._claim.tryLock(0)
        self._worker = QThreadPool(self)
        self._worker.setMaxThreadCount(1)
        self.timer = QTimer(self, singleShot=True, interval=PAUSE)
        self.timer.timeout.connect(self.due)

    def soon(self) -> None:
        if not self.timer.isActive():
            self.timer.start()

    def keep(self, name: str, home: Path | None, text: Callable[[], str]) -> None:
        def write() -> None:
            try:
                self._copy.parent.mkdir(parents=True, exist_ok=True)
                if not self._claim.isLocked():
                    self._claim.tryLock(0)
                head = json.dumps([name, home and str(home)])
                write_atomically(self._copy, f"#{head}\n{text()}".encode())
            except (OSError, FileProblem) as error:
                why = f"{cause(error)}." if isinstance(error, OSError) else error
                self.failed.emit(f"No copy of the design is being kept, so save it soon: {why}")

        self._worker.start(write)

    def drop(self) -> None:
        """There is nothing to lose any more."""
        self.timer.stop()
        self._worker.clear()
        self._worker.waitForDone()
        discard(self._copy)
        self._claim.unlock()
