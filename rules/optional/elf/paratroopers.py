from collections.abc import Iterable, Sequence

from rules.engine.hooks import Role, Setting
from rules.engine.hooks.movement import DROPPED, Lift
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.units import UnitKind
from rules.mechanisms.paratroops import ParatroopRule, rivals_of

PARATROOPER = "paratrooper"


class Paratroopers(ParatroopRule):
    id = "elf.paratroopers"
    title = "Paratroop units"
    description = (
        "Any power may buy paratroopers for 4 IPCs. On foot they are infantry. Instead of "
        "fighting, a bomber may fly two of them into an attack, where they hit on 2. "
        "An option does without the new unit: a bomber then carries one infantry, with no bonus."
    )
    rulings = (
        "The bomber and its troops start the turn in the same territory.",
        "Troops are flown only in the combat move. A heavy bomber carries no more than another.",
        "The bonus lasts for the whole of the battle that they were dropped into.",
        *ParatroopRule.rulings,
    )
    options = (
        Setting("cost", "Price", 4, 1),
        Setting("attack", "Attack on foot", 1, 1, 6),
        Setting("drop_attack", "Attack when dropped", 2, 1, 6),
        Setting("defense", "Defence", 2, 1, 6),
        Setting("move", "Move on foot", 1, 1, 4),
        Setting("paratroopers", "Paratroopers in a bomber", 2, 1, 6),
        Setting("any_infantry", "No new unit: any infantry may be flown", False),
        Setting("infantry", "Infantry in a bomber, if any may be flown", 1, 1, 6),
    )
    conflicts = rivals_of(id)

    def unit_kinds(self, kinds: dict[str, UnitKind]) -> dict[str, UnitKind]:
        if self.option["any_infantry"]:
            return kinds
        figures = (self.option[id] for id in ("cost", "attack", "defense", "move"))
        cost, attack, defense, move = figures
        note = f"Attacks at {self.option['drop_attack']} when a bomber drops it."
        kind = UnitKind(
            PARATROOPER, "paratroopers", "land", cost, attack, defense, move, "infantry", note=note
        )
        return kinds | {PARATROOPER: kind}

    def lifts(self, pos: Position, plane: Unit) -> Iterable[Lift]:
        if pos.attacking and pos.is_a(plane, "bomber"):
            if self.option["any_infantry"]:
                yield Lift(self.id, ({"infantry": self.option["infantry"]},))
            else:
                yield Lift(self.id, ({PARATROOPER: self.option["paratroopers"]},))

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        dropped = role == "attack" and unit.kind == PARATROOPER and DROPPED in unit.marks
        return max(number, self.option["drop_attack"]) if dropped else number

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        if any(unit.kind == PARATROOPER and DROPPED in unit.marks for unit in units):
            yield f"Dropped paratroopers hit on {self.option['drop_attack']}, and can't retreat."
