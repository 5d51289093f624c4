"""What the several rules for flying infantry have in common."""

from collections.abc import Iterable
from typing import ClassVar

from rules.editions.classic.technologies import HeavyBombers
from rules.engine.hooks import Role, Rule
from rules.engine.hooks.movement import DROPPED, Lift
from rules.engine.position import Position
from rules.engine.state import FOUGHT, Unit
from rules.mechanisms.air_transport import AirTransport

VERSIONS = ("third.paratroopers", "tmi.paratroopers", "thompson.taxi-bombers", "elf.paratroopers")


class ParatroopRule(Rule):
    """A rule that lets every power's bombers carry infantry."""

    rulings: ClassVar[tuple[str, ...]] = (
        *AirTransport.rulings,
        "The Paratroops technology counts as held.",
    )

    def parts(self) -> Iterable[Rule]:
        return [AirTransport()]

    def redundant(self, pos: Position, power: str, technology: str) -> bool:
        return technology == "paratroops"


def rivals_of(id: str) -> dict[str, str]:
    why = "Each has its own way for bombers to carry infantry."
    return {other: why for other in VERSIONS if other != id}


def infantry_lift(pos: Position, plane: Unit, rule: str, usual: int, heavy: int) -> Lift:
    """Where heavy bombers are units of their own, the technology leaves the others as they are."""
    built = all(each.id != HeavyBombers.id for each in pos.rules.printed)
    large = plane.kind == "heavy_bomber" if built else pos.knows(plane.owner, HeavyBombers.id)
    return Lift(rule, ({"infantry": max(usual, heavy) if large else usual},))


def surprises(pos: Position, unit: Unit, role: Role) -> bool:
    """Whether this is dropped infantry that has yet to get past its first round."""
    if role != "attack" or DROPPED not in unit.marks or not pos.is_a(unit, "infantry"):
        return False
    battle = pos.state.battle
    return battle.round <= 1 if battle and unit.id in battle.attackers else FOUGHT not in unit.marks
