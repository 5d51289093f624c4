from rules.editions.classic.technologies import JetPower, SuperSubmarines
from rules.engine.hooks import Rule
from rules.engine.table import Table

GIFTS = {"germany": JetPower.id, "japan": SuperSubmarines.id}


class AxisTechnology(Rule):
    id = "printed.axis-technology"
    title = "Axis head start in technology"
    description = "Germany begins the game with jet power, and Japan with super submarines."
    rulings = ("They are added to whatever a set-up gives, and work in a game without research.",)

    def set_up(self, table: Table) -> None:
        for power, technology in GIFTS.items():
            if not table.knows(power, technology):
                known = table.state.technologies
                table.set(technologies=known | {power: (*known.get(power, ()), technology)})
