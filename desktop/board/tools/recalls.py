"""Dragging units back to where they came from, to take their move back."""

from collections.abc import Iterable

from rules.engine.game import Game
from rules.engine.state import Unit


def recalls(game: Game, units: Iterable[Unit]) -> dict[str, tuple[int, ...]]:
    """For each space that these units have left in this phase, the orders that took them away."""
    found: dict[str, set[int]] = {}
    orders = game.orders()
    for unit in units:
        left: list[str] = []
        for index, entry in orders.items():
            if before := entry.back.units.get(unit.id):
                left.append(before.space)
                for space in left:
                    if space != unit.space:
                        found.setdefault(space, set()).add(index)
    return {space: tuple(sorted(entries)) for space, entries in found.items()}
