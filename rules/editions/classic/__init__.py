"""Axis & Allies Classic, 2nd edition."""

from rules.editions.classic import technologies
from rules.editions.classic.canals import Canals
from rules.editions.classic.rockets import Rockets
from rules.editions.classic.units import ClassicUnits
from rules.editions.classic.victory import CapitalVictory, EconomicVictory
from rules.engine.hooks import Rule


def rules() -> list[Rule]:
    return [
        ClassicUnits(),
        Canals(),
        CapitalVictory(),
        EconomicVictory(),
        technologies.JetPower(),
        Rockets(),
        technologies.SuperSubmarines(),
        technologies.LongRangeAircraft(),
        technologies.IndustrialTechnology(),
        technologies.HeavyBombers(),
    ]
