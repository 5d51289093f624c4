"""Anti-aircraft fire (C5.7, C5.8)."""

from collections.abc import Iterator
from functools import partial

from rules.engine.combat import aftermath  # noqa: F401  (it names a step)
from rules.engine.combat.air_fire import aim_at, shoot
from rules.engine.combat.forces import current, sides
from rules.engine.combat.gun_jobs import AIRCRAFT, guns_against, guns_for, job_of, massed
from rules.engine.decisions import Step
from rules.engine.hooks import Rule
from rules.engine.hooks.gun import Aim
from rules.engine.position import Position, remembered
from rules.engine.state import NONCOMBAT_MOVE, Unit
from rules.engine.table import Table, step


@remembered
def gun_against(pos: Position, power: str, space: str) -> Unit | None:
    """The gun that may fire at a power's planes if they enter there in this phase."""
    if pos.state.phase == NONCOMBAT_MOVE and not any(
        rule.guns_awake(pos) for rule in pos.rules.answering[Rule.guns_awake]
    ):
        return None
    return next((g for g in guns_against(pos, power, space) if job_of(g) in (None, AIRCRAFT)), None)


def _stand_in(pos: Position, power: str, space: str) -> list[Unit]:
    rules = pos.rules.answering[Rule.raid_guns]
    return [unit for rule in rules for unit in rule.raid_guns(pos, power, space)][:1]


def guns_facing(pos: Position, power: str, space: str, raid: bool) -> list[Unit]:
    """Those that will fire at planes attacking there, unless they are given other jobs."""
    guns = [gun for gun in guns_against(pos, power, space) if job_of(gun) in (None, AIRCRAFT)]
    guns = guns[:1] + [gun for gun in guns[1:] if massed(pos, gun)]
    return guns or (_stand_in(pos, power, space) if raid else [])


def gun_aim(pos: Position, gun: Unit, plane: Unit) -> Aim:
    return aim_at(pos, gun, plane, pos.hits_on(gun, "anti-aircraft"))


def _fire(table: Table, step: Step, space: str, planes: list[Unit], raid: bool = False) -> None:
    if not planes:
        return
    power = planes[0].owner
    if guns_against(table, power, space):
        guns = guns_for(table, step, power, space, AIRCRAFT, partial(massed, table))
    else:
        guns = _stand_in(table, power, space) if raid else []
    if not guns:
        return
    # A hit takes the load too, so each such plane has its own die. Nor can a plane that is
    # harder to hit be the loss for a shot at another.
    groups: dict[object, list[str]] = {}
    for plane in sorted(planes, key=lambda plane: not table.cargo(plane)):
        sort = plane.id if table.cargo(plane) else gun_aim(table, guns[0], plane)
        groups.setdefault(sort, []).append(plane.id)
    if len(groups) > 1:
        table.next(*(overflight(space, tuple(ids), step.rule) for ids in groups.values()))
    else:
        shots = [(gun, gun_aim(table, gun, plane)) for gun in guns for plane in planes]
        shoot(table, shots, planes, "anti-aircraft", f"AA fire over {table.name(space)}", True)


def overflight(space: str, planes: tuple[str, ...], rule: str = "") -> Step:
    return Step("overflight", space=space, units=planes, rule=rule)


def in_route_order(ahead: dict[str, list[str]]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each gun with the units that it fires at, given the guns on each unit's way."""
    while ahead := {id: guns for id, guns in ahead.items() if guns}:
        # Hold a gun back while others have yet to reach it, so it fires at them together.
        upcoming = {gun for guns in ahead.values() for gun in guns[1:]}
        gun = min((guns[0] for guns in ahead.values()), key=lambda g: (g in upcoming, g))
        group = tuple(id for id, guns in ahead.items() if guns[0] == gun)
        yield gun, group
        ahead = {id: guns[id in group :] for id, guns in ahead.items()}


def _guns_passed(pos: Position, plane: Unit) -> list[str]:
    """In route order. The gun at a battle or raid fires when that opens."""
    later = plane.space if plane.mission or pos.contested(plane.owner, plane.space) else None
    spaces = dict.fromkeys(plane.route[1:])
    return [space for space in spaces if space != later and gun_against(pos, plane.owner, space)]


@step("overflights")
def _overflights(table: Table, _: Step) -> None:
    volleys = []
    for power in table.state.turn:
        planes = (unit for unit in table.forces(power) if table.kind(unit).domain == "air")
        ahead = {plane.id: _guns_passed(table, plane) for plane in planes}
        volleys += [overflight(gun, group) for gun, group in in_route_order(ahead)]
    table.next(*volleys)


@step("overflight")
def _overflight(table: Table, step: Step) -> None:
    _fire(table, step, step.space, table.find(step.units))


@step("anti-aircraft", in_battle=True)
def _anti_aircraft(table: Table, step: Step) -> None:
    planes = [unit for unit in sides(table)[0] if table.kind(unit).domain == "air"]
    battle = current(table)
    _fire(table, step, battle.space, planes, raid=bool(battle.mission))
