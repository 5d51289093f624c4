"""Edits of everything but the pieces: cash, technologies, the moment, the board and the rules."""

from collections.abc import Iterable

from msgspec.structs import replace

from maps.topology import Board
from rules.design.pieces import set_forces
from rules.editions import rule_set
from rules.engine.actions import Forces, Refused
from rules.engine.hooks import Rule
from rules.engine.start import Start
from rules.files.board_changes import in_order, with_powers, with_spaces
from rules.files.overlay import as_played
from rules.files.setups import Design, board_lacks, sides_of


def set_cash(design: Design, power: str, cash: int) -> Design:
    money = {id: n for id, n in (design.start.money | {power: cash}).items() if n}
    owners, stated = design.rules.purse_owners, design.start.purses
    purses = {id: min(n, money.get(owners[id], 0)) for id, n in stated.items()}
    return replace(design, start=replace(design.start, money=money, purses=purses))


def set_purse(design: Design, purse: str, cash: int) -> Design:
    cash = min(cash, design.start.money.get(design.rules.purse_owners[purse], 0))
    return replace(design, start=replace(design.start, purses=design.start.purses | {purse: cash}))


def set_record(design: Design, id: str, value: int | str) -> Design:
    return replace(design, start=replace(design.start, records=design.start.records | {id: value}))


def set_technologies(design: Design, power: str, known: Iterable[str]) -> Design:
    held = design.start.technologies | {power: tuple(known)}
    held = {id: known for id, known in held.items() if known}
    return replace(design, start=replace(design.start, technologies=held))


def set_moment(design: Design, round: int, turn: tuple[str, ...], phase: str | None) -> Design:
    """Units waiting to be placed go back for their price if their power is no longer on turn."""
    for power, kinds in design.start.bought.items():
        if power not in turn:
            price = sum(design.rules.kinds[kind].cost * n for kind, n in kinds.items())
            design = set_cash(design, power, design.start.money.get(power, 0) + price)
    bought = {power: kinds for power, kinds in design.start.bought.items() if power in turn}
    start = replace(design.start, round=round, turn=turn, phase=phase, bought=bought)
    return replace(design, start=start)


def _on(design: Design, board: Board) -> Design:
    rules = rule_set(board, design.rules.edition, design.rules.optional)
    return replace(design, board=board, rules=rules)


def set_value(design: Design, spaces: Iterable[str], value: int) -> Design:
    land = (space for space in spaces if not design.board.spaces[space].sea)
    return _on(design, with_spaces(design.board, "value", dict.fromkeys(land, value)))


def set_capital(design: Design, power: str, space: str) -> Design:
    if design.board.spaces[space].sea:
        return design
    return _on(design, with_powers(design.board, "capital", {power: space}))


def set_side(design: Design, power: str, side: str) -> Design:
    board = with_powers(design.board, "side", {power: side})
    # A player's own board knows its sides only by their powers.
    if {*sides_of(board)} != {*sides_of(design.board)}:
        raise Refused("On this board, each side keeps at least one power.")
    return _on(design, board)


def set_order(design: Design, order: Iterable[str]) -> Design:
    return _on(design, in_order(design.board, order))


def set_sitting_out(design: Design, power: str, sits_out: bool) -> Design:
    """The last power in the game stays in it."""
    board = with_powers(design.board, "sits_out", {power: sits_out})
    if all(facts.sits_out for facts in board.powers.values()):
        return design
    if sits_out and power in design.start.turn:
        design = set_moment(design, design.start.round, (), design.start.phase)
    return _on(design, board)


def _among(start: Start, board: Board) -> Start:
    """Without a power that came with a rule. Its land goes back to the printed owner."""
    powers = board.powers
    owners = {s: p if p in powers else board.spaces[s].owner for s, p in start.owners.items()}
    return replace(
        start,
        owners={space: power for space, power in owners.items() if power},
        money={power: cash for power, cash in start.money.items() if power in powers},
        technologies={p: known for p, known in start.technologies.items() if p in powers},
        turn=tuple(power for power in start.turn if power in powers),
    )


def set_rules(design: Design, optional: Iterable[Rule]) -> Design:
    """A unit that no longer exists becomes the one that it replaced or was a kind of, or goes."""
    if lack := board_lacks(design.board, optional := list(optional)):
        raise Refused(lack)
    old, rules = design.rules.kinds, rule_set(design.board, design.rules.edition, optional)

    former = {kind.replaced_by: id for id, kind in old.items()}

    def allowed(forces: Forces) -> Forces:
        kept: Forces = {}
        for power, kinds in forces.items():
            for kind, count in kinds.items() if power in rules.board.powers else ():
                now = kind if kind in rules.kinds else former.get(kind, old[kind].kind_of)
                if now in rules.kinds:
                    held = kept.setdefault(power, {})
                    held[now] = held.get(now, 0) + count
        return as_played(rules, kept)

    start = _among(design.start, rules.board)
    design = replace(design, rules=rules, start=replace(start, bought=allowed(start.bought)))
    for power, known in start.technologies.items():
        design = set_technologies(design, power, (id for id in known if id in rules.technologies))
    return set_forces(design, {space: allowed(forces) for space, forces in start.units.items()})
