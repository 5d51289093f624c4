"""Units that a rule lets a player set down anywhere in some territories, however far off."""

from collections import deque
from collections.abc import Sequence

from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.hooks.movement import Redeployment
from rules.engine.movement.bars import halted
from rules.engine.movement.travel import Path
from rules.engine.position import Position
from rules.engine.state import FINISHED, Unit
from rules.engine.table import Table, marked
from rules.engine.words import describe, squads


def redeployment(pos: Position, unit: Unit) -> Redeployment | None:
    for rule in pos.rules.answering[Rule.redeployment]:
        if not pos.spaces[unit.space].sea and (found := rule.redeployment(pos, unit)):
            return found
    return None


def redeployment_bar(pos: Position, unit: Unit, terms: Redeployment, end: str) -> Refused | None:
    if end == unit.space:
        return Refused("They are there already.")
    return halted(pos, unit) or (
        None if end in terms.spaces else Refused(terms.refusal, terms.rule)
    )


def way(pos: Position, terms: Redeployment, start: str, end: str) -> Path:
    """A path for the arrow to follow, within the territories if it can. Nothing happens on it."""
    found: dict[str, Path] = {start: (start,)}
    inside, outside = deque([start]), deque[str]()
    while end not in found and (inside or outside):
        origin = (inside or outside).popleft()
        for space in pos.spaces[origin].borders:
            if space not in found:
                found[space] = (*found[origin], space)
                (inside if space in terms.spaces else outside).append(space)
    return found.get(end, (start, end))


def redeploy(table: Table, units: Sequence[Unit], terms: Redeployment, end: str) -> None:
    for unit in units:
        if bar := redeployment_bar(table, unit, terms, end):
            raise bar
    power, start = units[0].owner, units[0].space
    text = f"Redeploy to {table.name(end)}: {describe(table, units)} from {table.name(start)}"
    table.tell("moved", text, power=power, space=end, units=squads(units), rule=terms.rule)
    table.update(marked(unit, FINISHED, space=end, route=(start, end)) for unit in units)
