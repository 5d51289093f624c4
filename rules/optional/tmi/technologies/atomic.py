from rules.editions.classic.technologies import TechnologyRule


class Atomic(TechnologyRule):
    id = "atomic"
    title = "Atomic Bombs"
    description = "One bomber a turn may drop a bought bomb."
    category = "B"
    roll = 1
