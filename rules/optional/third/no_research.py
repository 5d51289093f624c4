from rules.engine import turn
from rules.engine.actions import Action, Refused, Research
from rules.engine.hooks import Phase, Rule
from rules.engine.position import Position
from rules.engine.state import RESEARCH
from rules.engine.table import Table


class NoResearch(Rule):
    id = "third.no-research"
    title = "No research"
    description = "Nobody may roll for technology. Each turn begins with the purchase."
    rulings = (
        "Technologies that a power starts with still work.",
        "A set-up that starts in the research phase starts at the purchase.",
    )
    conflicts = dict.fromkeys(
        (
            "tmi.technology-b",
            "tmi.technology-c",
            "thompson.super-flattops",
            "thompson.liberty-ships",
            "thompson.spruce-goose",
        ),
        "Without research, nobody could ever discover a new technology.",
    )

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        return [phase for phase in phases if phase.id != RESEARCH]

    def set_up(self, table: Table) -> None:
        turn.skip_missing_phase(table)

    def veto(self, pos: Position, action: Action) -> Refused | None:
        if isinstance(action, Research):
            return Refused("This game is played without research.", self.id)
        return None
