"""A board's drawing: shipped, remembered or worked out. Finding it again needs no geometry."""

from collections import deque

import msgspec

from maps.layout import Drawn, legends, shipped
from maps.topology import Board

_lately = deque[tuple[Board, Drawn]](maxlen=3)


def prepare(board: Board) -> Drawn:
    """Slow only the first time for a player's own board, and any thread may call it ahead."""
    if not board.own:
        return shipped(board.id)
    from maps import store  # its hashes load OpenSSL, which a shipped board does without

    written, lately = legends(board), list(_lately)
    for other, drawn in lately:
        if other.own == board.own and legends(other) == written:
            return drawn

    def work() -> Drawn:
        from maps.own.drawing import draw

        return draw(board, lately)

    drawn = store.kept(Drawn, (board.own.shapes.encode(), msgspec.json.encode(written)), work)
    _lately.appendleft((board, drawn))
    return drawn
