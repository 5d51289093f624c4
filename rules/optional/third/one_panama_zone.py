from collections.abc import Iterable

from maps.topology import Board
from rules.engine.hooks import Rule


class OnePanamaZone(Rule):
    id = "third.one-panama-zone"
    title = "One Panama zone"
    description = "Crossing between the two sea zones of the Panama Canal uses no movement."
    assumes = ("panama",)
    rulings = (
        "Ships still need their side to hold Panama. Aircraft cross free whoever holds it.",
        "A unit with no movement left may still cross.",
        "The zones stay separate for battles, loading and placing.",
    )

    def free_borders(self, board: Board) -> Iterable[tuple[str, str]]:
        yield board.canals["panama"].between
