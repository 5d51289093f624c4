"""From "these units, to there" to moves: what a drag on the board means."""

from collections.abc import Sequence
from contextlib import suppress

from rules.engine.actions import Refused
from rules.engine.movement.airlifts import lifts
from rules.engine.movement.drafts import draft, passages_for
from rules.engine.movement.drags import Plan as Plan
from rules.engine.movement.ferries import FERRY
from rules.engine.movement.lights import destinations as destinations
from rules.engine.movement.missions import missions
from rules.engine.movement.reach import can_move as can_move
from rules.engine.movement.travel import Path
from rules.engine.position import Position
from rules.engine.state import Unit


def plan(
    pos: Position,
    units: Sequence[Unit],
    target: str,
    via: Path = (),
    *,
    ships: Sequence[str] = (),
    mission: str | None = None,
) -> Plan:
    """Moves that take as many of the units as can go. Refused if a whole kind can't.

    `ships` are the transports to use first; `mission` is for the units that can fly it.
    Troops that have no other way there are flown or ferried, if rules allow it.
    """
    refusal = Refused(f"Those units can't get to {pos.name(target)} that way.")
    for way in [mission] if mission else [None, *passages_for(pos, units)]:
        try:
            if found := draft(pos, units, target, via, ships, way):
                return found
        except Refused as reason:
            refusal = reason
    raise refusal


def meanings(
    pos: Position, units: Sequence[Unit], target: str, via: Path = (), ships: Sequence[str] = ()
) -> list[Plan]:
    """Each thing that a drop could mean, the plainest first. Refused if it can mean none."""
    found, refusal = [], None
    try:
        found.append(plan(pos, units, target, via, ships=ships))
    except Refused as reason:
        refusal = reason
    errands = dict.fromkeys(mission for unit in units for mission in missions(pos, unit))
    others = [way for way in passages_for(pos, units) if _worth_asking(pos, units, way, found)]
    for mission in (*errands, *others):
        with suppress(Refused):
            other = draft(pos, units, target, via, ships, mission)
            if other and found and _nobody_to_join(pos, other, target):
                continue
            if other and all(other.moves != known.moves for known in found):
                found.append(other)
    if refusal and not found:
        raise refusal
    return [*filter(None, (_overland(pos, units, target, via, each) for each in found)), *found]


def _nobody_to_join(pos: Position, plan: Plan, target: str) -> bool:
    errand = plan.mission
    return bool(errand and errand.joins and all(u.mission != errand.id for u in pos.units(target)))


def landers(pos: Position, plan: Plan) -> list[Unit]:
    """The troops that a plan puts aboard transports."""
    by_sea = (m for m in plan.moves if not m.mission and pos.spaces[m.path[1]].sea)
    units = pos.find(id for move in by_sea for id in move.units)
    return [unit for unit in units if pos.kind(unit).domain == "land" and not unit.aboard]


def _overland(
    pos: Position, units: Sequence[Unit], target: str, via: Path, whole: Plan
) -> Plan | None:
    """The plan without its landing, if other troops walk: a landing forbids retreat (C9.4)."""
    if whole.passage or not whole.by_ship:
        return None
    by_sea = landers(pos, whole)
    going = pos.find(id for move in whole.moves for id in move.units)
    rest = [unit for unit in going if unit not in by_sea]
    if not any(pos.kind(unit).domain == "land" for unit in rest):
        return None
    with suppress(Refused):
        if found := draft(pos, rest, target, via, (), whole.mission.id if whole.mission else None):
            found.overland = True
            return found
    return None


def _worth_asking(pos: Position, units: Sequence[Unit], passage: str, found: list[Plan]) -> bool:
    """Nobody pays a fare to go where they can walk, or calls a plane when a ship will do."""
    if not found or found[0].passage:
        return bool(found) and found[0].passage != passage
    return found[0].by_ship if passage == FERRY else any(lifts(pos, unit) for unit in units)
