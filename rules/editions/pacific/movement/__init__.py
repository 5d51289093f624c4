"""Moving, and land and convoys changing hands."""

from rules.editions.europe.movement.closed_neutrals import ClosedNeutrals
from rules.editions.europe.movement.convoy_centres import ConvoyCentres
from rules.editions.europe.movement.mixed_cargo import MixedCargo
from rules.editions.pacific.movement.bases import AirBases, NavalBases
from rules.editions.pacific.movement.captures import Captures
from rules.editions.pacific.movement.chinese_infantry import ChineseInfantry
from rules.editions.pacific.movement.convoy_raiding import PacificRaiding
from rules.editions.pacific.movement.convoy_routes import ConvoyRoutes
from rules.editions.pacific.movement.destroyer_transports import DestroyerTransports
from rules.engine.hooks import Rule


def shared() -> list[Rule]:
    """Those that the joined game keeps as they are."""
    return [
        ClosedNeutrals(),
        ConvoyCentres(),
        ConvoyRoutes(),
        MixedCargo(),
        ChineseInfantry(),
        Captures(),
        DestroyerTransports(),
        AirBases(),
        NavalBases(),
    ]


def rules() -> list[Rule]:
    return [*shared(), PacificRaiding()]
