from rules.engine.hooks import Setting
from rules.engine.position import Position
from rules.mechanisms.mending import Mending


class TwoHitBattleships(Mending):
    id = "third.two-hit-battleships"
    title = "Two-hit battleships"
    description = (
        "The first hit on a battleship only damages it, and it fights on at full strength. "
        "A second hit in the same turn sinks it. Damage is mended, free, when the turn ends."
    )
    assumes = ("one-hit-battleships",)
    rulings = (
        "Every battleship is mended at the end of every power's turn, wherever it is.",
        "A hit from a coastal battery or a rocket is one hit, like any other.",
        "The Super Battleships technology counts as held, so it is rolled again.",
    )
    options = (Setting("hits", "Hits that sink a battleship", 2, 2, 6),)
    kind = "battleship"

    def redundant(self, pos: Position, power: str, technology: str) -> bool:
        return technology == "super-battleship"
