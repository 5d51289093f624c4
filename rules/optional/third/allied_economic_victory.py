from rules.editions.classic.victory import ProductionVictory
from rules.engine.hooks import Setting


class AlliedEconomicVictory(ProductionVictory):
    id = "third.allied-economic-victory"
    title = "Allied economic win"  # short enough for its gauge
    description = (
        "The Allies can win by production too: together they need 110 when a round ends. "
        "The Axis keeps its own economic victory."
    )
    rulings = ("As for the Axis, production is counted only when the last turn of a round ends.",)
    options = (Setting("production", "Production to win", 110, least=1, most=300),)
    side = "allies"
    adjective = "Allied"

    def _goal(self) -> int:
        return self.option["production"]
