from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.position import Position


class ImpassableLand(Rule):
    id = "board.impassable"
    title = "Impassable land"
    description = "Nothing enters the land that this board marks as impassable, or flies over it."

    def impassable(self, pos: Position, space: str) -> Refused | None:
        if space not in pos.board.groups["impassable"]:
            return None
        return Refused(f"Nothing may enter {pos.name(space)}, or fly over it.", self.id)
