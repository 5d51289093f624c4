"""The printed technologies that change a value (C2.2)."""

from collections.abc import Iterable
from typing import ClassVar

from rules.engine.hooks import Role, Rule, Technology
from rules.engine.position import Position
from rules.engine.state import Unit


class TechnologyRule(Rule):
    """A rule that works for the powers that have discovered it."""

    roll: ClassVar[int]
    category: ClassVar[str] = "A"
    requires: ClassVar[str | None] = None

    def technologies(self) -> Iterable[Technology]:
        effect = self.description.format(**self.option)  # it may quote its options
        yield Technology(self.id, self.title, effect, self.roll, self.category, self.requires)

    def _improves(self, pos: Position, unit: Unit, kind: str) -> bool:
        return pos.knows(unit.owner, self.id) and pos.is_a(unit, kind)


class JetPower(TechnologyRule):
    id = "jet-power"
    title = "Jet Power"
    description = "Fighters defend at 5."
    roll = 1

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        improved = role == "defend" and self._improves(pos, unit, "fighter")
        return max(number, 5) if improved else number


class SuperSubmarines(TechnologyRule):
    id = "super-submarines"
    title = "Super Submarines"
    description = "Submarines attack at 3."
    roll = 3

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        improved = role == "attack" and self._improves(pos, unit, "submarine")
        return max(number, 3) if improved else number


class LongRangeAircraft(TechnologyRule):
    id = "long-range-aircraft"
    title = "Long Range Aircraft"
    description = "Fighters move 6 and bombers 8."
    roll = 4

    def movement(self, pos: Position, unit: Unit, movement: int) -> int:
        improved = pos.knows(unit.owner, self.id) and pos.kind(unit).domain == "air"
        return movement + 2 if improved else movement


class IndustrialTechnology(TechnologyRule):
    id = "industrial-technology"
    title = "Industrial Technology"
    description = "Every unit costs 1 less."
    roll = 5
    discount = 1

    def price(self, pos: Position, power: str, kind: str, price: int) -> int:
        return price - self.discount if pos.knows(power, self.id) else price


class HeavyBombers(TechnologyRule):
    id = "heavy-bombers"
    title = "Heavy Bombers"
    description = "Bombers roll 3 dice in attacks and raids."
    roll = 6

    def dice(self, pos: Position, unit: Unit, role: Role, dice: int) -> int:
        improved = role in ("attack", "raid") and self._improves(pos, unit, "bomber")
        return max(dice, 3) if improved else dice
