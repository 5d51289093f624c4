"""The computer's seats, carried from the board on which they were chosen to any other."""

from collections.abc import Mapping
from typing import NamedTuple

from maps.topology import Board


class Seats(NamedTuple):
    board: Board
    levels: Mapping[str, str]  # by power

    def on(self, board: Board) -> dict[str, str]:
        """A side that is given to the computer is its on any board, whichever powers make it up."""
        powers = {id: p for id, p in self.board.powers.items() if not p.plays_with}
        levels = {id: level for id, level in self.levels.items() if id in powers}
        human = {power.side for id, power in powers.items() if id not in levels}
        sides = {powers[id].side: level for id, level in levels.items()}
        if not human:
            sides = {power.side: next(iter(levels.values())) for power in board.powers.values()}
        whole = {side: level for side, level in sides.items() if side not in human}
        seats = ((id, p.side) for id, p in board.powers.items() if not p.plays_with)
        return {id: level for id, side in seats if (level := levels.get(id) or whole.get(side))}
