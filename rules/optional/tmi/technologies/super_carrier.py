from rules.editions.classic.technologies import TechnologyRule


class SuperCarrier(TechnologyRule):
    id = "super-carrier"
    title = "Super Carriers"
    description = "Carriers hold more, and take two hits to sink."
    category = "B"
    roll = 5
