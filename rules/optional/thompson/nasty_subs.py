from rules.engine.hooks import Role, Rule, Setting
from rules.engine.position import Position
from rules.engine.state import Unit


class NastySubs(Rule):
    id = "thompson.nasty-subs"
    title = "Nasty submarines"
    description = "When a submarine rolls a 1, its owner picks the ship that is hit."
    rulings = (
        "This holds in attack and in defence. Picked hits are placed first, one at a time, and "
        "the other side then chooses its remaining casualties.",
        "A picked hit is one hit: it only damages a ship that takes two.",
        "Under Low Luck, submarines roll ordinary dice.",
    )
    options = (Setting("picks_on", "A submarine picks its victim on", 1, 1, 3),)

    def picks_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        return max(number, self.option["picks_on"]) if pos.kind(unit).submarine else number
