from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement

from msgspec.structs import replace

from rules.engine.hooks import Rule
from rules.engine.units import Load, UnitKind

LIGHT = ("infantry", "artillery", "aa_gun")


def _mixes(load: Load) -> Iterator[Load]:
    rest = Counter({kind: n for kind, n in load.items() if kind != "infantry"})
    for mix in combinations_with_replacement(LIGHT, load.get("infantry", 0)):
        yield dict(Counter(mix) + rest)


def _widened(kind: UnitKind) -> UnitKind:
    if kind.kind_of != "transport" or any("artillery" in load for load in kind.loads):
        return kind
    loads = [mix for load in kind.loads for mix in _mixes(load)]
    full = (load for load in loads if not any(Counter(load) < Counter(other) for other in loads))
    return replace(kind, loads=tuple(full))


class MixedCargo(Rule):
    id = "europe.mixed-cargo"
    title = "Transports (E5)"
    description = "A transport holds one armor, or any two of infantry, artillery and AA guns."
    rulings = (
        "A house rule's new kind of transport that says nothing of artillery takes an artillery "
        "or a gun wherever it takes an infantry.",
    )
    priority = 90  # after every rule that adds a unit

    def unit_kinds(self, kinds: dict[str, UnitKind]) -> dict[str, UnitKind]:
        return {id: _widened(kind) for id, kind in kinds.items()}
