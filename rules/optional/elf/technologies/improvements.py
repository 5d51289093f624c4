"""The technologies that change one value of a unit."""

from rules.editions.classic.technologies import TechnologyRule
from rules.engine.hooks import Role, Setting
from rules.engine.position import Position
from rules.engine.research import TWO_DICE
from rules.engine.state import Unit
from rules.engine.units import Load


class HeavyTanks(TechnologyRule):
    id = "heavy-tanks"
    title = "Heavy Tanks"
    description = "Armor defends at {heavy_tank_defense}."
    options = (Setting("heavy_tank_defense", "Heavy tanks defend at", 3, 1, 6),)
    category = TWO_DICE
    roll = 4

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        improved = role == "defend" and self._improves(pos, unit, "armor")
        return max(number, self.option["heavy_tank_defense"]) if improved else number


class TroopTrucks(TechnologyRule):
    id = "troop-trucks"
    title = "Troop Trucks"
    description = "Infantry moves {truck_move}."
    rulings = ("Infantry in trucks does not blitz, and shock troops move no further for them.",)
    options = (Setting("truck_move", "Infantry in trucks moves", 2, 1, 4),)
    category = TWO_DICE
    roll = 11

    def movement(self, pos: Position, unit: Unit, movement: int) -> int:
        improved = self._improves(pos, unit, "infantry")
        return max(movement, self.option["truck_move"]) if improved else movement


class SuperCarriers(TechnologyRule):
    id = "super-carriers"
    title = "Super Carriers"
    description = "Carriers hold {carrier_fighters} fighters."
    options = (Setting("carrier_fighters", "Fighters on a super carrier", 3, 2, 6),)
    category = TWO_DICE
    roll = 12

    def loads(self, pos: Position, ship: Unit, loads: tuple[Load, ...]) -> tuple[Load, ...]:
        improved = self._improves(pos, ship, "carrier")
        return (*loads, {"fighter": self.option["carrier_fighters"]}) if improved else loads
