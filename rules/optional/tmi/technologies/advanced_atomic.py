from rules.editions.classic.technologies import TechnologyRule
from rules.engine.hooks import Setting

CHEAP_PRICE = Setting("advanced_bomb_price", "An atomic bomb's price, when advanced", 5, 1)


class AdvancedAtomic(TechnologyRule):
    """Atomic, which sells the bombs, reads the price."""

    id = "advanced-atomic"
    title = "Advanced Atomic Bombs"
    description = "An atomic bomb costs {advanced_bomb_price} IPCs."
    category = "B"
    roll = 2
    requires = "atomic"
    options = (CHEAP_PRICE,)
