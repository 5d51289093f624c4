"""Short work on another thread, in order, while the window stays in use."""

from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QThreadPool, Signal

Result = TypeVar("Result")


def one_thread(parent: QObject) -> QThreadPool:
    """So that work is done, and files are written, in the order asked."""
    return QThreadPool(parent, maxThreadCount=1)


class Errands(QObject):
    _returned = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = one_thread(self)
        self._results: SimpleQueue[Callable[[], object]] = SimpleQueue()
        self._out, self._closed = 0, False
        self._returned.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self._out > 0

    def run(
        self,
        work: Callable[[], Result],
        then: Callable[[Result], Any] = lambda _: None,
        failed: Callable[[], Any] = lambda: None,
    ) -> None:
        """`then` is called on the window's thread. So is `failed`, before the error is raised."""

        def fail(error: Exception) -> None:
            failed()
            raise error

        def run() -> None:
            try:
                result = work()
                self._results.put(lambda: then(result))
            except Exception as error:
                self._results.put(partial(fail, error))
            self._returned.emit()

        if not self._closed:
            self._out += 1
            self._worker.start(run)

    def _deliver(self) -> None:
        while not (self._closed or self._results.empty()):
            self._out -= 1
            self._results.get()()

    def finish(self) -> None:
        """Wait for all that is under way, and for what that sets off."""
        while self.busy:
            self._worker.waitForDone()
            self._deliver()

    def close(self) -> None:
        self._out, self._closed = 0, True
        self._worker.clear()
        self._worker.waitForDone()
