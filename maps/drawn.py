"""All that is painted of a board besides its shapes. Finding it again needs no geometry."""

from collections import deque

import msgspec
from msgspec import Struct

from maps.features import badges
from maps.layout import RELIEF_STEP, Band, Lines, load_bands, load_lines
from maps.topology import BOARDS, Board


class Drawn(Struct, frozen=True):
    lines: Lines
    bands: tuple[Band, ...]
    glow: bytes  # PNG
    shade: bytes
    relief_step: int = RELIEF_STEP
    unit: float = 1  # board pixels that do the work of one of Classic's


_lately = deque[tuple[Board, Drawn]](maxlen=3)


def legends(board: Board) -> dict[str, tuple[str, ...]]:
    """What is written on each space. Values and owners are not, as set-ups change them."""
    return {id: (space.name, *badges(board, id)) for id, space in board.spaces.items()}


def shipped(board_id: str) -> Drawn:
    glow, shade = ((BOARDS / board_id / name).read_bytes() for name in ("glow.png", "shade.png"))
    return Drawn(load_lines(board_id), load_bands(board_id), glow, shade)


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
