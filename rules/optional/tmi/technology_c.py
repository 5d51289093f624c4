from collections.abc import Iterable

from rules.engine.hooks import Rule
from rules.optional.tmi.technologies.advanced_rocketry import AdvancedRocketry
from rules.optional.tmi.technologies.anti_tank import AntiTank
from rules.optional.tmi.technologies.coastal_battery import CoastalBattery
from rules.optional.tmi.technologies.paratroops import Paratroops
from rules.optional.tmi.technologies.sub_pens import SubPens

TECHNOLOGIES = (Paratroops, SubPens, CoastalBattery, AntiTank, AdvancedRocketry)


class TechnologyC(Rule):
    id = "tmi.technology-c"
    title = "Category C technologies"
    description = "More technologies to discover."
    options = tuple(option for technology in TECHNOLOGIES for option in technology.options)

    def parts(self) -> Iterable[Rule]:
        return [technology(**self.option) for technology in TECHNOLOGIES]
