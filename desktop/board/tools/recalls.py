"""Taking moves back: those that a drag back undoes, and what goes with them."""

from collections.abc import Iterable, Sequence

from rules.engine.actions import Refused, TakeBack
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


def dependants(game: Game, entries: Sequence[int]) -> list[int]:
    """The later orders that can't stand without these."""
    found: list[int] = []
    later = [i for i in game.orders() if i > min(entries) and i not in entries]
    for place, index in enumerate(later):
        trial = Game(game.rules, game.state, history=game.history)
        try:
            trial.push(TakeBack((*entries, *found, *later[place + 1 :])))
        except Refused:
            found.append(index)
    return found
