from rules.editions.europe.combat.destroyers import DESTROYER
from rules.engine.hooks import Role, Rule
from rules.engine.position import Position
from rules.engine.state import Unit


class Landings(Rule):
    id = "europe.landings"
    title = "Amphibious assaults"
    description = (
        "Destroyers bombard as battleships do, hitting on 2 or less. Aircraft may retreat from an "
        "assault, and land units may not (E10)."
    )
    rulings = ("The aircraft leave all together, and the land units fight on.",)
    priority = -50  # these are printed figures, which other rules change

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        return 2 if role == "bombard" and pos.is_a(unit, DESTROYER) else number

    def may_retreat(self, pos: Position, unit: Unit, may: bool) -> bool:
        return may or pos.kind(unit).domain == "air"
