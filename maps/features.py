"""What a board's own facts put beside the name of a space."""

from typing import Literal

from maps.topology import Board

Badge = Literal["convoy", "route", "air-base", "naval-base", "kamikaze"]

_GROUPS: dict[Badge, str] = {
    "air-base": "air-bases",
    "naval-base": "naval-bases",
    "kamikaze": "kamikaze",
}


def badges(board: Board, space_id: str) -> tuple[Badge, ...]:
    """A convoy centre or route is a "convoy", and land that needs a route has a "route"."""
    space = board.spaces[space_id]
    shipping: list[Badge] = ["convoy"] if space.sea and space.owner else []
    shipping += ["route"] if space.route else []
    grouped = (badge for badge, group in _GROUPS.items() if space_id in board.groups.get(group, ()))
    return (*shipping, *grouped)
