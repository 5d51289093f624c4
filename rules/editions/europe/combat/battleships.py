from rules.engine.hooks import Setting
from rules.mechanisms.mending import Mending


class Battleships(Mending):
    id = "europe.battleships"
    title = "Two-hit battleships"
    description = (
        "One hit damages a battleship, which fights on at full strength, and a second sinks it. "
        "All damage is repaired once the turn's new units are placed (E6)."
    )
    options = (Setting("hits", "Hits that sink a battleship", 2, 2, 6),)
    kind = "battleship"
