from rules.editions.classic.technologies import TechnologyRule


class AdvancedRocketry(TechnologyRule):
    id = "advanced-rocketry"
    title = "Advanced Rocketry"
    description = "Rockets may be fired at units."
    category = "C"
    roll = 5
    requires = "rockets"
