"""Axis & Allies Pacific (2001)."""

from rules.editions.classic.canals import Canals
from rules.editions.pacific import combat, movement, turn
from rules.editions.pacific.units import PacificUnits
from rules.engine.hooks import Rule


def rules() -> list[Rule]:
    return [PacificUnits(), Canals(), *turn.rules(), *movement.rules(), *combat.rules()]
