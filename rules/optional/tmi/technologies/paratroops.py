from rules.editions.classic.technologies import TechnologyRule


class Paratroops(TechnologyRule):
    id = "paratroops"
    title = "Paratroops"
    description = "Bombers carry and drop infantry."
    category = "C"
    roll = 1
