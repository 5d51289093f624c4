from rules.editions.classic.technologies import TechnologyRule
from rules.mechanisms.rocket_fire import RocketFire


class AdvancedRocketry(RocketFire, TechnologyRule):
    id = "advanced-rocketry"
    title = "Advanced Rocketry"
    description = "The turn's rocket may be fired at units, on land or at sea."
    category = "C"
    roll = 5
    requires = "rockets"
