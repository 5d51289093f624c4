from rules.engine.hooks import Role, Setting
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.mechanisms.sturdy_ships import REPAIRS, SturdyShips


class SuperBattleship(SturdyShips):
    id = "super-battleship"
    title = "Super Battleships"
    description = "Battleships take {battleship_hits} hits to sink, but are weaker until repaired."
    rulings = (
        "A battleship that is hit still fires at full strength in that round, unless a casualty "
        "would not have fired at all. Once damaged, it bombards at its lower number too.",
        REPAIRS,
    )
    options = (
        Setting("battleship_hits", "Hits that sink a super battleship", 2, 2, 6),
        Setting("damaged_battleship_hits_on", "A damaged super battleship hits on", 3, 1, 4),
        Setting("battleship_repair", "Repairing a super battleship costs one die plus", 5),
    )
    category = "B"
    roll = 4
    ship = "battleship"

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        if unit.damage and self._improves(pos, unit, self.ship):
            return min(number, self.option["damaged_battleship_hits_on"])
        return number
