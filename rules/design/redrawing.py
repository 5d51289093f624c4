"""Edits of the board itself. They make it the player's own, and all on it follows.

The window makes them on another thread: `reshaping` loads shapely, so it is imported only there.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from itertools import count

from msgspec.structs import replace

from maps.editing import facts
from maps.shapes import Point, Ring, shapes_of, with_shapes
from maps.topology import Board, Canal
from rules.design.pieces import joined, set_forces
from rules.editions import rule_set
from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.files.boards.facts import MAX_WAYS, id_from
from rules.files.names import folded
from rules.files.overlay import handed_over
from rules.files.reading import MAX_TEXT
from rules.files.setups import Design, sides_of
from rules.optional.needs import first_lack, needs
from rules.optional.own import terms_of, terms_rule
from rules.optional.packs import TERMS

MAX_NAME = min(60, MAX_TEXT)


@contextmanager
def _refusing(design: Design, *spaces: str) -> Iterator[None]:
    if not design.board.spaces.keys() >= {*spaces}:
        raise Refused("That space is no longer on the board.")
    try:
        yield
    except facts.CannotEdit as why:
        raise Refused(str(why)) from None


def _on(design: Design, board: Board, optional: Sequence[Rule] | None = None) -> Design:
    if board == design.board:
        return design
    if not design.board.own:
        if len({power.side for power in board.powers.values()}) < len(sides_of(design.board)):
            raise Refused("First put a power on each side.")
        board = board if board.own else with_shapes(board, shapes_of(design.board))
        board = replace(board, id=f"my-{board.id}", name=f"My {board.name}")
    rules = design.rules.optional if optional is None else optional
    if lack := first_lack(board, rules, design.board):
        raise Refused(lack)
    return replace(design, board=board, rules=rule_set(board, design.rules.edition, rules))


def _with_goals(design: Design, board: Board, old: str, new: tuple[str, ...]) -> list[Rule]:
    """The rules, with `new` in place of `old` in the set-up's ways to win."""
    values, victory = terms_of(design.rules.optional)
    if not any(old in goal.hold for goal in victory.goals):
        return list(design.rules.optional)
    goals = []
    for goal in victory.goals:
        # To hold some of several, the half that keeps the name still counts as one.
        ids = new[:1] if goal.at_least else new
        hold = tuple(dict.fromkeys(s for id in goal.hold for s in (ids if id == old else [id])))
        least = min(goal.at_least, len(hold)) if isinstance(goal.at_least, int) else goal.at_least
        goals.append(replace(goal, hold=hold, at_least=least))
    terms = terms_rule(values, replace(victory, goals=tuple(goals)), design.rules.edition, board)
    return [*(rule for rule in design.rules.optional if rule.id != TERMS), *terms]


def _spellings(board: Board, but: str = "") -> set[str]:
    others = ((id, space.name) for id, space in board.spaces.items() if id != but)
    return {folded(word) for both in others for word in both}


def _free(name: str, taken: Collection[str]) -> str:
    names = (f"{name} {n}" if n > 1 else name for n in count(1))
    return next(each for each in names if folded(each) not in taken)


def parted_by(design: Design, path: Sequence[Point], chosen: str | None) -> tuple[str, list[Ring]]:
    """The name of the space that `split` would split, and the outline of the new one."""
    from maps.editing import reshaping

    with _refusing(design):
        space, halves = reshaping.plan_split(design.board, path, chosen)
    return design.board.spaces[space].name, reshaping.rings(halves.parted)


def split(design: Design, path: Sequence[Point], chosen: str | None = None) -> Design:
    """The larger half keeps the name, the units and any capital. The value is shared by area."""
    from maps.editing import reshaping

    board, start = design.board, design.start
    with _refusing(design):
        old, halves = reshaping.plan_split(board, path, chosen)
        name = f"{reshaping.bearing(halves)} {board.spaces[old].name}"[: MAX_NAME - 5].strip()
        name = _free(name, _spellings(board))
        new = facts.fresh_id(id_from(name), board.spaces)
        board = reshaping.split(board, old, halves, new, name)
    if old in start.owners and not board.spaces[old].sea:
        start = replace(start, owners=start.owners | {new: start.owners[old]})
    return replace(_on(design, board, _with_goals(design, board, old, (old, new))), start=start)


