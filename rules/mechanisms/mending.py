"""Damage that is mended, free, when any power's turn ends."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from rules.engine.decisions import Step
from rules.engine.hooks import Phase, Rule, StepRunner
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import Table
from rules.engine.words import describe


def closing_the_turn(phases: list[Phase], step: str) -> list[Phase]:
    *earlier, last = phases
    return [*earlier, replace(last, closing=(*last.closing, step))]


class Mending(Rule):
    """Its option `hits` is how many destroy the kind that it mends."""

    kind: ClassVar[str]
    priority = 50  # after the rules that add or remove phases

    def hit_points(self, pos: Position, unit: Unit, hits: int) -> int:
        return max(hits, self.option["hits"]) if pos.is_a(unit, self.kind) else hits

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return closing_the_turn(phases, f"mend-{self.kind}s")

    def steps(self) -> Mapping[str, StepRunner]:
        return {f"mend-{self.kind}s": self._mend}

    def _mend(self, table: Table, _: Step) -> None:
        damaged = [u for u in table.all_units() if u.damage and table.is_a(u, self.kind)]
        table.update(replace(unit, damage=0) for unit in damaged)
        for power in dict.fromkeys(unit.owner for unit in damaged):
            units = describe(table, (unit for unit in damaged if unit.owner == power))
            table.tell("note", f"{table.power_name(power)} mends {units}", power=power)
