"""Planes that have to come down close by, outside any move phase."""

from msgspec.structs import replace

from rules.engine.actions import Choose
from rules.engine.combat.forces import owners
from rules.engine.decisions import Decision, Option, Step
from rules.engine.movement.bars import closed_border
from rules.engine.movement.flights import seat
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import Table
from rules.engine.words import describe, squads

LANDING = "forced-landing"


def landings(name: str, planes: list[Unit]) -> list[Step]:
    """A step for each power's planes of one kind in one space."""
    groups: dict[tuple[str, str, str], list[str]] = {}
    for plane in planes:
        groups.setdefault((plane.owner, plane.space, plane.kind), []).append(plane.id)
    return [Step(name, power, space, units=tuple(ids)) for (power, space, _), ids in groups.items()]


def _room(pos: Position, planes: list[Unit], space: str) -> int:
    plane = planes[0]
    if space != plane.space and closed_border(pos, plane, plane.space, space):
        return 0
    if not pos.spaces[space].sea:
        safe = pos.friendly(plane.owner, space) and pos.was_friendly(plane.owner, space)
        return len(planes) * safe
    ships = (ship for ship in pos.units(space) if ship.owner in pos.allies(plane.owner))
    return sum(pos.room(ship, plane.kind, (u.kind for u in pos.cargo(ship))) for ship in ships)


def land(table: Table, step: Step, places: list[str], why: str) -> None:
    """Bring the step's planes down in these places, as their owner says. The rest are lost.

    `why` follows "2 fighters", as in "on patrol over Sea Zone 9".
    """
    planes = table.find(step.units)
    room = {space: n for space in places if planes and (n := _room(table, planes, space))}
    if not room:
        table.destroy(planes, f"{why}, with nowhere to land")
    elif len(room) > 1 and not step.answer:
        question = _question(table, planes, list(room), why)
        table.ask(step, replace(question, rule=table.rules.step_owners[step.name]))
    else:
        space = step.answer.option if step.answer else next(iter(room))
        picked = table.find(step.answer.units) if step.answer else planes
        down = [replace(plane, space=space) for plane in picked[: room[space]]]
        table.update(down)
        if table.spaces[space].sea:
            seat(table, space, down)
        text = f"Landing {_place(table, space)}: {describe(table, down)} {why}"
        table.tell("withdrew", text, power=step.power, space=space, units=squads(down))
        if rest := tuple(id for id in step.units if id not in {plane.id for plane in down}):
            table.next(replace(step, units=rest, answer=None))


def _place(pos: Position, space: str) -> str:
    return f"{'on deck ' * pos.spaces[space].sea}in {pos.name(space)}"


def _question(pos: Position, planes: list[Unit], places: list[str], why: str) -> Decision:
    ids = tuple(plane.id for plane in planes)
    options = tuple(Option(space, f"Land {_place(pos, space)}", space, True) for space in places)
    prompt = f"Pick a landing place for {describe(pos, planes)} {why}."
    default = Choose(places[0], ids)
    return Decision(LANDING, owners(pos, planes), prompt, options, default, ids, 1, len(ids))
