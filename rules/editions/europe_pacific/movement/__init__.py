"""Moving, and land and convoys changing hands."""

from rules.editions.europe_pacific.movement.aleutian_gate import AleutianGate
from rules.editions.europe_pacific.movement.allied_transports import AlliedTransports
from rules.editions.europe_pacific.movement.board_links import BoardLinks
from rules.editions.europe_pacific.movement.ceding import Ceding
from rules.editions.europe_pacific.movement.convoy_raiders import ConvoyRaiders
from rules.editions.europe_pacific.movement.late_entry import LateMoves
from rules.editions.europe_pacific.movement.rough_terrain import RoughTerrain
from rules.editions.europe_pacific.movement.truces import FirstRoundTruce, SeparateWars
from rules.editions.europe_pacific.movement.warship_passengers import WarshipPassengers
from rules.editions.pacific.movement import shared
from rules.engine.hooks import Rule


def rules() -> list[Rule]:
    return [
        *shared(),
        SeparateWars(),
        FirstRoundTruce(),
        LateMoves(),
        BoardLinks(),
        ConvoyRaiders(),
    ]


def advanced() -> list[Rule]:
    return [AleutianGate(), AlliedTransports(), WarshipPassengers(), RoughTerrain(), Ceding()]
