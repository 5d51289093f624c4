from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.words import listed


class Canals(Rule):
    id = "classic.canals"
    title = "Canals"
    description = "Ships use a canal only if their side held its banks when the turn began."

    def closed_border(self, pos: Position, unit: Unit, origin: str, space: str) -> Refused | None:
        if pos.kind(unit).domain != "sea":
            return None
        for canal in pos.board.canals.values():
            crossing = origin in canal.between and space in canal.between
            if crossing and not all(pos.was_friendly(unit.owner, s) for s in canal.controlled_by):
                banks = listed(pos.name(bank) for bank in canal.controlled_by)
                reason = f"The {canal.name} is closed unless your side began the turn with {banks}."
                return Refused(reason, "C3.7")
        return None
