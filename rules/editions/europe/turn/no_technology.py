from rules.mechanisms.research_ban import ResearchBan


class NoTechnology(ResearchBan):
    id = "europe.no-technology"
    title = "No technology"
    description = "There is no research: each turn begins with the purchase (E1)."
    priority = -50  # other rules find the turn without that phase
