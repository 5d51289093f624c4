from rules.editions.europe_pacific.movement.truces import in_china
from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.engine.state import Unit


class LateMoves(Rule):
    id = "europe-pacific.late-moves"
    title = "Late entry: moving (J8)"
    description = (
        "In round 1 no American unit moves but the fighter in China. British units on the Pacific "
        "board stay where they are, and no others enter it."
    )
    rulings = ("The Red Sea and Afghanistan are part of the Europe board.",)

    def held_back(self, pos: Position, unit: Unit) -> Refused | None:
        if pos.state.round > 1:
            return None
        if unit.owner == "usa" and not in_china(pos, unit):
            return Refused(
                "In round 1 the only American unit to move is the fighter in China.", "J8"
            )
        if unit.owner == "uk" and unit.space in pos.board.groups["pacific"]:
            return Refused("British units on the Pacific board do not move in round 1.", "J8")
        return None

    def closed_border(self, pos: Position, unit: Unit, origin: str, space: str) -> Refused | None:
        if pos.state.round == 1 and unit.owner == "uk" and space in pos.board.groups["pacific"]:
            return Refused("British units do not enter the Pacific board in round 1.", "J8")
        return None
