"""The run of a turn, cash, building and victory."""

from rules.editions.europe_pacific.turn import budgets, treasuries, victory
from rules.editions.europe_pacific.turn.china_levy import ChinaLevy
from rules.editions.europe_pacific.turn.factory_states import FactoryLimits
from rules.editions.europe_pacific.turn.late_builds import LateBuilds
from rules.editions.europe_pacific.turn.side_turns import SideTurns
from rules.editions.europe_pacific.turn.soviet_aid import LendLease, SovietAircraft
from rules.editions.europe_pacific.turn.victory_bid import VictoryBid
from rules.editions.pacific import turn as pacific
from rules.engine.hooks import Rule


def rules() -> list[Rule]:
    return [
        *pacific.lasting(),
        SideTurns(),
        LateBuilds(),
        victory.AlliedVictory(),
        victory.AxisVictory(),
        VictoryBid(),
        treasuries.SharedIncome(),
        treasuries.AlliedDebt(),
        treasuries.ConvoysCostUsa(),
        FactoryLimits(),
        treasuries.NoCapitalLoss(),
        ChinaLevy(),
        SovietAircraft(),
        budgets.CommonwealthBudget(),
    ]


def advanced() -> list[Rule]:
    from rules.editions.europe_pacific.turn.every_factory import EveryFactory
    from rules.editions.europe_pacific.turn.initial_placement import InitialPlacement
    from rules.editions.europe_pacific.turn.switching import FactoryForfeit, FactorySwitch

    return [
        InitialPlacement(),
        LendLease(),
        EveryFactory(),
        FactoryForfeit(),
        FactorySwitch(),
        budgets.SiberianInfantry(),
        budgets.IndiaBudget(),
        budgets.AnzacBudget(),
        budgets.EgyptBudget(),
        victory.RaidVictoryPoints(),
    ]
