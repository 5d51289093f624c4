from rules.engine.hooks import Role, Rule, Setting
from rules.engine.hooks.gun import Aim
from rules.engine.position import Position
from rules.engine.state import Unit


def _german_fighter(pos: Position, unit: Unit) -> bool:
    return unit.owner == "germany" and pos.is_a(unit, "fighter")


class GermanFighters(Rule):
    id = "joined.german-fighters"
    title = "German fighters"
    description = "German fighters defend at 5, and intercept raids at 3 (J49f)."
    needs = ("joined.advanced",)
    options = (
        Setting("defense", "They defend at", 5, 1, 6),
        Setting("intercept", "They intercept at", 3, 1, 6),
    )

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        return self.option["defense"] if role == "defend" and _german_fighter(pos, unit) else number

    def aim(self, pos: Position, firer: Unit, plane: Unit, aim: Aim) -> Aim:
        if _german_fighter(pos, firer) and not firer.mission and aim.dice == 1:
            return Aim(self.option["intercept"], rule=self.id)
        return aim
