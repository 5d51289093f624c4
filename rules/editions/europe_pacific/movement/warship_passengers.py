from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules.editions.pacific.movement.destroyer_transports import DestroyerTransports
from rules.engine.actions import Refused
from rules.engine.decisions import Step
from rules.engine.events import Notice
from rules.engine.hooks import Phase, StepRunner
from rules.engine.movement.flights import notices
from rules.engine.movement.reach import reach
from rules.engine.position import Position, remembered
from rules.engine.state import BOARDED, NONCOMBAT_MOVE, Unit
from rules.engine.table import Table

STEP = "lose-passengers"


def _warship(pos: Position, ship: Unit) -> bool:
    return pos.is_a(ship, "destroyer") or pos.is_a(ship, "battleship")


@remembered
def _overdue(pos: Position) -> dict[Unit, bool]:
    """Infantry still on the warships where they began the turn, and whether each can yet land."""
    if pos.state.phase != NONCOMBAT_MOVE:
        return {}
    ships = (ship for ship in pos.active_units() if _warship(pos, ship))
    troops = [u for ship in ships for u in pos.cargo(ship) if BOARDED not in u.marks]
    return {unit: any(reach(pos, [unit], (), pos.land().keys())) for unit in troops}


def _lose(table: Table, _: Step) -> None:
    if lost := list(_overdue(table)):
        table.destroy(lost, "left aboard warships")


class WarshipPassengers(DestroyerTransports):
    id = "europe-pacific.warship-passengers"
    title = "Infantry on warships (J42 to J44)"
    description = (
        "Every battleship, and every Axis destroyer, carries one infantry. It must land in the "
        "turn it boards or, if a retreat prevents that, in the next."
    )
    rulings = (
        "So it boards and lands in one move: drag it to the coast.",
        "Infantry that can't be landed in that next turn is lost.",
    )

    def _carries(self, pos: Position, ship: Unit) -> bool:
        axis = pos.side(ship.owner) == "axis"
        return pos.is_a(ship, "battleship") or (axis and pos.is_a(ship, "destroyer"))

    def cargo_bar(
        self, pos: Position, unit: Unit, ship: Unit, boards: bool, lands: bool
    ) -> Refused | None:
        if boards and not lands and _warship(pos, ship):
            reason = f"Infantry on a {pos.kind(ship).name} lands in the turn it boards"
            return Refused(f"{reason}: send it to a coast.", "J44")
        return None

    def steps(self) -> Mapping[str, StepRunner]:
        return {STEP: _lose}

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return [
            replace(p, closing=(*p.closing, STEP)) if p.id == NONCOMBAT_MOVE else p for p in phases
        ]

    def unfinished(self, pos: Position) -> Iterable[Notice]:
        due = [unit for unit, can_land in _overdue(pos).items() if can_land]
        return notices(pos, due, "must be landed from the warship in this turn", "J44")

    def warnings(self, pos: Position) -> Iterable[Notice]:
        lost = [unit for unit, can_land in _overdue(pos).items() if not can_land]
        return notices(pos, lost, "can't be landed from the warship, and will be lost", "J44")
