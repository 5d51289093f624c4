from rules.editions.classic.technologies import TechnologyRule


class SuperBattleship(TechnologyRule):
    id = "super-battleship"
    title = "Super Battleships"
    description = "Battleships take two hits to sink."
    category = "B"
    roll = 4
