"""Paying one's way."""

from collections.abc import Iterable
from itertools import pairwise

from msgspec.structs import replace

from rules.engine.actions import Refused
from rules.engine.capture import require_fees as require_cash_for_fees
from rules.engine.hooks import Rule
from rules.engine.hooks.movement import DROPPED, Charge
from rules.engine.movement.travel import Path
from rules.engine.position import Position, remembered
from rules.engine.state import Unit
from rules.engine.table import Table
from rules.engine.words import counted


def tolls(pos: Position, units: Iterable[Unit], path: Path) -> list[Charge]:
    """What these units would pay on the way. Each toll is paid once for them all."""
    if not (rules := pos.rules.answering[Rule.toll]):
        return []
    kinds = {unit.kind: unit for unit in units}.values()
    due = (rule.toll(pos, u, *step) for u in kinds for step in pairwise(path) for rule in rules)
    return list(dict.fromkeys(filter(None, due)))


def require_cash(
    pos: Position, power: str, charges: list[Charge], coast: str | None = None
) -> None:
    """Refuse charges that would leave too little for the landings declared, `coast` included."""
    if not charges:
        return
    price, cash = sum(charge.price for charge in charges), pos.cash(power)
    if price > cash:
        reason = f"It costs {counted(price, 'IPC')} {charges[0].purpose}"
        raise Refused(f"{reason}, and {pos.power_name(power)} has {cash}.", charges[0].rule)
    coasts = filter(None, [coast, *(unit.landing for unit in pos.forces(power))])
    if neutrals := [space for space in (*coasts, *_drop_zones(pos, power)) if pos.neutral(space)]:
        require_cash_for_fees(_poorer(pos, power, price), power, neutrals, True)


@remembered
def _drop_zones(pos: Position, power: str) -> list[str]:
    """Neutrals that troops will enter, and pay for, if their plane gets there."""
    troops = pos.forces(power) if pos.rules.answering[Rule.lifts] else ()
    return sorted({u.space for u in troops if DROPPED in u.marks and pos.neutral(u.space)})


def _poorer(pos: Position, power: str, by: int) -> Position:
    money = pos.state.money | {pos.treasury(power): pos.cash(power) - by}
    return Position(pos.rules, replace(pos.state, money=money))


def require_fees(pos: Position, power: str, spaces: Iterable[str], troops: bool) -> None:
    """Refuse neutrals that can't be paid for besides those that troops are being flown to."""
    if neutrals := [space for space in spaces if pos.neutral(space)]:
        if drops := _drop_zones(pos, power):
            # A neutral that has a landing on its way too is kept back for only once.
            coasts = {unit.landing for unit in pos.forces(power)}
            reserved = sum(pos.entry_fee(power, s, True) for s in drops if s not in coasts)
            pos, neutrals = _poorer(pos, power, reserved), [s for s in neutrals if s not in drops]
        require_cash_for_fees(pos, power, neutrals, troops)


def pay(table: Table, power: str, charges: list[Charge]) -> None:
    for charge in charges:
        text = f"{table.power_name(power)} pays {counted(charge.price, 'IPC')} {charge.purpose}"
        table.earn(power, -charge.price, "paid", text, space=charge.space, rule=charge.rule)
