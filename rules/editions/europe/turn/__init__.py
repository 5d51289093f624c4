"""The run of a turn, cash, building and victory."""

from rules.editions.europe.turn.cash_advance import CashAdvance
from rules.editions.europe.turn.fixed_factories import FixedFactories
from rules.editions.europe.turn.hostile_launches import HostileLaunches
from rules.editions.europe.turn.no_technology import NoTechnology
from rules.editions.europe.turn.oil import MiddleEastOil
from rules.editions.europe.turn.victory import HeldCapital
from rules.engine.hooks import Rule


def rules() -> list[Rule]:
    return [
        NoTechnology(),
        FixedFactories(),
        CashAdvance(),
        MiddleEastOil(),
        HostileLaunches(),
        HeldCapital(),
    ]
