from pathlib import Path

import msgspec

from rules.engine.hooks import Rule
from rules.engine.units import UnitKind


class ClassicUnits(Rule):
    id = "classic.units"
    title = "Classic units"
    description = "The ten kinds of unit in the box."
    priority = -100  # other rules change these

    def unit_kinds(self, kinds: dict[str, UnitKind]) -> dict[str, UnitKind]:
        text = Path(__file__).with_name("units.yaml").read_bytes()
        return kinds | msgspec.yaml.decode(text, type=dict[str, UnitKind])
