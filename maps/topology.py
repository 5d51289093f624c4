"""What the rules know of a board: its powers, spaces and borders."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec import Struct

BOARDS = Path(__file__).parent / "boards"
SETUPS = Path(__file__).parent / "setups"
MAX_POWERS = 40
MAX_VALUE = 99  # of a territory, in IPCs


class Power(Struct, frozen=True, omit_defaults=True):
    name: str
    adjective: str
    side: str
    capital: str
    sits_out: bool = False  # it has no turn, though its units defend
    plays_with: str | None = None  # it moves in that power's turn, and they attack as one force
    colour: str | None = None  # of its land, as #RRGGBB, on a player's own board


class Space(Struct, frozen=True, omit_defaults=True):
    name: str
    borders: tuple[str, ...]
    sea: bool = False
    value: int = 0
    owner: str | None = None  # as printed; None for neutrals, and for sea with no convoy
    factory: bool = False  # the site of an original factory
    route: str | None = None  # the zone whose convoy route carries this territory's income


class Canal(Struct, frozen=True):
    name: str
    between: tuple[str, str]
    controlled_by: tuple[str, ...]


class Link(Struct, frozen=True, omit_defaults=True):
    """A long way between spaces that share no border."""

    between: tuple[str, str]
    cost: int
    domains: tuple[str, ...]  # of the units that may take it
    side: str | None = None  # the only one that may
    combat: bool = True  # False if it is open only in the non-combat move
    clause: str = ""  # of the rulebook, for refusals to cite


class Own(Struct, frozen=True):
    """What a player's own board has besides its facts. A shipped board's id stands for this."""

    edition: str  # whose rules it plays
    shapes: str  # as GeoJSON, which is cheap to compare and to save: see `shapes_of`


class Board(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    powers: dict[str, Power]  # in turn order
    spaces: dict[str, Space]
    canals: dict[str, Canal]
    links: tuple[Link, ...] = ()
    groups: dict[str, tuple[str, ...]] = {}  # named sets of spaces, such as the air bases
    own: Own | None = None

    @property
    def edition(self) -> str:
        return self.own.edition if self.own else self.id

    def is_island(self, space: str) -> bool:
        """Whether a territory's only border is one sea zone."""
        borders = self.spaces[space].borders
        return not self.spaces[space].sea and len(borders) == 1 and self.spaces[borders[0]].sea


def as_printed(board: Board) -> Board:
    """Before a set-up changed it. A player's own board is its only record."""
    return board if board.own else load_board(board.id)


@cache
def load_board(board_id: str) -> Board:
    """One of the shipped boards."""
    return msgspec.convert(_facts(board_id), Board)


def _facts(board_id: str) -> dict[str, Any]:
    text = (BOARDS / board_id / "board.yaml").read_bytes()
    facts: dict[str, Any] = yaml.load(text, yaml.CSafeLoader)
    sea = {name: zone | {"sea": True} for name, zone in facts.pop("sea").items()}
    facts |= {"id": board_id, "spaces": facts.pop("land") | sea}
    return _joined(facts) if "joins" in facts else facts


def _joined(facts: dict[str, Any]) -> dict[str, Any]:
    """A board that is made of others, with the spaces and borders that join them."""
    added, gone = facts["spaces"], facts["without"]
    halves = [_facts(id) for id in facts["joins"]]
    halves[0]["spaces"] |= added
    spaces = {id: s for half in halves for id, s in half["spaces"].items() if id not in gone}
    joints = [*facts["borders"], *((id, to) for id in added for to in added[id]["borders"])]
    for one, other in joints:
        spaces[one]["borders"] = [*spaces[one]["borders"], other]
        spaces[other]["borders"] = [*spaces[other]["borders"], one]
    for id, space in spaces.items():
        space["borders"] = [to for to in dict.fromkeys(space["borders"]) if to not in gone]
        space["factory"] = space.get("factory") or id in facts["factories"]
        space["name"] = facts["names"].get(id, space["name"])
    canals: dict[str, Any] = {}
    groups = {half["id"]: list(half["spaces"]) for half in halves}
    for part in (*halves, facts):
        canals |= part["canals"]
        for name, members in part["groups"].items():
            groups[name] = groups.get(name, []) + members
    groups = {name: [id for id in ids if id not in gone] for name, ids in groups.items()}
    land_first = dict(sorted(spaces.items(), key=lambda entry: entry[1].get("sea", False)))
    return facts | {"spaces": land_first, "canals": canals, "groups": groups}
