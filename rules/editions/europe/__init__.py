"""Axis & Allies Europe (1999)."""

from rules.editions.classic.canals import Canals
from rules.editions.europe import combat, movement, turn
from rules.editions.europe.units import EuropeUnits
from rules.engine.hooks import Rule


def rules() -> list[Rule]:
    return [EuropeUnits(), Canals(), *turn.rules(), *movement.rules(), *combat.rules()]
