from rules.engine.position import Position
from rules.mechanisms.rocket_fire import RocketFire


class AdvancedRockets(RocketFire):
    id = "tmi.advanced-rockets"
    title = "Rockets against units"
    description = (
        "A power with rockets may aim its shot at the units in any space within range, on land "
        "or at sea. Their owner picks the loss, which does not fire back. A ship sinks with all "
        "that it carries, planes included."
    )
    assumes = ("research",)
    rulings = (
        "There is one rocket a turn, at a factory or at units, fired before any battle.",
        "The gun may first move one space, through friendly land.",
        "Long-range rockets reach further only against factories.",
        "Guns and factories can't be the loss, and a two-hit ship takes one hit.",
        "If the last defender falls, the attackers there have won without a battle.",
    )

    def redundant(self, pos: Position, power: str, technology: str) -> bool:
        return technology == "advanced-rocketry"
