from pathlib import Path
from typing import ClassVar

from rules.editions.box import Box


class ClassicUnits(Box):
    id = "classic.units"
    title = "Classic units"
    description = "The ten kinds of unit in the box."
    files: ClassVar[tuple[Path, ...]] = (Path(__file__).with_name("units.yaml"),)
