"""Anti-aircraft fire (C5.7, C5.8)."""

from msgspec.structs import replace

from rules.engine.combat.fire import volley
from rules.engine.combat.forces import current, sides
from rules.engine.decisions import Step
from rules.engine.position import Position, remembered
from rules.engine.state import CAPTURED, Unit
from rules.engine.table import Table, step


@remembered
def gun_against(pos: Position, power: str, space: str) -> Unit | None:
    """The gun that fires at a power's planes there. One captured this turn still does."""
    for unit in pos.units(space):
        if pos.kind(unit).gun and not unit.aboard:
            if unit.owner in pos.enemies(power):
                return unit
            if CAPTURED in unit.marks:
                return replace(unit, owner=pos.state.held[space])
    return None


def _fire(table: Table, space: str, planes: list[Unit]) -> None:
    if len(planes) > 1 and (loaded := [plane for plane in planes if table.cargo(plane)]):
        # A hit takes the load too, so each such plane has its own die.
        groups = [[plane] for plane in loaded] + [[p for p in planes if p not in loaded]]
        table.next(*(Step("overflight", space=space, units=tuple(p.id for p in g)) for g in groups))
    elif planes and (gun := gun_against(table, planes[0].owner, space)):
        what = f"AA fire over {table.name(space)}"
        volley(table, [gun] * len(planes), planes, "anti-aircraft", what, at_once=True)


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
        ahead = {plane.id: guns for plane in planes if (guns := _guns_passed(table, plane))}
        while ahead:
            # Hold a gun back while other planes have yet to reach it, so it fires at them together.
            upcoming = {gun for guns in ahead.values() for gun in guns[1:]}
            gun = min((guns[0] for guns in ahead.values()), key=lambda g: (g in upcoming, g))
            group = tuple(id for id, guns in ahead.items() if guns[0] == gun)
            volleys.append(Step("overflight", space=gun, units=group))
            rest = {id: guns[id in group :] for id, guns in ahead.items()}
            ahead = {id: guns for id, guns in rest.items() if guns}
    table.next(*volleys)


@step("overflight")
def _overflight(table: Table, step: Step) -> None:
    _fire(table, step.space, table.find(step.units))


@step("anti-aircraft", in_battle=True)
def _anti_aircraft(table: Table, _: Step) -> None:
    planes = [unit for unit in sides(table)[0] if table.kind(unit).domain == "air"]
    _fire(table, current(table).space, planes)
