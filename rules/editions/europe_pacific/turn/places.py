"""The joined game's powers, and what a side holds of a named region."""

from rules.engine.position import Position

AXIS, ALLIES = "axis", "allies"
GERMANY, JAPAN, USSR, UK, USA = "germany", "japan", "ussr", "uk", "usa"
CHINA, COMMUNISTS = "china", "communists"
CHINESE_FACTORIES = ("szechwan", "sikang")
SIBERIA = "siberia"
MIDDLE_EAST = "middle-east"
INFANTRY = "infantry"


def on_turn(pos: Position, side: str) -> bool:
    return pos.side(pos.state.turn[0]) == side


def held_by(pos: Position, side: str, space: str) -> bool:
    return space in pos.state.owners and pos.side(pos.state.owners[space]) == side


def holdings(pos: Position, side: str, *groups: str) -> int:
    spaces = (space for group in groups for space in pos.board.groups[group])
    return sum(pos.worth(space) for space in spaces if held_by(pos, side, space))


def has_communists(pos: Position, space: str) -> bool:
    return any(unit.owner == COMMUNISTS for unit in pos.units(space))
