"""Adding a rule's step to one of the turn's phases."""

from msgspec.structs import replace

from rules.engine.hooks import Phase


def opening(phases: list[Phase], id: str, step: str) -> list[Phase]:
    """The step comes before all else in that phase."""
    return [replace(p, opening=(step, *p.opening)) if p.id == id else p for p in phases]


def closing(phases: list[Phase], id: str, step: str) -> list[Phase]:
    return [replace(p, closing=(*p.closing, step)) if p.id == id else p for p in phases]
