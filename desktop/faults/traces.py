"""An error as it may be shown to others: where in the code, but not where on the disk. No Qt."""

import logging
import re
from collections.abc import Callable
from traceback import walk_tb
from typing import NamedTuple

from rules.engine.actions import Action, Refused

LOG = logging.getLogger("bridgehead")
MOST_FRAMES, MOST_TEXT = 40, 400

# A path may hold spaces, so all the rest of its line goes.
_PATH = re.compile(r"(?<![\w.])(?:[A-Za-z]:[\\/]|\\\\|~?/)\S.*")
_QT = re.compile(r"Error calling Python override of \S+: ")


class Trace(NamedTuple):
    kind: str
    message: str
    frames: tuple[str, ...] = ()  # innermost last

    @property
    def place(self) -> tuple[str, ...]:
        """Errors that share this are one fault, whatever unit or space they name."""
        return self.kind, *(self.frames[-1:] or [self.message])

    @property
    def in_painting(self) -> bool:
        return any(frame.endswith("paintEvent") for frame in self.frames)

    @property
    def headline(self) -> str:
        return ": ".join(filter(None, [self.kind, self.message]))

    @property
    def text(self) -> str:
        return "\n".join([*(f"  {frame}" for frame in self.frames), self.headline])


class Attempt(NamedTuple):
    """What `Game.push` was given."""

    actions: tuple[Action, ...]
    typed: tuple[int, ...] = ()


def trace_of(record: logging.LogRecord) -> Trace:
    if sent := getattr(record, "trace", None):  # by the worker process
        return Trace(*sent)
    error = record.exc_info and record.exc_info[1]
    if not error or isinstance(error, Refused):  # the message names a plugin, and its line
        return Trace("", _public(record.getMessage()))
    frames = [
        f"{frame.f_globals.get('__name__')}, line {line}, in {frame.f_code.co_qualname}"
        for frame, line in walk_tb(error.__traceback__)
    ]
    message = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
    return Trace(type(error).__name__, _public(message), tuple(frames[-MOST_FRAMES:]))


def _public(text: str) -> str:
    return _PATH.sub("(a path)", _QT.sub("", text)[:MOST_TEXT])


class Listener(logging.Handler):
    """Whatever the program logs is a fault. `hear` is called on the thread that met it."""

    def __init__(self, hear: Callable[[logging.LogRecord], object]) -> None:
        super().__init__()
        self._hear = hear
        LOG.addHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        self._hear(record)
