from pathlib import Path

from rules.editions.box import Box


class ClassicUnits(Box):
    id = "classic.units"
    title = "Classic units"
    description = "The ten kinds of unit in the box."
    files = (Path(__file__).with_name("units.yaml"),)
