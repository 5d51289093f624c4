"""The technologies that only unlock a unit. Each takes the id of the printed one it replaces."""

from rules.editions.classic import technologies as printed
from rules.editions.classic.technologies import TechnologyRule
from rules.engine.hooks import Setting
from rules.optional.written.data import UnitData


class AdvancedSubmarines(TechnologyRule):
    id = printed.SuperSubmarines.id
    title = "Advanced Submarines"
    description = (
        "Build advanced submarines for {submarine_price}. They hit on {submarine_hits_on}."
    )
    rulings = ("An advanced submarine has its better number in attack and in defence.",)
    options = (
        Setting("submarine_price", "Price of an advanced submarine", 10, 1),
        Setting("submarine_hits_on", "An advanced submarine hits on", 3, 1, 6),
    )
    roll = 1


class JetFighters(TechnologyRule):
    id = printed.JetPower.id
    title = "Jet Fighters"
    description = "Build jet fighters for {jet_price}. They defend at {jet_defense}."
    options = (
        Setting("jet_price", "Price of a jet fighter", 15, 1),
        Setting("jet_defense", "A jet fighter defends at", 5, 1, 6),
    )
    roll = 2


class HeavyBombers(TechnologyRule):
    id = printed.HeavyBombers.id
    title = "Heavy Bombers"
    description = "Build heavy bombers for {bomber_price}. They attack at {bomber_attack}."
    rulings = ("A heavy bomber rolls one die, in raids too.",)
    options = (
        Setting("bomber_price", "Price of a heavy bomber", 18, 1),
        Setting("bomber_attack", "A heavy bomber attacks at", 5, 1, 6),
    )
    roll = 3


UNITS = {
    "advanced_submarine": UnitData(
        name="advanced submarine",
        kind_of="submarine",
        cost="submarine_price",
        attack="submarine_hits_on",
        defense="submarine_hits_on",
        requires=AdvancedSubmarines.id,
    ),
    "jet_fighter": UnitData(
        name="jet fighter",
        kind_of="fighter",
        cost="jet_price",
        defense="jet_defense",
        requires=JetFighters.id,
    ),
    "heavy_bomber": UnitData(
        name="heavy bomber",
        kind_of="bomber",
        cost="bomber_price",
        attack="bomber_attack",
        requires=HeavyBombers.id,
    ),
}
