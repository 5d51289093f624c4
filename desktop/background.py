"""Work done off the window's thread, behind a card that shows progress and cancels it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QProgressBar

from desktop.controller.errands import Errands
from desktop.panels.sheet import Sheets, titled
from rules.files.errors import FileProblem


class _Cancelled(Exception):
    pass


class Background(QObject):
    _advanced = Signal(object, int, int)  # a job, its steps done, and how many it has

    def __init__(self, parent: QObject, sheets: Sheets) -> None:
        super().__init__(parent)
        self._sheets = sheets
        self._errands = Errands(self)
        self._job: Callable[[], Any] | None = None
        self._running: Callable[[], Any] | None = None  # on the worker; it may be cancelled
        self._then: Callable[[Any], None] = lambda _: None
        self._progress: QProgressBar | None = None
        self._failure = ""
        self._advanced.connect(self._advance, Qt.ConnectionType.QueuedConnection)

    def run(
        self, title: str, failure: str, work: Callable[[], Any], then: Callable[[Any], None]
    ) -> None:
        """`then` gets the result on the window's thread. `failure` heads a FileProblem."""
        bar = QProgressBar(minimum=0, maximum=0, textVisible=False)
        self._sheets.show([titled(title, "folder"), bar], [("Cancel", self._cancel)])
        self._then, self._failure = then, failure
        self._job, self._progress = work, bar

        def run() -> Any:
            self._running = work
            try:
                return work()
            except Exception as error:  # it matters only if the work is still wanted
                return error

        self._errands.run(run, partial(self._finish, work))

    def report(self, done: int, steps: int) -> None:
        """For long work to call between its steps. It moves the bar, and ends cancelled work."""
        if self._running is not self._job:
            raise _Cancelled
        self._advanced.emit(self._running, done, steps)

    def _advance(self, job: Callable[[], Any], done: int, steps: int) -> None:
        if job is not self._job:
            return
        if not (self._progress and self._sheets.showing(self._progress)):
            self._cancel()
        elif steps > 1:
            self._progress.setRange(0, steps)
            self._progress.setValue(done)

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
        self._errands.close()
