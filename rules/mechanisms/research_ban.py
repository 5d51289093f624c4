"""A turn without the research phase."""

from rules.engine import turn
from rules.engine.actions import Action, Refused, Research
from rules.engine.hooks import Phase, Rule
from rules.engine.position import Position
from rules.engine.state import RESEARCH
from rules.engine.table import Table


class ResearchBan(Rule):
    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return [phase for phase in phases if phase.id != RESEARCH]

    def set_up(self, table: Table) -> None:
        turn.skip_missing_phase(table)

    def veto(self, pos: Position, action: Action) -> Refused | None:
        if isinstance(action, Research):
            return Refused("This game is played without research.", self.id)
        return None
