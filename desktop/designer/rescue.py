"""Copies of unsaved designs, which outlive a crash. The start screen lists them."""

import json
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.controller.claims import claim, claimed
from desktop.controller.errands import one_thread
from desktop.controller.folders import unsaved_folder
from maps.topology import Board
from rules.files.errors import FileProblem, cause
from rules.files.writing import write_atomically

if TYPE_CHECKING:
    from rules.files.setups import Design

PAUSE = 500  # milliseconds between copies, while one stroke goes on


class Stray(NamedTuple):
    copy: Path
    name: str
    home: Path | None  # the file that it was being saved to
    modified: datetime
    folder: Path | None = None  # that its board was being saved to


def strays() -> list[Stray]:
    """The copies that no running program is keeping, latest first."""
    found = []
    for copy in unsaved_folder().glob("*.yaml"):
        with suppress(OSError, ValueError, TypeError), copy.open("rb") as file:
            name, home, *board = json.loads(file.readline(10_000).lstrip(b"#"))
            modified = datetime.fromtimestamp(copy.stat().st_mtime)
            if not claimed(copy):
                file_was, folder = (Path(p) if p else None for p in (home, *board, None)[:2])
                found.append(Stray(copy, str(name), file_was, modified, folder))
    return sorted(found, key=lambda stray: stray.modified, reverse=True)


def discard(copy: Path) -> None:
    with suppress(OSError):
        copy.unlink()
    shutil.rmtree(_boards(copy), ignore_errors=True)


def _boards(copy: Path) -> Path:
    return copy.with_suffix(".boards")


class Rescue(QObject):
    """Keeps one design's copy up to date, off the window's thread."""

    failed = Signal(str)

    def __init__(self, parent: QObject, copy: Path | None = None) -> None:
        super().__init__(parent)
        self._copy = copy or unsaved_folder() / f"{os.urandom(8).hex()}.yaml"
        self._board: tuple[Board, Path] | None = None  # the last one written, and where
        self._claim, self._worker = claim(self._copy), one_thread(self)
        self._step = 0
        self._unwritten: Callable[[], None] | None = None
        self.timer = QTimer(self, singleShot=True, interval=PAUSE)
        self.timer.timeout.connect(self.flush)

    def keep(
        self, step: int, name: str, home: Path | None, folder: Path | None, design: "Design"
    ) -> None:
        """Soon. But first the `step` before is written, so that only this one can be lost."""

        def write() -> None:
            try:
                self._copy.parent.mkdir(parents=True, exist_ok=True)
                if not self._claim.isLocked():
                    self._claim.tryLock(0)
                head = json.dumps([name, home and str(home), folder and str(folder)])
                write_atomically(self._copy, f"#{head}\n{self._text(design)}".encode())
                for old in _boards(self._copy).glob("*"):
                    if not self._board or old != self._board[1]:
                        shutil.rmtree(old, ignore_errors=True)
            except (OSError, FileProblem) as error:
                why = f"{cause(error)}." if isinstance(error, OSError) else error
                self.failed.emit(f"No copy of the design is being kept, so save it soon: {why}")

        if step != self._step:
            self.flush()
            self._worker.waitForDone()
        self._step, self._unwritten = step, write
        if not self.timer.isActive():
            self.timer.start()

    def flush(self) -> None:
        self.timer.stop()
        if write := self._unwritten:
            self._unwritten = None
            self._worker.clear()  # an older copy that is still waiting is of no use
            self._worker.start(write)

    def _text(self, design: "Design") -> str:
        """Each board goes to a fresh folder, so that the copy before stays whole meanwhile."""
        from rules.design import saving  # kept off the start-up path
        from rules.design.writing import as_yaml

        if not design.board.own:
            return as_yaml(design)
        if not (self._board and saving.unchanged(design.board, self._board[0])):
            board = saving.printable(design.board)
            folder = _boards(self._copy) / os.urandom(4).hex()
            saving.save_board(board, folder)
            self._board = board, folder
        return as_yaml(design, self._board[0], self._board[1].relative_to(self._copy.parent))

    def drop(self) -> None:
        """There is nothing to lose any more."""
        self._unwritten = None
        self._worker.clear()
        self._worker.waitForDone()
        discard(self._copy)
        self._board = None
        self._claim.unlock()
