from rules.editions.classic.technologies import TechnologyRule


class AdvancedAtomic(TechnologyRule):
    id = "advanced-atomic"
    title = "Advanced Atomic Bombs"
    description = "Bombs are cheaper."
    category = "B"
    roll = 2
    requires = "atomic"
