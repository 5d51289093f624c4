"""The units that come in an edition's box."""

from functools import cache
from pathlib import Path
from typing import ClassVar

import msgspec

from rules.engine.hooks import Rule
from rules.engine.units import UnitKind


@cache
def _kinds_in(file: Path) -> dict[str, UnitKind]:
    return msgspec.yaml.decode(file.read_bytes(), type=dict[str, UnitKind])


class Box(Rule):
    """Each file adds kinds of unit to those before it, or replaces them."""

    priority = -100  # other rules change these
    files: ClassVar[tuple[Path, ...]]

    def unit_kinds(self, kinds: dict[str, UnitKind]) -> dict[str, UnitKind]:
        for file in self.files:
            kinds = kinds | _kinds_in(file)
        return kinds
