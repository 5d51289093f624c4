"""The colours and letters of the powers of the board that is on show."""

from collections.abc import Callable

from assets import palette
from maps.topology import Board

forgetters: list[Callable[[], None]] = []  # of pictures that are kept in the powers' colours


def liveries_of(board: Board) -> palette.Liveries:
    powers = board.powers.items() if board.own else ()
    return palette.liveries({id: p.name for id, p in powers}, {id: p.colour for id, p in powers})


def dress(board: Board) -> None:
    if (liveries := liveries_of(board)) != palette.worn:
        palette.worn = liveries
        for forget in forgetters:
            forget()
