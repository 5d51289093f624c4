"""The run of a turn, cash, building and victory."""

from rules.editions.europe.turn.hostile_launches import HostileLaunches
from rules.editions.europe.turn.no_technology import NoTechnology
from rules.editions.pacific.turn.american_builds import AmericanFactories, AmericanMarines
from rules.editions.pacific.turn.chinese_army import ChineseArmy
from rules.editions.pacific.turn.economies import Economies
from rules.editions.pacific.turn.recruits import ChineseRecruits
from rules.editions.pacific.turn.treasuries import Treasuries
from rules.editions.pacific.turn.victory import PacificVictory
from rules.engine.hooks import Rule


def lasting() -> list[Rule]:
    """Those that the joined game has too."""
    return [
        NoTechnology(),
        HostileLaunches(),
        AmericanFactories(),
        AmericanMarines(),
        ChineseArmy(),
    ]


def rules() -> list[Rule]:
    return [*lasting(), Economies(), Treasuries(), ChineseRecruits(), PacificVictory()]
