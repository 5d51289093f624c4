from rules.editions.pacific.movement.convoy_raiding import PacificRaiding
from rules.engine.position import Position
from rules.engine.state import Unit


class ConvoyRaiders(PacificRaiding):
    id = "europe-pacific.convoy-raiders"
    title = "Convoy raiders (J23)"
    description = (
        f"{PacificRaiding.description} Submarines and fighters take only convoys that began as "
        "the enemy's: it takes a battleship, carrier or destroyer to free one of your side's."
    )
    rulings = (
        *PacificRaiding.rulings,
        "A fighter must end its combat move in the zone, and survive any battle there.",
    )

    def _able(self, pos: Position, unit: Unit, zone: str) -> bool:
        if pos.kind(unit).submarine or pos.is_a(unit, "fighter"):
            return pos.spaces[zone].owner not in pos.allies(unit.owner)
        return super()._able(pos, unit, zone)
