"""Battles and raids."""

from rules.editions.europe_pacific.combat.joint_assaults import JointAssaults
from rules.editions.pacific import combat as pacific
from rules.engine.hooks import Rule


def rules() -> list[Rule]:
    return [*pacific.lasting(), JointAssaults()]


def advanced() -> list[Rule]:
    from rules.editions.europe_pacific.combat.bought_kamikazes import BoughtKamikazes
    from rules.editions.europe_pacific.combat.european_marines import EuropeanMarines
    from rules.editions.europe_pacific.combat.fragile_factories import FragileFactories
    from rules.editions.europe_pacific.combat.landed_artillery import LandedArtillery
    from rules.editions.europe_pacific.combat.naval_gunfire import NavalGunfire

    return [
        LandedArtillery(),
        EuropeanMarines(),
        NavalGunfire(),
        FragileFactories(),
        BoughtKamikazes(),
    ]


def civil_war() -> list[Rule]:
    from rules.editions.europe_pacific.combat.communist_hiding import CommunistHiding
    from rules.editions.europe_pacific.combat.united_front import UnitedFront

    return [CommunistHiding(), UnitedFront()]
