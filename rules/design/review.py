"""What a design comes to: its position, its problems, and how the sides compare."""

from collections.abc import Iterable, Iterator
from typing import get_args

from msgspec import Struct

from maps.shapes import Point
from maps.topology import load_board
from rules.editions import TITLES
from rules.engine import turn
from rules.engine.flaws import Flaw, flaws, impossible_damage
from rules.engine.hooks import Moment, Rule
from rules.engine.position import Position
from rules.engine.start import lay_out
from rules.engine.state import COMBAT, COMBAT_MOVE
from rules.engine.words import listed, side_name
from rules.files.board_changes import board_flaws
from rules.files.setups import Design, sides_of


class Problem(Struct, frozen=True):
    text: str
    space: str | None = None
    blocks: bool = True  # if not, the game can be played, though perhaps not as was meant
    at: Point | None = None  # on the board, for a flaw in its shapes


class Totals(Struct, frozen=True):
    income: int
    cash: int
    units: int
    unit_value: int
    territories: int


def position(design: Design) -> Position:
    return lay_out(design.rules, design.start)


def as_problems(found: Iterable[Flaw]) -> Iterator[Problem]:
    for where, text in found:
        yield Problem(text, where[1] if where[0] in ("units", "damage") and where[1:] else None)


def problems(design: Design, pos: Position) -> list[Problem]:
    """Those that block play come first. `pos` is the design's position."""
    unplayable = list(board_flaws(design.board, sides_of(design.board)))
    return [
        *(Problem(text, space) for _, space, text in unplayable),
        *as_problems((*flaws(pos), *impossible_damage(pos, design.start.damage))),
        *doubts(pos),
        *(() if unplayable else _foregone(pos)),
        *_turncoats(pos),
        *_penniless(pos),
    ]


def _penniless(pos: Position) -> Iterator[Problem]:
    """An empty board starts with no cash, which is easy to overlook once there are armies."""
    powers = pos.board.powers
    if any(map(pos.forces, powers)) and not any(map(pos.cash, powers)):
        yield Problem("No power has cash for its first turn. Set it under Powers.", blocks=False)


def _foregone(pos: Position) -> Iterator[Problem]:
    """New sides, owners or values can meet a condition of victory before anyone has moved."""
    for moment in get_args(Moment):
        victory = None
        for rule in pos.rules.answering[Rule.victory]:
            victory = rule.victory(pos, moment, victory)
        if victory:
            text = f"As things stand, {side_name(victory.side)} win at once. {victory.reason}"
            yield Problem(text, blocks=False)
            return


def _turncoats(pos: Position) -> Iterator[Problem]:
    """Rules that name a power treat it as they always did, whichever side it is on."""
    for id, printed in load_board(pos.rules.edition).powers.items():
        if id in pos.board.powers and pos.side(id) != printed.side:
            titles = [f"“{rule.title}”" for rule in pos.rules.optional if id in rule.assumes]
            if pos.rules.edition != "classic":
                titles = [f"the rules of {TITLES[pos.rules.edition]}"]
            if titles:
                text = f"{printed.name} has changed sides, but is treated as before in"
                yield Problem(f"{text} {listed(titles)}.", blocks=False)


def doubts(pos: Position) -> Iterator[Problem]:
    attacking = pos.state.turn if pos.state.phase in (COMBAT_MOVE, COMBAT) else ()
    for space, owner in pos.land().items():
        present = dict.fromkeys(u.owner for u in pos.units(space) if not pos.kind(u).fixture)
        enemies = [p for p in present if p in pos.enemies(owner) and p not in attacking]
        if enemies and len(enemies) == len(present):
            names, whose = listed(map(pos.power_name, enemies)), pos.power_name(owner)
            text = f"{pos.name(space)} belongs to {whose}, but only units of {names} stand there."
            yield Problem(text, space, blocks=False)
    for id, power in pos.board.powers.items():
        if not power.sits_out and not pos.has_capital(id):
            text = f"{power.name} has lost its capital, so it can't collect or buy."
            yield Problem(text, power.capital, blocks=False)


def totals(pos: Position, powers: Iterable[str]) -> Totals:
    """For one power, or for all of a side's."""
    powers = set(powers)
    units = [unit for power in powers for unit in pos.forces(power)]
    return Totals(
        income=sum(turn.income(pos, p) for p in powers if not pos.board.powers[p].sits_out),
        cash=sum(pos.state.money.get(power, 0) for power in powers),
        units=len(units),
        unit_value=sum(pos.kind(unit).cost for unit in units),
        territories=sum(owner in powers for owner in pos.land().values()),
    )
