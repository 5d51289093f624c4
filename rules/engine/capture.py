"""Land changing hands: neutrals (C4), capture and liberation (C11)."""

from collections.abc import Iterable

from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.position import Position, remembered
from rules.engine.state import CAPTURED, FINISHED, Unit
from rules.engine.table import Table, marked
from rules.engine.units import UnitKind
from rules.engine.words import counted, describe, listed, squads


def require_no_twin(pos: Position, kind: UnitKind, space: str, count: int = 1) -> None:
    """Refuse a second gun or factory in a territory."""
    if kind.fixture and not pos.spaces[space].sea:
        others = (pos.kind(unit) for unit in pos.units(space))
        twins = sum(other.fixture and other.gun == kind.gun for other in others)
        if count + twins > pos.fixture_limit(kind):
            raise Refused(f"{pos.name(space)} can hold only one {kind.name}.", "C3.5")


@remembered
def _promised(pos: Position, power: str) -> frozenset[str]:
    """Neutrals where troops will land, and pay, if they win their sea battle."""
    return frozenset(u.landing for u in pos.forces(power) if u.landing and pos.neutral(u.landing))


def require_fees(pos: Position, power: str, spaces: Iterable[str], troops: bool) -> None:
    neutrals = [space for space in dict.fromkeys(spaces) if pos.neutral(space)]
    if not neutrals:
        return
    promised = _promised(pos, power)
    fees = sum(pos.entry_fee(power, space, troops or space in promised) for space in neutrals)
    others = promised.difference(neutrals)
    cash = pos.kept_back(power) - sum(pos.entry_fee(power, space, True) for space in others)
    if fees > cash:
        names = listed(pos.name(space) for space in neutrals)
        has = f"{pos.power_name(power)} has {cash} to spare"
        rules = pos.changed_by(Rule.entry_fee, power, neutrals[-1], troops) or ["C4.2"]
        raise Refused(f"Entering neutral {names} costs {fees} IPCs, and {has}.", rules[0])


def enter_neutral(table: Table, power: str, space: str, troops: bool) -> None:
    for rule in table.rules.answering[Rule.neutral_entered]:
        with table.acting(rule.id):
            if rule.neutral_entered(table, power, space, troops):
                return
    pay_to_enter(table, power, space, troops)
    annex(table, power, space)


def pay_to_enter(table: Table, power: str, space: str, troops: bool) -> int:
    if fee := table.entry_fee(power, space, troops):
        pays = f"{table.power_name(power)} pays {counted(fee, 'IPC')}"
        text = f"{pays} to enter neutral {table.name(space)}"
        table.earn(power, -fee, "paid", text, space=space, clause="C4.2")
    return fee


def annex(table: Table, power: str, space: str) -> None:
    text = f"{table.power_name(power)} takes control of {table.name(space)}"
    hand_over(table, space, power, text)


def occupy(table: Table, power: str, space: str) -> None:
    """Troops stand in a territory: take it, unless it is friendly or still defended."""
    if table.neutral(space):
        enter_neutral(table, power, space, troops=True)
    elif table.state.owners[space] in table.enemies(power) and not table.contested(power, space):
        _capture(table, power, space)


def whose_capital(pos: Position, space: str) -> str | None:
    return next((p for p, facts in pos.board.powers.items() if facts.capital == space), None)


def heir_to(pos: Position, power: str, space: str) -> str | None:
    """Who would get a territory if this power's troops took it."""
    first = pos.spaces[space].owner
    heir: str | None = power
    if first in pos.allies(power) and (
        first == whose_capital(pos, space) or pos.has_capital(first)
    ):
        heir = first
    for rule in pos.rules.answering[Rule.heir]:
        heir = rule.heir(pos, power, space, heir)
    return heir


def _capture(table: Table, power: str, space: str) -> None:
    if not (heir := heir_to(table, power, space)):
        return
    name, seat_of = table.power_name(power), whose_capital(table, space)
    text = f"{name} captures {table.name(space)}"
    if heir != power:
        verb = "liberates" if heir == table.spaces[space].owner else "captures"
        text = f"{name} {verb} {table.name(space)} for {table.power_name(heir)}"
    hand_over(table, space, heir, text)
    spoils = [u for u in table.units(space) if u.owner in table.enemies(power)]
    spoils = [unit for unit in spoils if table.kind(unit).fixture]  # others are in hiding
    _seize(table, spoils, heir, CAPTURED, FINISHED)
    if not (seat_of and table.needs_capital(seat_of)):
        return
    if seat_of in table.enemies(power):
        plunder(table, power, seat_of, table.cash(seat_of))
    elif seat_of == heir:
        restore(table, heir, table.spaces)


def hand_over(table: Table, space: str, power: str, text: str) -> None:
    table.set(owners=table.state.owners | {space: power})
    table.tell("captured", text, power=power, space=space)


def give(table: Table, space: str, power: str, text: str) -> None:
    """A territory passes to an ally, with its factory and any gun just captured there."""
    hand_over(table, space, power, text)
    here = table.units(space)
    _seize(table, [u for u in here if table.kind(u).factory or CAPTURED in u.marks], power)


def _seize(table: Table, units: list[Unit], power: str, *marks: str) -> None:
    if units:
        table.update(marked(unit, *marks, owner=power) for unit in units)
        text = f"{table.power_name(power)} takes over {describe(table, units)}"
        table.tell("seized", text, power=power, space=units[0].space, units=squads(units))


def plunder(table: Table, power: str, victim: str, cash: int) -> None:
    if cash > 0:
        ipcs = counted(cash, "IPC")
        if table.attacking:  # raids come before captures, so they can still burn this
            table.set(loot=table.state.loot | {victim: cash})
        last = "its last " * (cash == table.cash(victim))
        text = f"{table.power_name(victim)} loses {last}{ipcs}"
        table.earn(victim, -cash, "paid", text, clause="C11.5")
        table.earn(
            power,
            cash,
            "paid",
            f"{table.power_name(power)} takes {ipcs} with the capital",
            clause="C11.5",
        )


def restore(table: Table, power: str, spaces: Iterable[str]) -> None:
    """A freed capital gets back what its allies held for it (C11.4)."""
    keepers = table.allies(power) - {power}
    for space in spaces:
        facts = table.spaces[space]
        if facts.owner == power and table.state.owners.get(space) in keepers:
            text = f"{facts.name} returns to {table.power_name(power)}"
            hand_over(table, space, power, text)
            # Combat moves are simultaneous, so a gun taken in one was freed with the capital.
            freed = [
                unit
                for unit in table.units(space)
                if table.kind(unit).factory or (table.attacking and CAPTURED in unit.marks)
            ]
            _seize(table, freed, power)
