"""Who flies with whom. It is kept in the units' marks, so it lasts for one turn."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.engine.position import Position
from rules.engine.state import Unit

TRIP = "trip:"
TICKET = "flown-by:"


class Trip(NamedTuple):
    """A plane's flight with troops. The numbers are places on its route."""

    phase: str
    rule: str
    start: int  # where it began that phase
    board: int
    drop: int

    @property
    def mark(self) -> str:
        return TRIP + ":".join(map(str, self))


def trip_of(plane: Unit) -> Trip | None:
    for mark in plane.marks:
        if mark.startswith(TRIP):
            phase, rule, *places = mark.removeprefix(TRIP).split(":")
            return Trip(phase, rule, *map(int, places))
    return None


def passengers(pos: Position, plane: Unit) -> list[Unit]:
    """The troops that a plane has set down in this phase."""
    trip = trip_of(plane)
    there = pos.units(plane.route[trip.drop]) if trip else ()
    return [unit for unit in there if TICKET + plane.id in unit.marks]


def without_tickets(unit: Unit) -> Unit:
    return replace(unit, marks=tuple(m for m in unit.marks if not m.startswith((TRIP, TICKET))))
