"""What the rules know of a board: its powers, spaces and borders."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec import Struct

BOARDS = Path(__file__).parent / "boards"
SETUPS = Path(__file__).parent / "setups"


class Power(Struct, frozen=True, omit_defaults=True):
    name: str
    adjective: str
    side: str
    capital: str
    sits_out: bool = False  # it has no turn, though its units defend


class Space(Struct, frozen=True, omit_defaults=True):
    name: str
    borders: tuple[str, ...]
    sea: bool = False
    value: int = 0
    owner: str | None = None  # as printed on the board; None for neutrals and the sea
    factory: bool = False  # the site of an original factory


class Canal(Struct, frozen=True):
    name: str
    between: tuple[str, str]
    controlled_by: tuple[str, ...]


class Board(Struct, frozen=True):
    id: str
    name: str
    powers: dict[str, Power]  # in turn order
    spaces: dict[str, Space]
    canals: dict[str, Canal]

    def is_island(self, space: str) -> bool:
        """Whether a territory's only border is one sea zone."""
        borders = self.spaces[space].borders
        return not self.spaces[space].sea and len(borders) == 1 and self.spaces[borders[0]].sea


@cache
def load_board(board_id: str) -> Board:
    """One of the shipped boards."""
    text = (BOARDS / board_id / "board.yaml").read_bytes()
    facts: dict[str, Any] = yaml.load(text, yaml.CSafeLoader)
    sea = {name: zone | {"sea": True} for name, zone in facts.pop("sea").items()}
    spaces = facts.pop("land") | sea
    return msgspec.convert(facts | {"id": board_id, "spaces": spaces}, Board)
