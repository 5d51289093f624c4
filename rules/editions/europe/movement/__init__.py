"""Moving, and land and convoys changing hands."""

from rules.editions.europe.movement.closed_neutrals import ClosedNeutrals
from rules.editions.europe.movement.convoy_centres import ConvoyCentres
from rules.editions.europe.movement.convoy_raiding import ConvoyRaiding
from rules.editions.europe.movement.mixed_cargo import MixedCargo
from rules.editions.europe.movement.patriotic_war import PatrioticWar
from rules.engine.hooks import Rule


def rules() -> list[Rule]:
    return [ClosedNeutrals(), ConvoyCentres(), ConvoyRaiding(), MixedCargo(), PatrioticWar()]
