from rules.editions.classic.technologies import TechnologyRule


class SubPens(TechnologyRule):
    id = "sub-pens"
    title = "Submarine Pens"
    description = "Submarines beside your capital shelter from aircraft."
    category = "C"
    roll = 2
