"""What the board shows of an earlier moment."""

from collections.abc import Sequence

from msgspec.structs import replace

from desktop.board.picture import Picture
from desktop.controller.counters import arrow_for, counters_in, picture_of
from rules.engine.actions import Move
from rules.engine.game import Entry
from rules.engine.position import Position


def picture_after(pos: Position, latest: Sequence[Entry]) -> Picture:
    """The position, with arrows for the moves that have just been made."""
    picture, actions = picture_of(pos), (action for entry in latest for action in entry.actions)
    arrows = [arrow_for(pos, action) for action in actions if isinstance(action, Move)]
    return replace(picture, arrows=tuple(dict.fromkeys([*picture.arrows, *arrows])))


def sketch(pos: Position, before: Position, drawn: Picture) -> Picture:
    """Only owners and counters, and those made again only where they differ from `before`."""
    counters = {
        space: drawn.counters[space] if units == before.units(space) else counters_in(pos, space)
        for space, units in pos.state.units.items()
    }
    return Picture(pos.state.owners, counters)
