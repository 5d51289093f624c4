"""Europe and Pacific joined into one world game."""

from rules.editions.classic.canals import Canals
from rules.editions.europe_pacific import combat, movement, turn
from rules.editions.pacific.units import PacificUnits
from rules.engine.hooks import Rule


def rules() -> list[Rule]:
    return [PacificUnits(), Canals(), *turn.rules(), *movement.rules(), *combat.rules()]
