"""Turning a plan into moves that the referee accepts."""

from collections.abc import Iterator
from contextlib import suppress

from rules.computer.draft import Draft
from rules.computer.drops import drop_troops
from rules.computer.errands import run_errands
from rules.computer.last_push import last_push
from rules.computer.levels import Level
from rules.computer.movers import Ferry, Flier
from rules.computer.muster import Muster
from rules.computer.patrols import send_patrols
from rules.computer.plan import CARRIED, Mover, Plan
from rules.computer.search import improve
from rules.computer.survey import Survey
from rules.engine import turn
from rules.engine.actions import Move, Refused
from rules.engine.movement import flights, plans
from rules.engine.movement.airfields import stranded
from rules.engine.movement.holds import is_carrier
from rules.engine.movement.routes import routes_to
from rules.engine.position import Position
from rules.engine.state import PLACE, Unit

REPLANS = 4
BEATS_A_BATTLE, BEATS_REST = 5.0, 0.5  # IPCs that a bomber's errand must be worth

Order = tuple[Mover, str]  # who goes, and the space that it is bound for


def planned(pos: Position, power: str, level: Level, banned: set[tuple[str, str]]) -> Plan:
    if (
        level.looks > 1
        and pos.state.phase != PLACE
        and (push := last_push(pos, power, level, banned))
    ):
        return push
    plan = Muster(Survey(pos, power, level), banned).plan()
    improve(plan)
    return plan


def attack(draft: Draft, power: str, level: Level) -> None:
    """An attack with a part refused is no plan at all, so it is made again without that part."""
    banned: set[tuple[str, str]] = set()
    run_errands(draft, power, level, BEATS_A_BATTLE)
    start = draft.mark()
    for _ in range(REPLANS):
        plan = planned(draft.pos, power, level, banned)
        drop_troops(draft, plan)
        refused = _carry_out(draft, plan, list(_attacks(plan)))
        idle = {id for notice in turn.unfinished(draft.pos) for id in notice.units}
        if not refused and not turn.unfinished(draft.pos):
            run_errands(draft, power, level, BEATS_REST)
            return
        orders = refused or [o for o in _attacks(plan) if idle & _ids(o[0])] or list(_attacks(plan))
        banned |= {(id, space) for mover, space in orders for id in _ids(mover)}
        draft.back_to(start)


def _ids(mover: Mover) -> set[str]:
    return {unit.id for m in (mover, *mover.choice.riders) for unit in m.units}


def _attacks(plan: Plan) -> Iterator[Order]:
    hostile, raids = plan.scores.survey.hostile, plan.scores.survey.raids
    moving = [mover for mover in plan.movers if mover.units and mover.choice is not CARRIED]
    landings = (m.choice for m in moving if isinstance(m, Ferry))
    beaches = {choice.path[-1] for choice in landings if choice.target and hostile(choice.target)}
    for mover in moving:
        choice = mover.choice
        if choice.target and hostile(choice.target):
            yield mover, choice.target
        elif not isinstance(mover, Flier) and len(choice.path) > 1:
            shells = mover.gear.kind.bombards and choice.path[-1] in beaches
            if shells or any(hostile(at) or raids(mover.gear, at) for at in choice.path[1:]):
                yield mover, choice.path[-1]


def regroup(draft: Draft, power: str, level: Level) -> None:
    plan, start = planned(draft.pos, power, level, set()), draft.mark()
    send_patrols(draft, plan)
    orders = [
        (mover, mover.choice.target or mover.choice.path[-1])
        for mover in plan.movers
        if mover.units and mover.choice is not CARRIED
        if mover.choice.riders
        or mover.choice.target
        or mover.choice.path != (mover.units[0].space,)
    ]
    # A carrier may not leave its planes without a deck, nor they land on one that isn't coming.
    _carry_out(draft, plan, _carry_out(draft, plan, orders))
    _bring_planes_home(draft, power)
    if any(
        draft.pos.find(n.units)[0].owner == power for n in turn.unfinished(draft.pos) if n.units
    ):
        draft.back_to(start)
        _bring_planes_home(draft, power)


