from rules.engine import turn
from rules.engine.actions import Action, Fight, Move, Refused
from rules.engine.hooks import Phase, Rule
from rules.engine.position import Position
from rules.engine.state import COMBAT, COMBAT_MOVE
from rules.engine.table import Table
from rules.mechanisms.soviet_soil import USSR, first_soviet_turn


class SovietRestricted(Rule):
    id = "printed.soviet-restricted"
    title = "Russia restricted"
    description = (
        "The USSR may not attack in round 1: its first turn has no combat move and no combat. "
        "It still buys, moves, places and collects."
    )
    assumes = ("ussr", "own-turns")
    rulings = ("A set-up that starts in one of the missing phases starts at the non-combat move.",)

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        if not first_soviet_turn(pos):
            return phases
        return [phase for phase in phases if phase.id not in (COMBAT_MOVE, COMBAT)]

    def set_up(self, table: Table) -> None:
        turn.skip_missing_phase(table)

    def veto(self, pos: Position, action: Action) -> Refused | None:
        if not first_soviet_turn(pos):
            return None
        end = action.path[-1] if isinstance(action, Move) and action.path else ""
        if isinstance(action, Fight) or pos.state.owners.get(end) in pos.enemies(USSR):
            return Refused("The USSR may not attack in round 1.", self.id)
        return None
