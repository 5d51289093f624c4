"""What a unit may be sent to do at the end of a move, other than attack."""

from msgspec.structs import replace

from rules.engine.actions import Refused
from rules.engine.combat.raids import check_mission, nothing_to_raid
from rules.engine.hooks import Rule
from rules.engine.hooks.movement import SUBMERGED, Mission
from rules.engine.movement.bars import slips_past
from rules.engine.position import Position
from rules.engine.state import RAID, Unit
from rules.engine.table import marked


def _nobody_to_hide_from(pos: Position, unit: Unit, space: str) -> Refused | None:
    if pos.contested(unit.owner, space):
        return None
    return Refused(f"There is no enemy to hide from in {pos.name(space)}.")


RAIDING = Mission(RAID, "Raid the factory", "Raid", "raid", nothing_to_raid)
LURKING = Mission(SUBMERGED, "Stay submerged", "Lurk in", "anchor", _nobody_to_hide_from, False)


def missions(pos: Position, unit: Unit) -> dict[str, Mission]:
    found = []
    if pos.attacking and pos.kind(unit).raids:
        found.append(RAIDING)
    if pos.attacking and slips_past(pos, unit):
        found.append(LURKING)
    for rule in pos.rules.answering[Rule.missions]:
        found += rule.missions(pos, unit)
    return {mission.id: mission for mission in found}


def undertake(pos: Position, unit: Unit, id: str | None) -> Unit:
    """A unit that has just moved, with this mission in place of any that it had."""
    if not (id or unit.mission or unit.marks):
        return unit
    able = missions(pos, unit)
    unit = replace(unit, mission=None, marks=tuple(m for m in unit.marks if m not in able))
    if not id:
        return unit
    if not (mission := able.get(id)):
        if id == RAID:
            check_mission(pos, replace(unit, mission=id))
        raise Refused(f"There is no mission called {id} for the {pos.kind(unit).name} now.")
    if refusal := mission.bar(pos, unit, unit.space):
        raise refusal
    return replace(unit, mission=id) if mission.fight else marked(unit, id)
