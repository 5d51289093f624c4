from rules.editions.classic.technologies import TechnologyRule


class CoastalBattery(TechnologyRule):
    id = "coastal-battery"
    title = "Coastal Batteries"
    description = "AA guns may fire at ships."
    category = "C"
    roll = 3
