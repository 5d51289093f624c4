from rules.editions.classic.technologies import TechnologyRule


class AntiTank(TechnologyRule):
    id = "anti-tank"
    title = "Anti-tank Guns"
    description = "AA guns may fire at armor."
    category = "C"
    roll = 4
