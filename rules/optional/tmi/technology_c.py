from collections.abc import Iterable

from rules.engine.hooks import Rule
from rules.engine.hooks.turn import Discovery
from rules.engine.position import Position
from rules.mechanisms.lettered_tables import RULINGS, LetteredTables
from rules.optional.tmi.technologies.advanced_rocketry import AdvancedRocketry
from rules.optional.tmi.technologies.anti_tank import AntiTank
from rules.optional.tmi.technologies.coastal_battery import CoastalBattery
from rules.optional.tmi.technologies.paratroops import Paratroops
from rules.optional.tmi.technologies.sub_pens import SubPens

TECHNOLOGIES = (Paratroops, SubPens, CoastalBattery, AntiTank, AdvancedRocketry)


class TechnologyC(Rule):
    id = "tmi.technology-c"
    title = "Category C technologies"
    description = (
        "Research can bring five of the author's other rules, for the discoverer alone: "
        "paratroops, submarine pens, coastal batteries, anti-tank guns and advanced rocketry. "
        "The sixth result is a free pick of any technology."
    )
    assumes = ("research",)
    rulings = (
        *RULINGS,
        "A result whose rule is already in force for everyone counts as held.",
        "The free pick is from every category in play, but only where you hold the prerequisite.",
        *(ruling for technology in TECHNOLOGIES for ruling in technology.rulings),
    )
    options = tuple(option for technology in TECHNOLOGIES for option in technology.options)

    def parts(self) -> Iterable[Rule]:
        return [LetteredTables(), *(technology(**self.option) for technology in TECHNOLOGIES)]

    def discoveries(self, pos: Position, entries: list[Discovery]) -> list[Discovery]:
        effect, every = "Any technology whose prerequisite you hold.", tuple(pos.rules.technologies)
        return [*entries, Discovery("C", 6, "Free Pick", effect, every, self.id)]
