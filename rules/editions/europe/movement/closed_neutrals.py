from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.position import Position


class ClosedNeutrals(Rule):
    id = "europe.closed-neutrals"
    title = "Closed neutrals (E3)"
    description = "Nothing enters a neutral or impassable territory, or flies over one."

    def impassable(self, pos: Position, space: str) -> Refused | None:
        if not pos.neutral(space):
            return None
        return Refused(f"Nothing may enter {pos.name(space)}, or fly over it.", "E3")
