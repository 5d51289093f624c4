"""Checking that the board in a saved game makes sense."""

import re
from itertools import chain

from maps.shapes import MAX_AREAS, MAX_POINTS, MAX_SPACES, shapes_of
from maps.shapes import SIDES as SIDE_LENGTHS
from maps.topology import BOARDS, MAX_POWERS, Board, as_printed
from rules.files.unsound import (
    require,
    require_known,
    require_within,
)


def check_board(board: Board) -> None:
    if not board.own:  # its picture comes from the shipped board of that id
        require_known(
            "board", [board.id], [facts.parent.name for facts in BOARDS.glob("*/board.yaml")]
        )
    drawn, spaces = as_printed(board), board.spaces
    require_known("space", spaces, drawn.spaces)
    # A rule may add a force that plays with one of the board's powers.
    require_known("power", (p.plays_with or id for id, p in board.powers.items()), drawn.powers)
    require(spaces.keys() == drawn.spaces.keys(), "part of the board is missing")
    sides = {power.side for power in board.powers.values()}
    require(sides == {power.side for power in drawn.powers.values()}, "its sides are wrong")
    land = {id for id, space in spaces.items() if not space.sea}
    require_known("territory", (power.capital for power in board.powers.values()), land)
    require_known("power", {space.owner for space in spaces.values()} - {None}, board.powers)
    require_within("a territory's value", (space.value for space in spaces.values()))
    names = [space.name for space in spaces.values()] + [p.name for p in board.powers.values()]
    require(all(names), "a space or a power has no name")
    for id, space in spaces.items():
        require_known("space", space.borders, spaces)
        mutual = all(id in spaces[other].borders for other in space.borders)
        require(mutual, f"a border of {space.name} is listed from one end only")
    for canal in board.canals.values():
        require_known("space", canal.between, spaces)
        require_known("territory", canal.controlled_by, land)
    require_known("space", (id for link in board.links for id in link.between), spaces)
    require_within("a link's cost", (link.cost for link in board.links), 1)
    require_known("space", (id for group in board.groups.values() for id in group), spaces)
    require_known("space", {space.route for space in spaces.values()} - {None}, spaces)
    colours = (power.colour for power in board.powers.values() if power.colour is not None)
    require(all(re.fullmatch("#[0-9A-Fa-f]{6}", colour) for colour in colours), "a colour is wrong")
    require(len(sides) > 1, "it has one side")
    require(len(spaces) <= MAX_SPACES and len(board.powers) <= 2 * MAX_POWERS, "it is too large")


def check_shapes(board: Board) -> None:
    """Those that come with a player's own board. Raises msgspec.DecodeError too."""
    shapes = shapes_of(board)
    require(all(side in SIDE_LENGTHS for side in shapes.size), "its board's size is out of range")
    kinds = {id: "sea" if space.sea else "land" for id, space in board.spaces.items()}
    drawn = {area.id: area.properties.kind for area in shapes.features}
    require(len(drawn) == len(shapes.features) <= MAX_AREAS, "its board has too many shapes")
    whole = dict.fromkeys(drawn, "scenery") | kinds == drawn
    require(whole, "its board's shapes are not those of its spaces")
    parts = [area.polygons for area in shapes.features]
    rings = [ring for polygons in parts for polygon in polygons for ring in polygon]
    closed = all(len(ring) > 3 and ring[0] == ring[-1] for ring in rings)
    require(closed and all(parts) and all(map(all, parts)), "an outline is not closed")
    # Tidying gives a corner to both of the spaces that share it.
    require(sum(map(len, rings)) <= 2 * MAX_POINTS, "its board has too many points")
    points = chain(*rings, (area.properties.anchor for area in shapes.features))
    farthest = max(map(abs, chain.from_iterable(points)))
    require(farthest <= 2 * max(shapes.size), "an outline lies off its board")
