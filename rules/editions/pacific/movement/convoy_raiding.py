from rules.editions.europe.movement.convoy_raiding import ConvoyRaiding
from rules.engine.position import Position
from rules.engine.state import Unit


class PacificRaiding(ConvoyRaiding):
    id = "pacific.convoy-raiding"
    title = "Taking convoys (E12, P4)"
    description = (
        f"{ConvoyRaiding.description} Routes change hands as centres do. A submarine that begins "
        "on an enemy's empty convoy may spend one move to take it, and still move one zone."
    )
    rulings = (
        *ConvoyRaiding.rulings,
        "Such a submarine takes the convoy whenever its combat move is of just one zone.",
        "A patrol guards the convoy in its zone, even against the submarines that pass under it.",
    )

    def _quick(self, pos: Position, unit: Unit) -> bool:
        return pos.kind(unit).submarine
