from rules.engine.decisions import Option
from rules.engine.hooks import Role
from rules.engine.hooks.battle import Pause
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.mechanisms.cover import Cover


class Submerging(Cover):
    id = "europe.submerging"
    title = "Submerging"
    description = (
        "Submarines never withdraw by themselves. In any round each may submerge instead of "
        "firing: the attacker's before any fire, the defender's after the attacker's. It stays in "
        "the zone, safe and blocking nobody, until the turn ends (E8)."
    )
    rulings = ("One that has already been chosen as a casualty fires, and sinks.",)
    way = Option("submerge", "Submerge")
    state = "submerged"

    def may_withdraw(self, pos: Position, unit: Unit, may: bool) -> bool:
        return False

    def cover(self, pos: Position, unit: Unit, role: Role, pause: Pause) -> Option | None:
        return self.way if pause == "before-fire" and pos.kind(unit).submarine else None
