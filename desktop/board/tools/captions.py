"""What the cursor says about a move before it is made."""

from collections.abc import Iterable, Iterator

from desktop.controller.figures import changes
from desktop.controller.signs import briefing
from rules.engine.actions import Move
from rules.engine.combat.guns import gun_against
from rules.engine.combat.opposition import opposed
from rules.engine.hooks.movement import DROPPED
from rules.engine.movement.airfields import NOTHING, beyond_help, one_way
from rules.engine.movement.airlifts import AIRLIFT, lifts
from rules.engine.movement.bars import slips_past
from rules.engine.movement.ferries import FERRY
from rules.engine.movement.foresight import Foresight, foresee
from rules.engine.movement.holds import holds
from rules.engine.movement.plans import Plan, landers
from rules.engine.movement.redeploying import redeployment
from rules.engine.movement.shortcuts import shortcuts_taken
from rules.engine.position import Position
from rules.engine.state import COMBAT_MOVE, FOUGHT, NONCOMBAT_MOVE, Unit
from rules.engine.words import counted, describe, listed, sentence


def move_caption(pos: Position, plans: list[Plan], target: str) -> str:
    """Describes the plainest of the things that a drop could mean."""
    plan = plans[0]
    units = pos.find(id for move in plan.moves for id in move.units)
    power, ahead = units[0].owner, foresee(pos, plan.moves)
    lines = [f"{_verb(pos, units, plan, target)} {pos.name(target)}"]
    if plan.why:
        lines.append(f"Only {describe(pos, units)} can go. {plan.why.reason}")
    if ships := plan.transports:
        lines.append(f"By sea, on {describe(pos, pos.find(ships))}")
    for move in () if redeployment(pos, units[0]) else plan.moves:
        lines += _on_the_way(pos, ahead.after, move, target)
    lines += _shortcuts(pos, ahead.after)
    lines += _convoys(pos, ahead.after)
    lines += _ranges(ahead.after, plan)
    lines += _payments(pos, ahead, power)
    goals = (unit.space if DROPPED in unit.marks else unit.landing for unit in ahead.moved)
    for space in filter(None, goals):
        if fee := ahead.after.entry_fee(power, space, troops=True):
            lines.append(f"Pays {counted(fee, 'IPC')} to enter neutral {pos.name(space)}")
    lines += [notice.text for notice in ahead.cautions]
    others = (
        choice_label(pos, other, plans)[1]
        for other in plans[1:]
        if other.passage or (plan.overland and other.by_ship)
    )
    lines += [f"Or {label[0].lower()}{label[1:]}" for label in others]
    lines += briefing(ahead.after, ahead.moved, target) if pos.attacking else []
    return "\n".join(dict.fromkeys(lines))


def _shortcuts(pos: Position, after: Position) -> Iterator[str]:
    """The bases and links that are used, by the ships that carry the troops too."""
    for unit in after.active_units():
        if unit.route and (before := pos.roster().get(unit.id)) and before.route != unit.route:
            yield from shortcuts_taken(pos, before, unit)


def _convoys(pos: Position, after: Position) -> Iterator[str]:
    for zone, power in after.state.owners.items():
        if pos.spaces[zone].sea and power != pos.state.owners.get(zone):
            place = pos.spaces[zone]
            verb = "Frees" if power == place.owner else "Takes"
            worth = f", worth {counted(pos.worth(zone), 'IPC')}" if place.value else ""
            yield f"{verb} the convoy {'centre' if place.value else 'route'} in {place.name}{worth}"


def _payments(pos: Position, ahead: Foresight, power: str) -> list[str]:
    texts = (event.text for event in ahead.payments if event.power == power)
    return [sentence(t.removeprefix(pos.power_name(power)).strip())[:-1] for t in texts]


def _on_the_way(pos: Position, after: Position, move: Move, target: str) -> Iterator[str]:
    units = after.find(move.units)
    power, last = units[0].owner, move.path[-2]
    planes = [unit for unit in units if pos.kind(unit).domain == "air"]
    fights = pos.attacking and not (planes or slips_past(pos, units[0]))
    if move.mission == AIRLIFT:
        plane = (planes or after.find([move.ship or ""]))[0]
        name = pos.kind(plane).name
        if move.fetch:
            yield f"By air, on the {name} from {pos.name(move.fetch[0])}"
        else:
            yield f"By air, on the {name}" + ("" if planes else " that flies this way")
        if pos.attacking and FOUGHT in plane.marks:
            yield f"A loaded {name} does not fight"
    elif fights and last != target and pos.contested(power, last):
        yield f"After a sea battle in {pos.name(last)}"
    if planes or move.mission == AIRLIFT:
        way = (move.fetch[:-1] + move.path)[1:]
        if guns := [pos.name(space) for space in way if gun_against(pos, power, space)]:
            yield f"AA fire over {listed(guns)}"


def _ranges(after: Position, plan: Plan) -> Iterator[str]:
    """How far the planes can still fly. Where that differs, it says which can fly how far."""
    moves = (move for move in plan.moves if after.attacking or move.mission == AIRLIFT)
    groups: dict[str, list[Unit]] = {}
    for unit in after.find(id for move in moves for id in move.units):
        if after.kind(unit).domain == "air":
            text = f"{counted(after.moves_left(unit), 'move')} left to land"
            if one_way(after, unit) and beyond_help(after, unit, NOTHING):
                text = "No landing place in range: a one-way flight"
            groups.setdefault(text, []).append(unit)
    for text, planes in groups.items():
        yield f"{describe(after, planes)}: {text[0].lower()}{text[1:]}" if len(groups) > 1 else text


