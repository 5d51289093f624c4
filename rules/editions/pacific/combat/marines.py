from rules.engine.hooks import Role, Rule
from rules.engine.movement.purpose import came_ashore_from
from rules.engine.position import Position
from rules.engine.state import Unit

FROM_THE_SEA = "from the sea"


def landing(pos: Position, unit: Unit, kind: str) -> bool:
    """Whether it is such a unit, and enters this turn's battle from the sea."""
    return pos.is_a(unit, kind) and bool(unit.landing or came_ashore_from(pos, unit))


class Marines(Rule):
    id = "pacific.marines"
    title = "Marines"
    description = (
        "Marines count as infantry, but attack at 2 throughout a battle that they entered from "
        "the sea, or at 3 with artillery support (P9)."
    )
    rulings = ("Artillery supports landing marines before other infantry.",)
    priority = -50  # these are printed figures, which other rules change

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        return number + (role == "attack" and landing(pos, unit, "marine"))

    def sets_apart(self, pos: Position, unit: Unit) -> str:
        return FROM_THE_SEA if landing(pos, unit, "marine") else ""
