"""Battles and raids."""

from rules.editions.europe import combat as europe
from rules.editions.pacific.combat.kamikazes import Kamikazes
from rules.editions.pacific.combat.marines import Marines
from rules.editions.pacific.combat.patrols import Patrols
from rules.editions.pacific.combat.surprise import Surprise
from rules.engine.hooks import Rule


def lasting() -> list[Rule]:
    """Those that hold after the first turn too."""
    return [*europe.rules(), Marines(), Patrols(), Kamikazes()]


def rules() -> list[Rule]:
    return [*lasting(), Surprise()]
