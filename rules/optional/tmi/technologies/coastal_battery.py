from rules.editions.classic.technologies import TechnologyRule
from rules.mechanisms.coastal_fire import CoastalFire


class CoastalBattery(CoastalFire, TechnologyRule):
    id = "coastal-battery"
    title = "Coastal Batteries"
    description = "An AA gun may fire at an attacking ship, and at transports landing on its coast."
    category = "C"
    roll = 3
