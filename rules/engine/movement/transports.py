"""Troops at sea (C6, C9.1): boarding, sailing and landing, one ship at a time."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.engine.actions import Refused
from rules.engine.capture import occupy, require_no_twin
from rules.engine.hooks import Rule
from rules.engine.movement.bars import barred, halted, held_back
from rules.engine.movement.holds import cargo_bar, no_room
from rules.engine.movement.purpose import require_purpose
from rules.engine.movement.tolls import pay, require_cash, require_fees, tolls
from rules.engine.movement.travel import Path, travelled
from rules.engine.position import Position, remembered
from rules.engine.state import BOARDED, COMBAT, FINISHED, FOUGHT, Unit
from rules.engine.table import Table, marked
from rules.engine.words import the

MOST_PORTS = 2  # in the non-combat move; an assault has one
# Marks on troops, kept while the phase's cargo may still be dealt again.
SHIP_NAMED = "ship-named"  # the player chose its ship
LANDED = "landed-from:"


class Crossing(NamedTuple):
    ship: Unit
    troops: tuple[Unit, ...]
    sail: Path  # from where the ship is now
    pickup: str | None  # the zone where troops board: on `sail`, or one the ship has passed
    coast: str | None  # where they land


def landing_mark(ship: str, pickup: str) -> str:
    return f"{LANDED}{ship}:{pickup}"


def landed_from(unit: Unit) -> tuple[str, str] | None:
    """The ship that has just put a unit ashore, and the zone where it boarded, if it did."""
    for mark in unit.marks:
        if mark.startswith(LANDED):
            ship, _, pickup = mark.removeprefix(LANDED).partition(":")
            return ship, pickup
    return None


def without_waybill(unit: Unit) -> Unit:
    marks = (mark for mark in unit.marks if mark != SHIP_NAMED and not mark.startswith(LANDED))
    return replace(unit, marks=tuple(marks))


def load_of(pos: Position, ship: Unit) -> list[str]:
    """The kinds that take up room: a ship carries one load a turn, even if some is ashore."""
    staying = (unit for unit in pos.cargo(ship) if not unit.landing)
    return [unit.kind for unit in staying] + [kind for kind, _ in ship.unloaded]


@remembered
def has_room(pos: Position, ship: Unit, *kinds: str) -> bool:
    """For all of these, besides its load."""
    return pos.fits(ship, [*load_of(pos, ship), *kinds])


def check_crossing(pos: Position, crossing: Crossing) -> None:
    ship, troops, sail, pickup, coast = crossing
    if FOUGHT in ship.marks:
        raise Refused("A transport that has fought this turn can't load or unload.", "C6.5")
    if ship.unloaded and (FINISHED in ship.marks or not coast):
        raise Refused(f"{the(pos, ship)} has unloaded, which ends its turn.", "C6.2")
    if FINISHED in ship.marks:
        reason = f"{the(pos, ship)} sailed in the combat move, and can't load or unload now."
        raise Refused(reason, "C3.2")
    for unit in troops:
        if bar := held_back(pos, unit) or cargo_bar(pos, unit, ship, bool(pickup), bool(coast)):
            raise bar
    if pickup:
        _check_boarding(pos, crossing, pickup)
    if len(sail) > 1:
        if ship.owner not in pos.state.turn:
            raise Refused("An ally's transport sails only on its owner's turn.", "C6.6")
        ship = travelled(pos, ship, sail)
        require_cash(pos, ship.owner, tolls(pos, [ship], sail), coast)
    if coast:
        _check_landing(pos, crossing, coast)
    elif pos.attacking:
        boarding = [marked(unit, BOARDED) for unit in troops] if pickup else []
        require_purpose(pos, ship, pos.cargo(crossing.ship) + boarding)


def _check_boarding(pos: Position, crossing: Crossing, zone: str) -> None:
    ship, troops = crossing.ship, crossing.troops
    for unit in troops:
        if unit.route and not unit.aboard:
            raise Refused(f"{the(pos, unit)} has moved, and boarding takes a whole move.", "C6.3")
        if refusal := None if unit.aboard else halted(pos, unit):
            raise refusal
        if pos.attacking and pos.kind(unit).fixture:
            raise Refused("AA guns never attack: load it in the non-combat move.", "C6.5")
    if pos.contested(troops[0].owner, zone):
        raise Refused(f"Nothing can board while enemy ships hold {pos.name(zone)}.", "C6.2")
    if ship.owner not in pos.state.turn and (pos.attacking or crossing.coast):
        reason = "Troops board an ally's transport in the non-combat move, and land on a later turn"
        raise Refused(f"{reason}.", "C6.6")
    if not has_room(pos, ship, *(unit.kind for unit in troops)):
        if ship.unloaded:
            raise Refused(f"{the(pos, ship)} has carried its load for this turn.", "C6.2")
        raise no_room(pos, ship)


def _check_landing(pos: Position, crossing: Crossing, coast: str) -> None:
    ship, troops, zone = crossing.ship, crossing.troops, crossing.sail[-1]
    power = troops[0].owner
    for unit in troops:
        if unit.landing:
            raise Refused(f"{the(pos, unit)} is already bound for {pos.name(unit.landing)}.")
        if BOARDED in unit.marks and ship.owner not in pos.state.turn:
            raise Refused("Troops leave an ally's transport on a later turn.", "C6.6")
        if refusal := barred(pos, unit, zone, coast):
            raise refusal
        require_no_twin(pos, pos.kind(unit), coast, sum(u.kind == unit.kind for u in troops))
    ports = {coast, *(space for _, space in ship.unloaded)}
    if pos.attacking:
        if pos.was_friendly(power, coast):
            reason = f"{pos.name(coast)} is friendly: land there in the non-combat move."
            raise Refused(reason, "C6.5")
        if len(ports) > 1:
            raise Refused("In an assault a transport unloads into one territory.", "C6.4")
        require_fees(pos, power, [coast], troops=True)
    elif len(ports) > MOST_PORTS:
        raise Refused("A transport unloads into two territories at most.", "C6.4")
    elif pos.contested(power, zone):
        raise Refused(f"Nothing can land while enemy ships hold {pos.name(zone)}.", "C9.2")


def carry(table: Table, ships: list[Unit]) -> None:
    """Ships arrive with their cargo. Planes whose turn it is took off first (C5.5)."""
    cargo = [
        replace(unit, aboard=None)
        if table.kind(unit).domain == "air" and unit.owner in table.state.turn
        else replace(unit, space=ship.space)
        for ship, before in zip(ships, table.find(s.id for s in ships), strict=True)
        for unit in table.cargo(before)
    ]
    table.update(cargo + ships)


def arrive(table: Table, units: list[Unit], path: Path) -> None:
    """Let the rules see that units have come along a path."""
    for rule in table.rules.answering[Rule.arrived]:
        with table.acting(rule.id):
            rule.arrived(table, table.find(unit.id for unit in units), path)


def cross(table: Table, crossing: Crossing) -> None:
    ship, troops, sail, pickup, coast = crossing
    if pickup:
        table.update(
            marked(u, BOARDED, aboard=ship.id, space=ship.space, route=u.route or (u.space, pickup))
            for u in troops
        )
    if len(sail) > 1:
        ship = travelled(table, ship, sail)
        carry(table, [ship])
        pay(table, ship.owner, tolls(table, [ship], sail))
        arrive(table, [ship], sail)
        (ship,) = table.find([ship.id])
    if coast:
        put_ashore = tuple((unit.kind, coast) for unit in troops)
        aboard = [replace(unit, landing=coast) for unit in table.find(u.id for u in troops)]
        table.update([replace(ship, unloaded=ship.unloaded + put_ashore), *aboard])


def go_ashore(table: Table, zone: str) -> None:
    """Land the troops that are waiting in a zone which is now clear."""
    waiting = [(unit, unit.landing) for unit in table.units(zone) if unit.landing]

    def waybill(unit: Unit) -> list[str]:
        pickup = unit.route[1] if BOARDED in unit.marks else ""
        return [] if table.state.phase == COMBAT else [landing_mark(unit.aboard or "", pickup)]

    table.update(
        marked(
            unit,
            FINISHED,
            *waybill(unit),
            space=coast,
            route=(zone, coast),
            aboard=None,
            landing=None,
        )
        for unit, coast in waiting
    )
    for power, coast in dict.fromkeys((unit.owner, coast) for unit, coast in waiting):
        occupy(table, power, coast)
