"""Battles and raids."""

from rules.editions.europe.combat.artillery import Artillery
from rules.editions.europe.combat.battleships import Battleships
from rules.editions.europe.combat.destroyers import Destroyers
from rules.editions.europe.combat.diversions import Diversions
from rules.editions.europe.combat.escorts import Escorts
from rules.editions.europe.combat.landings import Landings
from rules.editions.europe.combat.submerging import Submerging
from rules.engine.hooks import Rule


def rules() -> list[Rule]:
    return [
        Artillery(),
        Battleships(),
        Destroyers(),
        Submerging(),
        Landings(),
        Diversions(),
        Escorts(),
    ]
