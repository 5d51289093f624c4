from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import Unit


class Kamikaze(Rule):
    id = "third.kamikaze"
    title = "Kamikaze flights"
    description = (
        "Aircraft may attack with no landing place in range. Those that can't land are lost when "
        "the non-combat move ends."
    )
    rulings = (
        "It holds for every power.",
        "A carrier that can still save a surviving fighter must go to it.",
        "A non-combat flight must still end on a landing place.",
    )

    def flies_one_way(self, pos: Position, plane: Unit) -> bool:
        return True
