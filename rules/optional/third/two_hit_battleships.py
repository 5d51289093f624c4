from collections.abc import Mapping

from msgspec.structs import replace

from rules.engine.decisions import Step
from rules.engine.hooks import Phase, Rule, Setting, StepRunner
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import Table
from rules.engine.words import describe

MEND = "mend-battleships"


class TwoHitBattleships(Rule):
    id = "third.two-hit-battleships"
    title = "Two-hit battleships"
    description = (
        "The first hit on a battleship only damages it, and it fights on at full strength. "
        "A second hit in the same turn sinks it. Damage is mended, free, when the turn ends."
    )
    rulings = (
        "Every battleship is mended at the end of every power's turn, wherever it is.",
        "A hit from a coastal battery or a rocket is one hit, like any other.",
        "The Super Battleships technology counts as held, so it is rolled again.",
    )
    options = (Setting("hits", "Hits that sink a battleship", 2, 2, 6),)
    priority = 50  # after the rules that add or remove phases

    def hit_points(self, pos: Position, unit: Unit, hits: int) -> int:
        return max(hits, self.option["hits"]) if pos.is_a(unit, "battleship") else hits

    def redundant(self, pos: Position, power: str, technology: str) -> bool:
        return technology == "super-battleship"

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        *earlier, last = phases
        return [*earlier, replace(last, closing=(*last.closing, MEND))]

    def steps(self) -> Mapping[str, StepRunner]:
        return {MEND: _mend}


def _mend(table: Table, _: Step) -> None:
    damaged = [unit for unit in table.all_units() if unit.damage and table.is_a(unit, "battleship")]
    table.update(replace(ship, damage=0) for ship in damaged)
    for power in dict.fromkeys(ship.owner for ship in damaged):
        ships = describe(table, (ship for ship in damaged if ship.owner == power))
        table.tell("note", f"{table.power_name(power)} mends {ships}", power=power)
