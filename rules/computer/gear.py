"""What a power's kind of unit can do under the rules in force, in the planner's terms."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from rules.computer.clash import Army, Row, army
from rules.engine.combat.damage import hit_points
from rules.engine.combat.salvos import support
from rules.engine.dice import SIDES
from rules.engine.hooks import Role, Rule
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
    ferry: bool  # it is built to carry troops, and is no warship
    supports: dict[str, float]  # the hits that it adds to one attacker, by that one's kind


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
    berths = room("land") if carries else 0
    holds = (pos.rules.kinds.get(cargo) for load in kind.loads for cargo in load)
    ferry = bool(berths) and (not kind.attack or any(k and k.troops for k in holds))
    return Gear(
        owner,
        id,
        kind,
        kind.domain,
        kind.cost * USE["ferry" if ferry else kind.domain],
        hits("attack") * (FIRST_STRIKE if kind.submarine else 1),
        hits("defend"),
        hit_points(pos, unit)[0] - 1,
        pos.movement(unit),
        unit,
        berths,
        room("air") if carries else 0,
        ferry,
        _supports(pos, unit) if kind.troops and pos.rules.answering[Rule.pairs] else {},
    )


def _supports(pos: Position, unit: Unit) -> dict[str, float]:
    others = (replace(unit, id=id, kind=id) for id, kind in pos.rules.kinds.items() if kind.troops)
    raised = ((other.id, support(pos, [unit, other]).get(other.id)) for other in others)
    return {kind: plus / SIDES for kind, plus in raised if plus}


def _paired(stack: Stack) -> Stack:
    """With those that artillery supports set apart, at their higher number."""
    left, raised = [count for _, count in stack], Stack()
    for helper, spare in stack:
        for index, (gear, _) in enumerate(stack) if helper.supports else ():
            if (plus := helper.supports.get(gear.id)) and (count := min(spare, left[index])):
                raised.append((gear._replace(attack=gear.attack + plus, supports={}), count))
                spare, left[index] = spare - count, left[index] - count
    return raised + [(gear, n) for (gear, _), n in zip(stack, left, strict=True) if n]


def attacking(stack: Stack, flak: float = 0.0, pair: bool = True) -> tuple[Army, float, float]:
    """The army after AA fire, the strength of its planes alone, and what the gun costs it."""
    rows: list[Row] = []
    planes: list[Row] = []
    downed = 0.0
    for gear, count in stack:
        if gear.supports and pair:
            return attacking(_paired(stack), flak, pair=False)
        if gear.domain == "air":
            downed += gear.worth * count * flak
            planes.append((gear.worth, gear.attack, count * (1 - flak)))
        else:
            rows.append((gear.worth, gear.attack, count))
        if gear.spare_hits:
            rows.append((0.0, 0.0, count * gear.spare_hits))
    if not planes:
        return army(rows), 0.0, 0.0
    troops = sum([count for _, _, count in rows])
    return army(rows + planes, troops), army(planes).strength, downed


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
