from typing import ClassVar

from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.units import Load

ONE_INFANTRY: Load = {"infantry": 1}


class DestroyerTransports(Rule):
    id = "pacific.destroyer-transports"
    title = "Japanese destroyers (P10)"
    description = "A Japanese destroyer carries one infantry as a transport does."
    rulings: ClassVar[tuple[str, ...]] = (
        "It fights as usual when loaded, and may unload and bombard together (unconfirmed).",
    )

    def _carries(self, pos: Position, ship: Unit) -> bool:
        return ship.owner == "japan" and pos.is_a(ship, "destroyer")

    def loads(self, pos: Position, ship: Unit, loads: tuple[Load, ...]) -> tuple[Load, ...]:
        wanted = self._carries(pos, ship) and ONE_INFANTRY not in loads
        return (*loads, ONE_INFANTRY) if wanted else loads