def borrowed_planes(pos: Position, plan: Plan, held: list[Unit]) -> list[str]:
    """A sentence on the planes that a plan uses though the player did not pick them up."""
    flights = (move for move in plan.moves if move.mission == AIRLIFT)
    aboard = pos.find(id for move in flights for id in (*move.units, move.ship or ""))
    planes = [unit for unit in aboard if pos.kind(unit).domain == "air" and unit not in held]
    places = listed(dict.fromkeys(pos.name(plane.space) for plane in planes))
    return [sentence(f"This takes {describe(pos, planes)} now in {places}")] if planes else []


def choice_label(pos: Position, plan: Plan, among: list[Plan]) -> tuple[str, str]:
    """An icon and a few words for one of the things that a drop could mean."""
    if not plan.passage and any(other.overland for other in among):
        icon, text = _overland_or_not(pos, plan)
        return icon, f"{text} ({plan.mission.label.lower()})" if plan.mission else text
    if plan.mission:
        return plan.mission.icon, plan.mission.label
    carried = pos.find(id for move in plan.moves if move.mission for id in move.units)
    troops = describe(pos, (unit for unit in carried if pos.kind(unit).domain == "land"))
    if plan.passage == AIRLIFT:
        return "parachute", f"{'Drop' if pos.attacking else 'Airlift'} {troops}"
    if plan.passage == FERRY:
        price = -sum(event.money for event in foresee(pos, plan.moves).payments)
        return "coins", f"Ferry {troops} for {counted(price, 'IPC')}"
    icon, verb = ("battle", "Attack") if pos.attacking else ("arrow-right", "Go")
    flown = all(pos.kind(u).domain == "air" for move in plan.moves for u in pos.find(move.units))
    if flown and not pos.attacking and pos.spaces[plan.moves[0].path[-1]].sea:
        return icon, "Land on a carrier"
    if not any(other.passage for other in among):
        return icon, verb
    return ("anchor", f"{verb} by transport") if plan.by_ship else (icon, f"{verb} overland")


def _overland_or_not(pos: Position, plan: Plan) -> tuple[str, str]:
    if not (troops := landers(pos, plan)):
        return "battle" if pos.attacking else "arrow-right", "Overland only"
    battle = pos.contested(troops[0].owner, plan.moves[0].path[-1])
    return "anchor", f"Also land {describe(pos, troops)} by sea" + ": no retreat" * battle


def _verb(pos: Position, units: list[Unit], plan: Plan, target: str) -> str:
    power, kinds = units[0].owner, [pos.kind(unit) for unit in units]
    if any(redeployment(pos, unit) for unit in units):
        return "Redeploy to"
    if plan.mission:
        return plan.mission.verb
    if plan.passage == AIRLIFT:
        return "Drop on" if pos.attacking else "Airlift to"
    if plan.passage == FERRY:
        return "Ferry to"
    if all(kind.domain == "land" for kind in kinds) and pos.spaces[target].sea:
        return "Sail to" if units[0].aboard else "Board in"
    if opposed(pos, units, target):
        return "Attack"
    if all(kind.domain == "air" for kind in kinds):
        return "Fly to" if pos.attacking else "Land in"
    if pos.spaces[target].sea:
        return "Sail to"
    return "Move to" if pos.friendly(power, target) else "Take"


def _troop_planes(pos: Position, units: Iterable[Unit]) -> list[Unit]:
    """The planes among these that stand with troops of a kind that they could take along now."""

    def could_carry(plane: Unit) -> bool:
        loads = [load for lift in lifts(pos, plane) if not lift.not_yet for load in lift.loads]
        idle = (u for u in pos.units(plane.space) if u.owner == plane.owner and not u.route)
        return bool(loads) and any(holds(pos, loads, [unit.kind]) for unit in idle)

    if pos.state.phase not in (COMBAT_MOVE, NONCOMBAT_MOVE):
        return []
    return [u for u in units if u.owner in pos.state.turn and not u.route and could_carry(u)]


def airlift_hint(pos: Position, units: Iterable[Unit]) -> list[str]:
    names = [pos.kind(plane).name for plane in _troop_planes(pos, units)]
    verb = "drop" if pos.attacking else "airlift"
    return [f"To {verb} troops, pick them up together with their {name}." for name in names[:1]]


def unit_caption(pos: Position, units: list[Unit]) -> str:
    """A stack's values as they now stand."""
    unit, kind = units[0], pos.kind(units[0])
    lines = [f"{pos.power_name(unit.owner)}: {describe(pos, units)}"]
    if not kind.fixture:
        attack, defence = pos.hits_on(unit, "attack"), pos.hits_on(unit, "defend")
        lines.append(f"Attack {attack} · Defence {defence} · Move {pos.movement(unit)}")
    lines += changes(pos, unit) + (["Damaged"] if unit.damage else [])
    if kind.domain == "air" and any(plane.spent for plane in units):
        left = sorted({pos.moves_left(plane) for plane in units})
        lines.append(f"Moves left: {listed(map(str, left))}")
    if landings := sorted({pos.name(u.landing) for u in units if u.landing}):
        lines.append(f"Bound for {listed(landings)}")
    return "\n".join(lines + airlift_hint(pos, units))
