from pathlib import Path
from typing import ClassVar

from rules.editions.classic.units import ClassicUnits


class EuropeUnits(ClassicUnits):
    id = "europe.units"
    title = "Europe units"
    description = "Classic's ten kinds of unit, with artillery and destroyers."
    files: ClassVar[tuple[Path, ...]] = (
        *ClassicUnits.files,
        Path(__file__).with_name("units.yaml"),
    )
