from rules.editions.classic.technologies import TechnologyRule


class HeavyCarrier(TechnologyRule):
    id = "heavy-carrier"
    title = "Heavy Carriers"
    description = "A carrier holds a bomber in place of its fighters."
    category = "B"
    roll = 3
