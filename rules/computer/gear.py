"""What a power's kind of unit can do under the rules in force, in the planner's terms."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.computer.clash import Army, Row, army
from rules.engine.combat.damage import hit_points
from rules.engine.dice import SIDES
from rules.engine.hooks import Role
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.units import UnitKind

# What a unit is worth for each IPC of its price. Wars are won on land, where warships can't go.
USE = {"land": 1.0, "air": 1.15, "ferry": 1.25, "sea": 0.75}
FIRST_STRIKE = 1.25  # what a submarine's hits count for, as their victims don't fire back


class Gear(NamedTuple):
    owner: str
    id: str
    kind: UnitKind
    domain: str
    worth: float
    attack: float  # hits a round
    defence: float
    spare_hits: int
    move: int
    sample: Unit
    berths: int  # for troops
    decks: int  # for planes


Stack = list[tuple[Gear, float]]


def gear_of(pos: Position, owner: str, id: str) -> Gear:
    kind = pos.rules.kinds[id]
    unit = Unit("", id, owner, pos.board.powers[owner].capital)

    def hits(role: Role) -> float:
        return min(pos.hits_on(unit, role), SIDES) * pos.dice(unit, role) / SIDES

    def room(domain: str) -> int:
        cargo = (k for k, facts in pos.rules.kinds.items() if facts.domain == domain)
        return max((pos.room(unit, k) for k in cargo), default=0) if kind.domain == "sea" else 0

    carries = bool(pos.loads(unit))
    return Gear(
        owner,
        id,
        kind,
        kind.domain,
        kind.cost * USE["ferry" if carries and not kind.attack else kind.domain],
        hits("attack") * (FIRST_STRIKE if kind.submarine else 1),
        hits("defend"),
        hit_points(pos, unit)[0] - 1,
        pos.movement(unit),
        unit,
        room("land") if carries else 0,
        room("air") if carries else 0,
    )


def attacking(stack: Iterable[tuple[Gear, float]], flak: float = 0.0) -> tuple[Army, float, float]:
    """The army after AA fire, the strength of its planes alone, and what the gun costs it."""
    rows: list[Row] = []
    planes: list[Row] = []
    downed = 0.0
    for gear, count in stack:
        if gear.domain == "air":
            downed += gear.worth * count * flak
            planes.append((gear.worth, gear.attack, count * (1 - flak)))
        else:
            rows.append((gear.worth, gear.attack, count))
        if gear.spare_hits:
            rows.append((0.0, 0.0, count * gear.spare_hits))
    return army(rows + planes), army(planes).strength if planes else 0.0, downed


def defending(stack: Iterable[tuple[Gear, float]]) -> Army:
    rows: list[Row] = []
    for gear, count in stack:
        rows.append((gear.worth, gear.defence, count))
        if gear.spare_hits:
            rows.append((0.0, 0.0, count * gear.spare_hits))
    return army(rows)


def survivors(stack: Stack, fallen: float) -> Stack:
    """The cheapest fall first."""
    left: Stack = []
    for gear, count in sorted(stack, key=lambda entry: entry[0].worth):
        if count > fallen:
            left.append((gear, count - fallen))
        fallen = max(fallen - count, 0.0)
    return left
