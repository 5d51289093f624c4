"""The keys of a set-up that change its board: values, homelands, capitals, sides and order."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from maps.topology import MAX_VALUE, Board
from rules.engine.ruleset import RuleSet
from rules.engine.start import Start
from rules.engine.words import listed, side_name
from rules.files.document import Mistake, Node
from rules.files.names import NEUTRAL, BoardNames, Names
from rules.files.reading import Reader, items, number

KEYS = {
    "values": ("territory values",),
    "homelands": ("original owners",),
    "original-factories": (),
    "capitals": (),
    "sides": (),
    "order": ("turn order",),
    "sit-out": ("sits out", "sitting out"),
    "fresh-start": (),
}


def with_spaces(board: Board, field: str, values: Mapping[str, Any]) -> Board:
    changed = {id: replace(board.spaces[id], **{field: value}) for id, value in values.items()}
    return replace(board, spaces=board.spaces | changed)


def with_powers(board: Board, field: str, values: Mapping[str, Any]) -> Board:
    changed = {id: replace(board.powers[id], **{field: value}) for id, value in values.items()}
    return replace(board, powers=board.powers | changed)


def in_order(board: Board, order: Iterable[str]) -> Board:
    return replace(board, powers={id: board.powers[id] for id in order} | board.powers)


def started_afresh(board: Board, rules: RuleSet, start: Start) -> Board:
    """The board as if it had been printed with this position's owners and factories."""
    land = [id for id, space in board.spaces.items() if not space.sea]
    built = {
        space
        for space, forces in start.units.items()
        if any(rules.kinds[kind].factory for kinds in forces.values() for kind in kinds)
    }
    board = with_spaces(board, "owner", {id: start.owners.get(id) for id in land})
    return with_spaces(board, "factory", {id: id in built for id in land})


def board_flaws(board: Board, sides: Iterable[str]) -> Iterable[tuple[str, str | None, str]]:
    """What keeps a game from being played on a board: the key to blame, a space, and why."""
    playing = [power for power in board.powers.values() if not power.sits_out]
    for side in sides:
        if not any(power.side == side for power in playing):
            idle = any(power.side == side for power in board.powers.values())
            yield "sit-out" if idle else "sides", None, f"No power plays for {side_name(side)}."
    for space in dict.fromkeys(power.capital for power in board.powers.values()):
        if len(names := [p.name for p in board.powers.values() if p.capital == space]) > 1:
            where = board.spaces[space].name
            yield "capitals", space, f"{listed(names)} can't share {where} as their capital."


def read_board_changes(reader: Reader, board: Board, layers: list[dict[str, Node]]) -> Board:
    names = BoardNames(board)
    land = [id for id, space in board.spaces.items() if not space.sea]

    def territory(id: str, node: Node) -> str:
        if board.spaces[id].sea:
            raise Mistake(node, f"{board.spaces[id].name} is a sea zone, not a territory.")
        return id

    def by_territory(node: Node, read: Callable[[Node], Any]) -> dict[str, Any]:
        return reader.table(node, names.spaces, lambda id, n: territory(id, n) and read(n))

    def homeland(node: Node) -> str | None:
        return None if (owner := names.owners.find(node)) == NEUTRAL else owner

    def capital(_: str, node: Node) -> str:
        return territory(names.spaces.find(node), node)

    def changed(board: Board, key: str, node: Node) -> Board:
        match key:
            case "values":
                values = by_territory(node, lambda n: number(n, "A value", 0, MAX_VALUE))
                return with_spaces(board, "value", values)
            case "homelands":
                return with_spaces(board, "owner", by_territory(node, homeland))
            case "original-factories":
                sites = {territory(id, node) for id in _each_once(names.spaces, node)}
                return with_spaces(board, "factory", {id: id in sites for id in land})
            case "capitals":
                return with_powers(board, "capital", reader.table(node, names.powers, capital))
            case "sides":
                sides = reader.table(node, names.powers, lambda _, n: names.sides.find(n))
                return with_powers(board, "side", sides)
            case "order":
                order = _each_once(names.powers, node)
                if missing := [id for id in board.powers if id not in order]:
                    hint = "A power that has no turn is named in sit-out as well."
                    raise Mistake(node, f"The order leaves out {listed(missing)}. {hint}")
                return in_order(board, order)
            case "sit-out":
                idle = _each_once(names.powers, node)
                return with_powers(board, "sits_out", {id: id in idle for id in board.powers})
        return board

    for layer in layers:
        for key, node in layer.items():
            with reader.noting():
                board = changed(board, key, node)
    return board


def _each_once(names: Names, node: Node) -> list[str]:
    ids: dict[str, None] = {}
    for item in items(node):
        if (id := names.find(item)) in ids:
            raise Mistake(item, f"{id} is given twice.")
        ids[id] = None
    return list(ids)
