"""What happens when a rule that is not ours goes wrong in a game.

An action that meets the fault is refused. Anything that only looks at a position, such as the
drawing of the map, goes on as if the rule had not answered, and the player is told once.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from rules.engine.actions import Refused
from rules.engine.position import Position

_acting = ContextVar("acting", default=False)
_told: dict[str, bool] = {}  # by the text of each fault that was passed over


class Fault(Exception):
    """No `Refused`, so that it is never taken for an illegal move on its way out."""


def report(text: str) -> None:
    if _acting.get():
        raise Fault(text)
    if text not in _told:
        import logging  # kept off the start-up path

        _told[text] = False
        logging.getLogger("bridgehead").warning(text)


def untold() -> list[Refused]:
    """The faults passed over since this was last asked."""
    new = [text for text, told in list(_told.items()) if not told]
    _told.update(dict.fromkeys(new, True))
    return [Refused(text) for text in new]


@contextmanager
def refusing_faults(pos: Position | None = None) -> Iterator[None]:
    if pos and _told:
        pos.memo = {}  # it may hold answers that were found without the rule
    token = _acting.set(True)
    try:
        yield
    except Fault as fault:
        raise Refused(f"{fault} Nothing has been changed.") from fault
    finally:
        _acting.reset(token)
