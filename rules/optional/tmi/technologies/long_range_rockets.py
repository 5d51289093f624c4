from rules.editions.classic.technologies import TechnologyRule


class LongRangeRockets(TechnologyRule):
    id = "long-range-rockets"
    title = "Long Range Rockets"
    description = "Rockets reach factories further away."
    category = "B"
    roll = 6
    requires = "rockets"
