"""What the cursor says about a move before it is made."""

from rules.engine.combat.guns import gun_against
from rules.engine.movement.plans import Plan
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.words import counted, describe, listed


def move_caption(pos: Position, plan: Plan, target: str) -> str:
    units = pos.find(id for move in plan.moves for id in move.units)
    power = units[0].owner
    lines = [f"{_verb(pos, units, plan, target)} {pos.name(target)}"]
    passed = dict.fromkeys(space for move in plan.moves for space in move.path[1:])
    if plan.why:
        lines.append(f"Only {describe(pos, units)} can go. {plan.why.reason}")
    if ships := {move.ship for move in plan.moves if move.ship}:
        lines.append(f"By sea, on {counted(len(ships), 'transport')}")
    for move in plan.moves:
        flying = pos.kind(pos.find(move.units)[0]).domain == "air"
        if not flying and move.path[-2] != target and pos.contested(power, move.path[-2]):
            lines.append(f"After a sea battle in {pos.name(move.path[-2])}")
        if flying and pos.attacking:
            if guns := [pos.name(s) for s in move.path[1:] if gun_against(pos, power, s)]:
                lines.append(f"AA fire over {listed(guns)}")
            left = min(map(pos.moves_left, pos.find(move.units))) - len(move.path) + 1
            lines.append(f"{counted(left, 'move')} left to land")
    for space in filter(pos.neutral, passed):
        if fee := pos.entry_fee(power, space, any(pos.kind(unit).troops for unit in units)):
            lines.append(f"Pays {fee} IPCs to enter neutral {pos.name(space)}")
    return "\n".join(dict.fromkeys(lines))


def _verb(pos: Position, units: list[Unit], plan: Plan, target: str) -> str:
    power, kinds = units[0].owner, [pos.kind(unit) for unit in units]
    if plan.mission:
        return plan.mission.verb
    if all(kind.domain == "land" for kind in kinds) and pos.spaces[target].sea:
        return "Sail to" if units[0].aboard else "Board in"
    if pos.attacking and pos.contested(power, target):
        return "Attack"
    if all(kind.domain == "air" for kind in kinds):
        return "Fly to" if pos.attacking else "Land in"
    if pos.spaces[target].sea:
        return "Sail to"
    return "Move to" if pos.friendly(power, target) else "Take"


def unit_caption(pos: Position, units: list[Unit]) -> str:
    """A stack's values as they now stand."""
    unit, kind = units[0], pos.kind(units[0])
    lines = [f"{pos.power_name(unit.owner)}: {describe(pos, units)}"]
    if not kind.fixture:
        attack, defence = pos.hits_on(unit, "attack"), pos.hits_on(unit, "defend")
        lines.append(f"Attack {attack} · Defence {defence} · Move {pos.movement(unit)}")
    if kind.domain == "air" and any(plane.spent for plane in units):
        left = sorted({pos.moves_left(plane) for plane in units})
        lines.append(f"Moves left: {listed(map(str, left))}")
    if landings := sorted({pos.name(u.landing) for u in units if u.landing}):
        lines.append(f"Bound for {listed(landings)}")
    return "\n".join(lines)
