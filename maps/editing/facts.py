"""Edits of a board's facts: names, borders and canals, and what follows a split or a merge."""

from collections.abc import Iterable
from itertools import count

from msgspec.structs import replace

from maps.topology import MAX_VALUE, Board, Canal, Space

BASES = ("air-bases", "naval-bases")  # groups of single places: a split does not double them


class CannotEdit(Exception):
    """With a sentence that says why."""


def fresh_id(stem: str, taken: Iterable[str], ending: str = "") -> str:
    """Files read ids alike with and without their hyphens."""
    used = {id.replace("-", "") for id in taken}
    ids = (f"{stem}-{n}{ending}" if n > 1 else stem + ending for n in count(1))
    return next(id for id in ids if id.replace("-", "") not in used)


def with_border(board: Board, a: str, b: str, there: bool) -> Board:
    """A canal goes with its border."""
    if a == b or (b in board.spaces[a].borders) == there:
        return board

    def changed(space: Space, other: str) -> Space:
        others = tuple(id for id in space.borders if id != other)
        return replace(space, borders=others + (other,) * there)

    spaces = {a: changed(board.spaces[a], b), b: changed(board.spaces[b], a)}
    canals = {id: c for id, c in board.canals.items() if set(c.between) != {a, b}}
    return replace(board, spaces=board.spaces | spaces, canals=canals)


def canal_between(board: Board, a: str, b: str) -> str | None:
    return next((id for id, canal in board.canals.items() if set(canal.between) == {a, b}), None)


def banks_of(board: Board, a: str, b: str) -> tuple[str, ...]:
    """The territories that lie on both zones."""
    both = (id for id in board.spaces[a].borders if id in board.spaces[b].borders)
    return tuple(id for id in both if not board.spaces[id].sea)


def with_canal(board: Board, id: str, canal: Canal) -> Board:
    if len({zone for zone in canal.between if board.spaces[zone].sea}) < 2:
        raise CannotEdit("A canal joins two sea zones.")
    if not canal.controlled_by or any(board.spaces[bank].sea for bank in canal.controlled_by):
        raise CannotEdit("A canal needs at least one territory to control it.")
    if (other := canal_between(board, *canal.between)) not in (None, id):
        raise CannotEdit(f"The {board.canals[other or id].name} joins them already.")
    board = with_border(board, *canal.between, True)
    return replace(board, canals=board.canals | {id: canal})


def split(
    board: Board, old: str, new: str, name: str, share: float, near: dict[str, set[str]]
) -> Board:
    """`new` has a `share` of the area. `near` has what each of the two is to border."""
    whole = board.spaces[old]
    value = 0 if whole.sea else int(whole.value * share + 0.5)  # a convoy stays in one piece
    halves = {
        old: replace(whole, value=whole.value - value),
        new: Space(name, (), whole.sea, value, None if whole.sea else whole.owner),
    }
    halves[new] = replace(halves[new], route=whole.route)
    spaces: dict[str, Space] = {}
    for id, space in board.spaces.items():
        if id == old:
            order = (*whole.borders, old, new)
            for half, facts in halves.items():
                spaces[half] = replace(facts, borders=tuple(b for b in order if b in near[half]))
        elif old in space.borders:
            others = (b for b in space.borders if b != old)
            spaces[id] = replace(space, borders=(*others, *(h for h in halves if id in near[h])))
        else:
            spaces[id] = space
    groups = {
        group: (*members, new) if old in members and group not in BASES else members
        for group, members in board.groups.items()
    }
    board = replace(board, spaces=spaces, groups=groups)
    return replace(board, canals=_split_canals(board, old, new))


def _split_canals(board: Board, old: str, new: str) -> dict[str, Canal]:
    """A canal keeps to the halves that lie on it, so no ship gets round it."""
    canals: dict[str, Canal] = {}
    for id, canal in board.canals.items():
        if old in canal.between:
            (far,) = set(canal.between) - {old}
            for half in (half for half in (old, new) if far in board.spaces[half].borders):
                a, b = (half if zone == old else zone for zone in canal.between)
                key = fresh_id(id, {*board.canals, *canals}) if id in canals else id
                canals[key] = replace(canal, between=(a, b))
        elif old in canal.controlled_by:
            shores = {h: len({*canal.between} & {*board.spaces[h].borders}) for h in (old, new)}
            most = max(shores.values())
            halves = [half for half in shores if shores[half] == most] if most else [old]
            banks = (h for bank in canal.controlled_by for h in (halves if bank == old else [bank]))
            canals[id] = replace(canal, controlled_by=tuple(banks))
        else:
            canals[id] = canal
    return canals


def renamed(ids: Iterable[str], gone: str, kept: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(kept if id == gone else id for id in ids))


def merge(board: Board, kept: str, gone: str) -> Board:
    """`kept` takes over all that referred to `gone`."""
    one, other = board.spaces[kept], board.spaces[gone]
    if kept == gone:
        raise CannotEdit("Choose another space to merge it with.")
    if one.sea != other.sea:
        raise CannotEdit("Land merges with land, and sea with sea.")
    whole = replace(
        one,
        borders=one.borders + other.borders,
        value=min(one.value + other.value, max(MAX_VALUE, one.value)),
        owner=one.owner or other.owner if one.sea else one.owner,
        factory=one.factory or other.factory,
        route=one.route or other.route,
    )
    spaces = {
        id: replace(
            space,
            borders=tuple(b for b in renamed(space.borders, gone, kept) if b != id),
            route=kept if space.route == gone else space.route,
        )
        for id, space in (board.spaces | {kept: whole}).items()
        if id != gone
    }

    def ends(between: tuple[str, str]) -> tuple[str, str]:
        a, b = (kept if id == gone else id for id in between)
        return a, b

    canals: dict[str, Canal] = {}
    for id, canal in board.canals.items():
        between = ends(canal.between)
        if len({*between}) == 2 and all({*c.between} != {*between} for c in canals.values()):
            canals[id] = Canal(canal.name, between, renamed(canal.controlled_by, gone, kept))
    links = (replace(link, between=ends(link.between)) for link in board.links)
    # Or a capital that took in a mountain range could never be entered.
    groups = board.groups | {
        group: tuple(id for id in ids if id != gone)
        for group, ids in board.groups.items()
        if group == "impassable"
    }
    return replace(
        board,
        powers={
            id: replace(power, capital=kept) if power.capital == gone else power
            for id, power in board.powers.items()
        },
        spaces=spaces,
        canals=canals,
        links=tuple(link for link in links if len({*link.between}) == 2),
        groups={group: renamed(ids, gone, kept) for group, ids in groups.items()},
    )
