from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rules.engine import turn
from rules.engine.actions import Action, Buy, Fight, Refused, Research
from rules.engine.decisions import Step
from rules.engine.hooks import Phase, Rule, Sign, StepRunner
from rules.engine.hooks.movement import Redeployment
from rules.engine.position import Position, remembered
from rules.engine.state import NONCOMBAT_MOVE, PLACE, Unit
from rules.engine.table import Table
from rules.mechanisms.soviet_soil import USSR, first_soviet_turn

NO_INCOME = "no-first-income"
GUIDE = (
    "Drag infantry, armor and aircraft to any Soviet territory, however far. Ships and AA guns "
    "move as usual. There is no buying, fighting or income in this turn."
)
_FORBIDDEN = {Research: "research", Buy: "buy units", Fight: "attack"}


@remembered
def _homeland(pos: Position) -> frozenset[str]:
    return frozenset(space for space, owner in pos.land().items() if owner == USSR)


class SovietFirstTurn(Rule):
    id = "max.soviet-first-turn"
    title = "Soviet first turn"
    description = (
        "In round 1 the U.S.S.R. does not attack, buy, research or collect, and keeps its starting "
        "cash. Instead it may set its infantry, armor and aircraft down in any Soviet territories, "
        "however far away."
    )
    assumes = ("ussr", "own-turns")
    rulings = (
        "Ships and AA guns make ordinary non-combat moves.",
        "The other units go only to territories that the U.S.S.R. controls, and each goes once. "
        "Artillery goes with them.",
        "If a rule moves income to the start of the turn, the collection lost is that of round 2.",
    )
    priority = 20  # once it is known where income falls

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        if first_soviet_turn(pos):
            # Only a set-up can have left it units to place.
            placing = pos.state.bought or pos.state.phase == PLACE
            by_id = {phase.id: turn.without_income(phase) for phase in phases}
            kept = [replace(by_id[NONCOMBAT_MOVE], name="Redeploy", guide=GUIDE)]
            *others, last = kept + ([by_id[PLACE]] if placing else [])
            return [*others, replace(last, closing=(*last.closing, NO_INCOME))]
        if pos.state.round == 2 and USSR in pos.state.turn and turn.opens_with_income(phases[0]):
            first = turn.without_income(phases[0])
            return [replace(first, opening=(NO_INCOME, *first.opening)), *phases[1:]]
        return phases

    def steps(self) -> Mapping[str, StepRunner]:
        return {NO_INCOME: self._no_income}

    def _no_income(self, table: Table, _: Step) -> None:
        text = f"{table.power_name(USSR)} collects nothing for its first turn"
        table.tell("note", text, power=USSR)

    def veto(self, pos: Position, action: Action) -> Refused | None:
        if (deed := _FORBIDDEN.get(type(action))) and first_soviet_turn(pos):
            return Refused(f"The U.S.S.R. may not {deed} in its first turn.", self.id)
        return None

    def redeployment(self, pos: Position, unit: Unit) -> Redeployment | None:
        if unit.owner != USSR or not first_soviet_turn(pos) or pos.kind(unit).fixture:
            return None
        why = "In the first Soviet turn, troops and aircraft go only to Soviet territory."
        return Redeployment(self.id, _homeland(pos), why)

    def signs(self, pos: Position) -> Iterable[Sign]:
        if first_soviet_turn(pos) and pos.state.phase == NONCOMBAT_MOVE:
            detail = "Soviet troops and aircraft may be set down here from anywhere."
            yield from (Sign(space, "", detail, "good") for space in sorted(_homeland(pos)))
