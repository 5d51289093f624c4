from collections.abc import Iterable, Sequence
from itertools import dropwhile

from msgspec.structs import replace

from rules.engine import turn
from rules.engine.hooks import Role, Setting
from rules.engine.hooks.movement import Lift
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.mechanisms.paratroops import ParatroopRule, infantry_lift, rivals_of, surprises


class Paratroopers(ParatroopRule):
    id = "tmi.paratroopers"
    title = "Paratroopers"
    description = (
        "Instead of fighting, a bomber may carry one infantry from its own territory, and a heavy "
        "bomber two. Dropped infantry attacks at 2 in the first round; in the non-combat move the "
        "bomber sets it down on friendly land and may fly on. This begins after the second Soviet "
        "turn."
    )
    rulings = ("The bomber and the infantry must not have moved yet.", *ParatroopRule.rulings)
    options = (
        Setting("infantry", "Infantry in a bomber", 1, 1, 6),
        Setting("heavy", "Infantry in a heavy bomber", 2, 1, 6),
        Setting("attack", "Attack in the first round", 2, 1, 6),
        Setting("after_turn", "Soviet turns before the first flight", 2, 0, 20),
    )
    conflicts = rivals_of(id)

    def lifts(self, pos: Position, plane: Unit) -> Iterable[Lift]:
        if pos.is_a(plane, "bomber"):
            lift = infantry_lift(pos, plane, self.id, self.option["infantry"], self.option["heavy"])
            wait = f"No paratroopers fly until Soviet turn {self.option['after_turn']} is over."
            yield lift if self._begun(pos) else replace(lift, not_yet=wait)

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        surprise = surprises(pos, unit, role) and self._begun(pos)
        return max(number, self.option["attack"]) if surprise else number

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        riders = [*units, *(cargo for unit in units for cargo in pos.cargo(unit))]
        if any(surprises(pos, unit, "attack") for unit in riders):
            first = self.option["attack"]
            yield f"{self.title}: dropped infantry hits on {first} in round one, and can't retreat."

    def _begun(self, pos: Position) -> bool:
        # With no U.S.S.R. on the board, it begins with that round.
        ahead = dropwhile(lambda powers: pos.state.turn[0] not in powers, turn.turns(pos))
        soviets_to_come = any("ussr" in powers for powers in ahead)
        return pos.state.round - soviets_to_come >= self.option["after_turn"]
