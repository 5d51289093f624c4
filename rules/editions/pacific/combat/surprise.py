from collections.abc import Iterable, Sequence

from rules.engine.hooks import Role, Rule
from rules.engine.hooks.gun import Aim
from rules.engine.position import Position
from rules.engine.state import Unit


def _surprised(pos: Position, power: str) -> bool:
    first_turn = pos.state.round == 1 and "japan" in pos.state.turn
    return first_turn and power != "china" and power in pos.enemies("japan")


class Surprise(Rule):
    id = "pacific.surprise"
    title = "Surprise attack"
    description = "In Japan's first turn every defender but China's hits only on 1 (P15)."
    rulings = ("Interceptors are surprised too.",)
    priority = 90  # whatever other rules have made of the number

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        return min(number, 1) if role == "defend" and _surprised(pos, unit.owner) else number

    def aim(self, pos: Position, firer: Unit, plane: Unit, aim: Aim) -> Aim:
        sharp = aim.dice == 1 and aim.total > 1
        return Aim(1, rule=self.id) if sharp and _surprised(pos, firer.owner) else aim

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        defenders = (unit for unit in pos.units(space) if not pos.kind(unit).fixture)
        if not units[0].mission and any(_surprised(pos, unit.owner) for unit in defenders):
            yield "Surprise: defenders that are not Chinese hit only on 1."