def survivor(design: Design, first: str, second: str) -> tuple[str, str]:
    """The one that keeps its name, and the other: the first, unless the second matters more."""
    rules = (rule for rule in design.rules.optional if rule.id != TERMS)
    needed = {id for _, id in needs(design.rules.edition, rules)}
    capitals = {power.capital for power in design.board.powers.values()}
    kept, gone = sorted((first, second), key=lambda id: (id not in needed, id not in capitals))
    return kept, gone


def merge(design: Design, first: str, second: str) -> Design:
    """Values and units are added up. A second gun or factory, or an enemy, shows as a problem."""
    from maps.editing import reshaping

    kept, gone = survivor(design, first, second)
    with _refusing(design, kept, gone):
        if {kept, gone} <= {power.capital for power in design.board.powers.values()}:
            raise Refused("Both are capitals. First move one of those elsewhere.")
        board = reshaping.merge(design.board, kept, gone)
    start = design.start
    owners, units, damage = dict(start.owners), dict(start.units), dict(start.damage)
    forces = joined(units.get(kept, {}), units.pop(gone, {}))
    damage[kept] = joined(damage.get(kept, {}), damage.pop(gone, {}))
    if (owner := owners.pop(gone, None)) and kept not in owners:
        owners[kept] = owner
    if kept in owners and not board.spaces[kept].sea:
        forces = handed_over(design.rules, forces, owners[kept], False)
    records = {id: kept if value == gone else value for id, value in start.records.items()}
    start = replace(start, owners=owners, units=units, damage=damage, records=records)
    design = _on(design, board, _with_goals(design, board, gone, (kept,)))
    return set_forces(replace(design, start=start), {kept: forces})


def _tidied(name: str) -> str:
    if not folded(name := " ".join(name.split())[:MAX_NAME].strip()):
        raise Refused("A name needs a letter or a figure.")
    return name


def rename(design: Design, space: str, name: str) -> Design:
    """Its id stays, so rules and files that name it still find it."""
    board, name = design.board, _tidied(name)
    with _refusing(design, space):
        if name != board.spaces[space].name and folded(name) in _spellings(board, but=space):
            raise Refused(f"Another space is already known as {name}.")
    spaces = board.spaces | {space: replace(board.spaces[space], name=name)}
    if spaces == board.spaces:
        return design
    board = replace(board, spaces=spaces)
    return _on(design, board, _with_goals(design, board, space, (space,)))


def set_border(design: Design, a: str, b: str, there: bool) -> Design:
    with _refusing(design, a, b):
        return _on(design, facts.with_border(design.board, a, b, there))


def add_canal(design: Design, a: str, b: str) -> Design:
    """The land that lies on both zones controls it, or else the nearest coast."""
    from maps.editing import reshaping

    board = design.board
    with _refusing(design, a, b):
        if not (board.spaces[a].sea and board.spaces[b].sea):
            raise Refused("A canal joins two sea zones.")
        if len(board.canals) >= MAX_WAYS:
            raise Refused(f"A board may have at most {MAX_WAYS} canals.")
        banks = facts.banks_of(board, a, b) or (reshaping.nearest_land(board, a, b),)
        name = f"{board.spaces[banks[0]].name} Canal"
        name = _free(name, {folded(canal.name) for canal in board.canals.values()})
        id = facts.fresh_id(id_from(f"canal {board.spaces[banks[0]].name}"), board.canals)
        return _on(design, facts.with_canal(board, id, Canal(name, (a, b), banks)))


def set_canal(design: Design, id: str, canal: Canal | None) -> Design:
    """None removes it. Zones that it no longer joins still border if their shapes touch."""
    from maps.editing import reshaping

    board = design.board
    if id not in board.canals:
        return design
    ends = board.canals[id].between
    with _refusing(design, *((*canal.between, *canal.controlled_by) if canal else ())):
        if canal:
            board = facts.with_canal(board, id, replace(canal, name=_tidied(canal.name)))
        else:
            board = replace(board, canals={k: c for k, c in board.canals.items() if k != id})
        if not (facts.canal_between(board, *ends) or reshaping.touch(board, *ends)):
            board = facts.with_border(board, *ends, False)
    return _on(design, board)
