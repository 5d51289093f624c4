"""An imported game as a set-up. Games that can share a board differ from it by a set-up's keys."""

from textwrap import fill
from typing import Any

import yaml
from msgspec.structs import replace

from maps.topology import Board
from rules.files.names import NEUTRAL
from rules.files.triplea.conversion import Converted
from rules.files.triplea.report import REPORT, RULES
from rules.optional.written.data import plain

_LISTS = ("original-factories", "sit-out")  # an empty one clears the board's


def fixed_facts(board: Board) -> object:
    """What no set-up can change."""
    spaces = {id: replace(s, value=0, owner=None, factory=False) for id, s in board.spaces.items()}
    powers = {id: (p.name, p.adjective, p.colour) for id, p in board.powers.items()}
    return spaces, powers, board.canals, board.groups


def setup_text(game: Converted, board: Board, path: str) -> str:
    """`path` leads from the set-up to the folder of `board`."""
    start = game.start
    owners = {id: start.owners.get(id) for id in board.spaces}
    keys: dict[str, Any] = {
        "title": game.board.name,
        "board": path,
        "own-rules": plain(game.rules),
        "victory": plain(game.victory),
        **_board_changes(game.board, board),
        "owners": {id: to or NEUTRAL for id, to in owners.items() if to != board.spaces[id].owner},
        "money": start.money,
        "technologies": {id: list(known) for id, known in start.technologies.items() if known},
        "units": start.units,
    }
    said = {key: value for key, value in keys.items() if value or key in _LISTS}
    # Not as notes, which would be shown at every new game.
    origin = f"Imported from TripleA. {RULES} {REPORT}, in the board's folder, says what changed."
    remark = fill(origin, 100, initial_indent="# ", subsequent_indent="# ")
    return f"{remark}\n" + yaml.dump(
        said, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, default_flow_style=None
    )


def _board_changes(new: Board, old: Board) -> dict[str, Any]:
    def said(board: Board) -> dict[str, Any]:
        spaces, powers = board.spaces.items(), board.powers.items()
        return {
            "values": {id: space.value for id, space in spaces},
            "homelands": {id: space.owner or NEUTRAL for id, space in spaces},
            "original-factories": [id for id, space in spaces if space.factory],
            "capitals": {id: power.capital for id, power in powers},
            "sides": {id: power.side for id, power in powers},
            "order": list(board.powers),
            "sit-out": [id for id, power in powers if power.sits_out],
        }

    was = said(old)
    return {
        key: now if isinstance(now, list) else {i: v for i, v in now.items() if v != was[key][i]}
        for key, now in said(new).items()
        if now != was[key]
    }
