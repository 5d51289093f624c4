"""Placing bought units (C13)."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from rules.engine.actions import Place, Refused
from rules.engine.decisions import Step
from rules.engine.events import Notice, Squad
from rules.engine.factories import (
    check_site,
    possible_sites,
)
from rules.engine.hooks import Rule
from rules.engine.output import (
    over_the_limit,
    placeable,
)
from rules.engine.position import Position, remembered
from rules.engine.purchase import set_waiting, take_waiting, waiting
from rules.engine.state import NEW, Placed, Unit
from rules.engine.table import Table, step
from rules.engine.words import squads, tally


def berth_for(pos: Position, unit: Unit) -> Unit | None:
    """The fullest of its owner's ships there that is built to carry it, and has room."""
    ships = (s for s in pos.units(unit.space) if s.owner == unit.owner and pos.kind(s).loads)
    roomy = (s for s in ships if pos.fits(s, [unit.kind, *(u.kind for u in pos.cargo(s))]))
    return max(roomy, key=lambda ship: len(pos.cargo(ship)), default=None)


def embark(table: Table, units: list[Unit]) -> None:
    """Put those that are no ships, and have been placed at sea, aboard."""
    for unit in units:
        if table.spaces[unit.space].sea and table.kind(unit).domain != "sea":
            if not (ship := berth_for(table, unit)):
                where = table.name(unit.space)
                raise Refused(f"No ship of yours in {where} has room for it. Place ships first.")
            table.update([replace(unit, aboard=ship.id)])


@remembered
def _still_placeable(pos: Position, power: str) -> Counter[str]:
    return placeable(pos, power, waiting(pos, power)) or Counter()


def place(table: Table, action: Place) -> None:
    power, space = table.on_turn(action.power), action.space
    if space not in table.spaces:
        raise Refused(f"There is no space called {space}.")
    before = _still_placeable(table, power)
    take_waiting(table, power, action.units)
    units = []
    for kind, count in action.units.items():
        check_site(table, power, kind, space, count)
        units += table.recruit(power, table.rules.kinds[kind].placed_as or kind, space, count, NEW)
        table.set(placed=(*table.state.placed, Placed(power, kind, space, count)))
    embark(table, units)
    after = placeable(table, power, waiting(table, power))
    if after is None:
        raise over_the_limit(table, power, space)
    if after.total() + len(units) < before.total():
        crowded_out = tally(table, before - after - Counter(action.units))
        raise Refused(f"That would leave no factory free to place {crowded_out}.", "C1.2")
    text = f"{table.power_name(power)} places {tally(table, action.units)} in {table.name(space)}"
    table.tell("placed", text, power=power, space=space, units=squads(units))


def after_placing(pos: Position, action: Place) -> Position | None:
    """None if there is no room. Vetoes are not asked, so that they may ask this."""
    return _tried(pos, action.power, action.space, tuple(action.units.items()))


@remembered
def _tried(
    pos: Position, power: str | None, space: str, units: tuple[tuple[str, int], ...]
) -> Position | None:
    try:
        place(table := Table(pos), Place(space, dict(units), power))
    except Refused:
        return None
    return table


def room_for(pos: Position, power: str, kind: str, space: str, count: int) -> int:
    """How many of `count` waiting units may be placed there."""

    def allowed(number: int) -> bool:
        action = Place(space, {kind: number}, power)
        vetoes = (rule.veto(pos, action) for rule in pos.rules.answering[Rule.veto])
        return bool(after_placing(pos, action)) and not any(vetoes)

    if space not in possible_sites(pos, power, kind):
        return 0
    return count if allowed(count) else next(n for n in range(count) if not allowed(n + 1))


def only_site(pos: Position, power: str, kind: str) -> str | None:
    """Where a waiting unit of this kind must go, if it has no choice."""
    found = list(islice(_open_sites(pos, power, kind), 2))
    return found[0] if len(found) == 1 else None


def sites_for(pos: Position, power: str, kind: str) -> list[str]:
    """Where one waiting unit of this kind may be placed."""
    return list(_open_sites(pos, power, kind))


def _open_sites(pos: Position, power: str, kind: str) -> Iterator[str]:
    free = pos.rules.kinds[kind].factory  # it takes no other factory's room
    sites = possible_sites(pos, power, kind)
    return (space for space in sites if free or room_for(pos, power, kind, space, 1))


def _whose(pos: Position, power: str) -> str:
    return f"{pos.power_name(power)}: " if pos.state.turn[1:] else ""


def still_to_place(pos: Position) -> Iterator[Notice]:
    for power in pos.state.turn:
        if units := _still_placeable(pos, power):
            yield Notice(f"{_whose(pos, power)}{tally(pos, units)} must still be placed.", "C1.2")


def unplaceable(pos: Position) -> Iterator[Notice]:
    for power in pos.state.turn:
        if units := waiting(pos, power) - _still_placeable(pos, power):
            yield Notice(
                f"{_whose(pos, power)}{tally(pos, units)} can't be placed, and will be lost.",
                "C13.4",
            )


@step("forfeit")
def _forfeit(table: Table, _: Step) -> None:
    for power, units in table.state.bought.items():
        set_waiting(table, power, Counter())
        text = f"{table.power_name(power)} could not place {tally(table, units)}"
        lost = tuple(Squad(power, kind, count) for kind, count in units.items())
        table.tell("forfeited", text, power=power, units=lost)
