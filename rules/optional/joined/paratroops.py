from collections.abc import Iterable

from rules.engine.actions import Action, Move, Refused
from rules.engine.hooks import Setting
from rules.engine.hooks.movement import Lift
from rules.engine.movement.airlifts import AIRLIFT
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.words import counted
from rules.mechanisms.paratroops import ParatroopRule, rivals_of

ONLY_EUROPE = "Paratroops fly only over the Europe board."


class Paratroops(ParatroopRule):
    id = "joined.paratroops"
    title = "Paratroops in Europe"
    description = (
        "On the Europe board a bomber may, instead of fighting, carry one infantry up to four "
        "spaces into hostile land."
    )
    rulings = (
        "The bomber and the infantry belong to one power, and start in the same territory.",
        "The whole way to the drop is on the Europe board. The bomber lands with what it has left.",
        *ParatroopRule.rulings,
    )
    options = (Setting("range", "Spaces to the drop", 4, 1, 6),)
    needs = ("joined.advanced",)
    conflicts = rivals_of(id)

    def lifts(self, pos: Position, plane: Unit) -> Iterable[Lift]:
        if pos.attacking and pos.is_a(plane, "bomber"):
            away = plane.space not in pos.board.groups["europe"]
            yield Lift(self.id, ({"infantry": 1},), not_yet=ONLY_EUROPE * away)

    def veto(self, pos: Position, action: Action) -> Refused | None:
        if not (isinstance(action, Move) and action.mission == AIRLIFT and pos.attacking):
            return None
        if not all(space in pos.board.groups["europe"] for space in action.path):
            return Refused(ONLY_EUROPE, self.id)
        if len(action.path) - 1 > self.option["range"]:
            most = counted(self.option["range"], "space")
            return Refused(f"Paratroops are dropped at most {most} away.", self.id)
        return None