def _carry_out(draft: Draft, plan: Plan, orders: list[Order]) -> list[Order]:
    """Warships first, to clear the way, and planes last. Gives those that were refused."""
    stage = {"sea": 0, "land": 2, "air": 3}
    together: dict[object, list[Order]] = {}
    for order in sorted(orders, key=lambda o: stage[o[0].gear.domain] + isinstance(o[0], Ferry)):
        mover, choice = order[0], order[0].choice
        alone = isinstance(mover, Ferry | Flier)
        together.setdefault(mover if alone else choice.path, []).append(order)
    refused = []
    for group in together.values():
        mover, space = group[0]
        if isinstance(mover, Flier):
            done = _fly(draft, plan, mover, space)
        elif isinstance(mover, Ferry):
            done = draft.do(*_voyage(draft.pos, mover))
        else:
            ids = tuple(unit.id for m, _ in group for unit in m.units)
            done = draft.do(Move(ids, mover.choice.path))
        refused += [] if done else group
    return refused


def _fly(draft: Draft, plan: Plan, mover: Mover, space: str) -> bool:
    pos, choice = draft.pos, mover.choice
    (plane,) = pos.find([mover.units[0].id])
    survey = plan.scores.survey
    fuel = pos.moves_left(plane) - survey.flights(space)[choice.path[-1]]
    ways = routes_to(pos, plane, (), space)
    ways = [way for way in ways if len(way) - 1 <= fuel and survey.neutrals.isdisjoint(way)]
    return any(draft.do(Move((plane.id,), way, mission=choice.mission)) for way in ways)


def _voyage(pos: Position, mover: Mover) -> Iterator[Move]:
    ship, (_, _, path, coast, _, riders) = mover.units[0], mover.choice
    aboard = tuple(u.id for u in pos.cargo(ship) if u.owner == ship.owner and pos.kind(u).troops)
    end = (coast,) if coast else ()
    if riders:
        port = riders[0].units[0].space
        calls = (i for i, zone in enumerate(path) if port in pos.spaces[zone].borders)
        call = next(i for i in calls if not pos.contested(ship.owner, path[i]))
        ids, fetch = tuple(rider.units[0].id for rider in riders), path[: call + 1]
        yield Move(ids, (port, *path[call:], *end), ship.id, fetch if call else ())
        if aboard and coast:
            yield Move(aboard, (path[-1], coast))
    elif coast:
        yield Move(aboard, (*path, coast))
    else:
        yield Move((ship.id,), path)


def _bring_planes_home(draft: Draft, power: str) -> None:
    """Whatever the plan has left in the air lands where it can, or a carrier comes for it."""
    for _ in range(2):
        for plane in flights.airborne(draft.pos):
            if plane.owner == power:
                spaces = plans.destinations(draft.pos, draft.pos.find([plane.id]))
                ashore_first = sorted(spaces, key=lambda at: (draft.pos.spaces[at].sea, at))
                any(_send(draft, plane, space) for space in ashore_first)
        if not turn.unfinished(draft.pos):
            return
        for ship in [u for u in draft.pos.forces(power) if is_carrier(draft.pos, u)]:
            adrift = len(stranded(draft.pos, "none"))
            for zone in sorted(plans.destinations(draft.pos, draft.pos.find([ship.id]))):
                mark = draft.mark()
                if _send(draft, ship, zone) and len(stranded(draft.pos, "none")) < adrift:
                    break
                draft.back_to(mark)


def _send(draft: Draft, unit: Unit, space: str) -> bool:
    with suppress(Refused):
        return draft.do(*plans.plan(draft.pos, draft.pos.find([unit.id]), space).moves)
    return False
