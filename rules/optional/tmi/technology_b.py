from collections.abc import Iterable

from rules.engine.hooks import Rule
from rules.mechanisms.lettered_tables import RULINGS, LetteredTables
from rules.optional.tmi.technologies.advanced_atomic import AdvancedAtomic
from rules.optional.tmi.technologies.atomic import Atomic
from rules.optional.tmi.technologies.heavy_carrier import HeavyCarrier
from rules.optional.tmi.technologies.long_range_rockets import LongRangeRockets
from rules.optional.tmi.technologies.super_battleship import SuperBattleship
from rules.optional.tmi.technologies.super_carrier import SuperCarrier

TECHNOLOGIES = (
    Atomic,
    AdvancedAtomic,
    HeavyCarrier,
    SuperBattleship,
    SuperCarrier,
    LongRangeRockets,
)


class TechnologyB(Rule):
    id = "tmi.technology-b"
    title = "Category B technologies"
    description = (
        "Research can bring six more technologies: atomic bombs and cheaper ones, heavy and super "
        "carriers, super battleships, and long-range rockets."
    )
    assumes = ("research",)
    rulings = (*RULINGS, *(ruling for technology in TECHNOLOGIES for ruling in technology.rulings))
    options = tuple(option for technology in TECHNOLOGIES for option in technology.options)

    def parts(self) -> Iterable[Rule]:
        return [LetteredTables(), *(technology(**self.option) for technology in TECHNOLOGIES)]
