from rules.editions.europe.combat.artillery import ARTILLERY
from rules.editions.pacific.combat.marines import FROM_THE_SEA, landing
from rules.engine.hooks import Role, Rule
from rules.engine.position import Position
from rules.engine.state import Unit


class LandedArtillery(Rule):
    id = "joined.landed-artillery"
    title = "Landed artillery"
    description = (
        "Artillery that enters a battle from the sea attacks at 1 throughout it, and still "
        "supports infantry (J39)."
    )
    priority = -40

    def hits_on(self, pos: Position, unit: Unit, role: Role, number: int) -> int:
        return 1 if role == "attack" and landing(pos, unit, ARTILLERY) else number

    def sets_apart(self, pos: Position, unit: Unit) -> str:
        return FROM_THE_SEA if landing(pos, unit, ARTILLERY) else ""
