"""Which land is Soviet, and who is a foreigner there."""

from rules.engine.position import Position
from rules.mechanisms.interludes import in_interlude

USSR = "ussr"


def soviet(pos: Position, space: str) -> bool:
    """Whether the U.S.S.R. began the game with it."""
    return pos.spaces[space].owner == USSR and not pos.spaces[space].sea


def first_soviet_turn(pos: Position) -> bool:
    return pos.state.round == 1 and USSR in pos.state.turn and not in_interlude(pos)


def foreign(pos: Position, power: str) -> bool:
    """Whether it is one of the western Allies."""
    return power != USSR and power in pos.allies(USSR)
