"""Units and lists as players say them."""

from collections import Counter
from collections.abc import Iterable, Mapping

from rules.engine.events import Squad
from rules.engine.position import Position
from rules.engine.state import Unit


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *others, last = [*items] or ["nothing"]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def counted(count: int, singular: str, plural: str = "") -> str:
    return f"{count} {singular if count == 1 else plural or singular + 's'}"


def sentence(text: str) -> str:
    """With one full stop, even after a name such as U.S.S.R."""
    return text[0].upper() + text[1:].removesuffix(".") + "."


def tally(pos: Position, counts: Mapping[str, int]) -> str:
    """As in "3 infantry and 1 fighter"."""
    kinds = pos.rules.kinds.items()
    return listed(counted(counts[id], k.name, k.plural) for id, k in kinds if counts.get(id))


def describe(pos: Position, units: Iterable[Unit]) -> str:
    return tally(pos, Counter(unit.kind for unit in units))


def the(pos: Position, unit: Unit) -> str:
    return f"The {pos.kind(unit).name}"


def squads(units: Iterable[Unit]) -> tuple[Squad, ...]:
    counts = Counter((unit.owner, unit.kind) for unit in units)
    return tuple(Squad(owner, kind, count) for (owner, kind), count in counts.items())


def side_name(side: str) -> str:
    return f"the {side.title()}"
