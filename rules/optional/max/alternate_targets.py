from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from rules.engine.events import Event
from rules.engine.hooks import Rule, Setting
from rules.engine.hooks.movement import Mission
from rules.engine.movement.missions import RAIDING
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import Table
from rules.engine.words import counted

_RAIDING = replace(RAIDING, label="Fly a bombing raid")  # there need be no factory


class AlternateTargets(Rule):
    """It remembers what raids have cost each territory in this turn."""

    id = "max.alternate-targets"
    title = "Alternate bombing targets"
    description = (
        "Bombers may also raid an enemy territory that has no factory. That costs its owner no "
        "more than the territory's value in one turn."
    )
    rulings = (
        "A day raid and a night raid share the limit. The next player's turn has its own.",
        "A territory that is worth nothing can't be raided, and rockets still need a factory.",
    )
    reconstructed = True
    options = (Setting("limit", "Most damage, in times the value", 1, 1, 9, reconstructed=True),)

    def _limit(self, pos: Position, space: str) -> int | None:
        if any(pos.kind(unit).factory for unit in pos.units(space)):
            return None
        paid: int = pos.state.memory.get(self.id, {}).get(space, 0)
        return self.option["limit"] * pos.worth(space) - paid

    def missions(self, pos: Position, unit: Unit) -> Iterable[Mission]:
        return [_RAIDING] if pos.attacking and pos.kind(unit).raids else ()

    def raid_target(self, pos: Position, space: str, target: bool) -> bool:
        return target or pos.worth(space) > 0

    def raid_damage(self, pos: Position, space: str, damage: int) -> int:
        limit = self._limit(pos, space)
        return damage if limit is None else min(damage, limit)

    def react(self, table: Table, event: Event) -> None:
        battle, paid = table.state.battle, table.state.memory.get(self.id, {})
        if event.kind == "turn" and paid:
            table.remember(self, {})
        elif event.kind == "paid" and battle and battle.mission:
            table.remember(self, paid | {battle.space: paid.get(battle.space, 0) - event.money})

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        raid = any(unit.mission and pos.kind(unit).raids for unit in units)
        if raid and (limit := self._limit(pos, space)) is not None:
            yield f"With no factory here, raids do at most {counted(limit, 'IPC')} of damage."
