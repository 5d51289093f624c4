"""Siberia's free infantry, and its extra victory point (J49b)."""

from collections.abc import Mapping

from rules.editions.europe_pacific.turn.china_levy import raise_infantry
from rules.editions.europe_pacific.turn.places import ALLIES, AXIS, SIBERIA, USSR, held_by, on_turn
from rules.editions.europe_pacific.turn.victory import Points, Scoring
from rules.engine.decisions import Step
from rules.engine.hooks import Phase, Setting, StepRunner
from rules.engine.position import Position
from rules.engine.state import PLACE
from rules.engine.table import Table
from rules.mechanisms.phase_steps import opening

RESERVES = "siberian-reserves"


class SiberianReserves(Scoring):
    id = "joined.siberian-reserves"
    title = "Siberian reserves"
    description = (
        "While the USSR holds Siberia, a free infantry arrives there in every Allied turn. "
        "While the Axis holds it, it is worth one more victory point."
    )
    rulings = ("The free infantry does not count as a use of the factory.",)
    options = (
        Setting("infantry", "Free infantry a turn", 1, 1, 9),
        Setting("points", "Extra victory points", 1, 0, 9),
    )
    needs = ("joined.advanced",)

    def _points(self, pos: Position) -> Points:
        if held_by(pos, AXIS, SIBERIA):
            yield "Siberia's reserves", self.option["points"]

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return opening(phases, PLACE, RESERVES) if on_turn(pos, ALLIES) else phases

    def steps(self) -> Mapping[str, StepRunner]:
        return {RESERVES: self._arrive}

    def _arrive(self, table: Table, _: Step) -> None:
        if table.state.owners.get(SIBERIA) == USSR:
            raise_infantry(table, USSR, SIBERIA, self.option["infantry"])
