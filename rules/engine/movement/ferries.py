"""Troops that pay to cross one sea zone with no transport, where a rule has a fare for them."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rules.engine.actions import Move, Refused
from rules.engine.capture import require_no_twin
from rules.engine.hooks import Rule
from rules.engine.hooks.movement import Charge
from rules.engine.movement.bars import barred, halted
from rules.engine.movement.tolls import pay, require_cash
from rules.engine.movement.travel import Path
from rules.engine.position import Position
from rules.engine.state import FINISHED, Unit
from rules.engine.table import Table, marked
from rules.engine.words import describe, squads, the

FERRY = "ferry"  # the mission of such a move


def fare(pos: Position, unit: Unit, path: Path) -> Charge | None:
    """The cheapest, if the path is from coast to coast across one zone."""
    if [pos.spaces[space].sea for space in path] != [False, True, False] or path[0] == path[2]:
        return None
    fares = (rule.fare(pos, unit, path[1]) for rule in pos.rules.answering[Rule.fare])
    return min(filter(None, fares), key=lambda charge: charge.price, default=None)


def check_ferry(pos: Position, troops: Sequence[Unit], path: Path) -> Charge:
    """Returns what it costs in all."""
    fares = []
    for unit in troops:
        if not (charge := fare(pos, unit, path)):
            raise Refused(f"No ferry takes {pos.kind(unit).plural} that way now.")
        if unit.route:
            raise Refused(f"{the(pos, unit)} has moved, and a crossing takes a whole move.", "C6.3")
        if refusal := halted(pos, unit) or barred(pos, unit, path[1], path[2]):
            raise refusal
        require_no_twin(pos, pos.kind(unit), path[2], sum(u.kind == unit.kind for u in troops))
        fares.append(charge)
    total = replace(fares[0], price=sum(charge.price for charge in fares))
    if pos.contested(troops[0].owner, path[1]):
        raise Refused(f"No ferry sails while enemy ships hold {pos.name(path[1])}.", total.rule)
    require_cash(pos, troops[0].owner, [total])
    return total


def ferry(table: Table, troops: Sequence[Unit], path: Path) -> None:
    charge, power = check_ferry(table, troops, path), troops[0].owner
    start, end = table.name(path[0]), table.name(path[2])
    text = f"{describe(table, troops)} ferried from {start} to {end}"
    table.tell("moved", text, power=power, space=path[2], units=squads(troops), rule=charge.rule)
    table.update(marked(unit, FINISHED, space=path[2], route=path[1:]) for unit in troops)
    pay(table, power, [charge])


def ferry_routes(pos: Position, unit: Unit, via: Path) -> Iterator[Path]:
    """The crossings that have a fare. Each is still to be judged."""
    for zone in pos.spaces[unit.space].borders if pos.rules.answering[Rule.fare] else ():
        if pos.spaces[zone].sea and via in ((), (zone,)):
            paths = ((unit.space, zone, coast) for coast in pos.spaces[zone].borders)
            yield from (path for path in paths if fare(pos, unit, path))


def as_ferry(troops: Sequence[Unit], path: Path) -> Move:
    return Move(tuple(unit.id for unit in troops), path, mission=FERRY)
