from collections.abc import Sequence

from rules.editions.europe.combat.artillery import ARTILLERY
from rules.editions.pacific.combat.marines import landing
from rules.engine.hooks import Role, Rule
from rules.engine.hooks.battle import Pair
from rules.engine.position import Position
from rules.engine.state import Unit

PARTNERS = {"armor": 2, "infantry": 1, ARTILLERY: 1}  # what each adds, in the order of pairing


def _lands_in_europe(pos: Position, unit: Unit) -> bool:
    return landing(pos, unit, "marine") and unit.space in pos.board.groups["europe"]


class EuropeanMarines(Rule):
    id = "joined.european-marines"
    title = "Marines in Europe"
    description = (
        "On the Europe board a landing marine attacks at 1 alone, at 2 when paired with an "
        "infantry or artillery, and at 3 when paired with an armor (J41)."
    )
    rulings = (
        "Pairs are one to one within the force, and made afresh in every round: with armor "
        "first, then infantry, then artillery.",
        "Artillery paired with a marine supports nobody else. Infantry may still be supported.",
    )
    priority = -40

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        return number - (role == "attack" and _lands_in_europe(pos, unit))

    def pairs(self, pos: Position, attackers: Sequence[Unit], pairs: list[Pair]) -> list[Pair]:
        marines = [unit for unit in attackers if _lands_in_europe(pos, unit)]
        others = [unit for unit in attackers if unit not in marines]
        partners = ((u, plus) for k, plus in PARTNERS.items() for u in others if pos.is_a(u, k))
        both = zip(marines, partners, strict=False)
        return pairs + [Pair(unit.id, marine.id, plus) for marine, (unit, plus) in both]
