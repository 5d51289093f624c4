"""Catching every error that nothing else has, on any thread."""

import logging
import sys
import threading
from contextlib import closing, suppress
from functools import cached_property
from traceback import clear_frames, walk_tb
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from desktop.controller.folders import log_folder
from desktop.faults.traces import LOG, Attempt, Listener, Trace, trace_of
from desktop.faults.trail import Trail
from desktop.window import MainWindow
from rules.engine.actions import Refused
from rules.engine.faults import Fault
from rules.engine.game import Game

if TYPE_CHECKING:
    from desktop.faults.response import Response

LOG_NAME, LOG_BYTES = "bridgehead.log", 500_000


class Watch(QObject):
    met = Signal(object, object, bool)  # a Trace, any Attempt, and whether the fault is new

    def __init__(self) -> None:
        super().__init__()
        self._seen: set[tuple[str, ...]] = set()
        self._listener = Listener(self._hear)
        # Queued: the error may have come on another thread, or in the middle of painting.
        self.met.connect(self._respond, Qt.ConnectionType.QueuedConnection)
        self._hooks = sys.excepthook, threading.excepthook
        sys.excepthook = lambda kind, error, where: _log(error)
        threading.excepthook = lambda caught: _log(caught.exc_value)

    def attend(self, window: MainWindow) -> None:
        """Before the event loop runs, so that a fault met in opening the window is told too."""
        self._window, self._trail = window, Trail(window)
        window.session.refused.connect(_log_plugin_fault)

    def stop(self) -> None:
        sys.excepthook, threading.excepthook = self._hooks
        LOG.removeHandler(self._listener)

    def _hear(self, record: logging.LogRecord) -> None:
        trace, error = trace_of(record), record.exc_info and record.exc_info[1]
        if new := trace.place not in self._seen:
            self._seen.add(trace.place)
            _write(record)
        attempt = _attempt(error) if error else None
        if error:
            clear_frames(error.__traceback__)  # a painter left in one would hold its widget
        self.met.emit(trace, attempt, new)

    @cached_property
    def response(self) -> "Response":
        from desktop.faults.response import Response  # kept off the start-up path

        return Response(self._window, self._trail)

    def _respond(self, trace: Trace, attempt: Attempt | None, new: bool) -> None:
        try:
            self.response.to(trace, attempt, new)
        except Exception:  # responding to this one too would never end
            _write(logging.makeLogRecord({"msg": "No response.", "exc_info": sys.exc_info()}))


def _log(error: BaseException | None) -> None:
    LOG.error("An unexpected error.", exc_info=error)


def _log_plugin_fault(refusal: Refused) -> None:
    if isinstance(fault := refusal.__cause__, Fault):
        LOG.error(str(fault), exc_info=refusal)


def _attempt(error: BaseException) -> Attempt | None:
    for frame, _ in walk_tb(error.__traceback__):
        if frame.f_code is Game.push.__code__:
            return Attempt(frame.f_locals["actions"], tuple(frame.f_locals["typed"]))
    return None


def _write(record: logging.LogRecord) -> None:
    """To the terminal and the log. A log that can't be written is no further fault."""
    from logging.handlers import RotatingFileHandler  # kept off the start-up path

    if sys.stderr:  # a bundle may have none
        logging.StreamHandler().handle(record)
    with suppress(OSError):
        log_folder().mkdir(parents=True, exist_ok=True)
        file = RotatingFileHandler(log_folder() / LOG_NAME, "a", LOG_BYTES, 1, "utf-8")
        file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        with closing(file):
            file.handle(record)
