"""Whole-side turns (J6)."""

from rules.engine.hooks import Rule
from rules.engine.position import Position


class SideTurns(Rule):
    id = "europe-pacific.side-turns"
    title = "Whole-side turns"
    description = (
        "A round is an Axis turn and then an Allied turn. A side finishes each phase before it "
        "begins the next, and within a phase its powers act in any order. Each power has one "
        "treasury and one purchase for both boards."
    )
    rulings = ('"Since the turn began" means the side\'s turn.',)

    def turns(self, pos: Position, turns: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
        sides: dict[str, list[str]] = {}
        for power in (power for turn in turns for power in turn):
            sides.setdefault(pos.side(power), []).append(power)
        return [tuple(powers) for powers in sides.values()]
