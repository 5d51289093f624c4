"""What America and Britain may not buy or place in round 1 (J8)."""

from rules.editions.europe_pacific.turn.places import UK, USA
from rules.engine.actions import Refused
from rules.engine.hooks import Rule
from rules.engine.position import Position
from rules.mechanisms.interludes import in_interlude


class LateBuilds(Rule):
    id = "europe-pacific.late-builds"
    title = "Late mobilisation"
    description = (
        "In round 1 the United States buys nothing, and the United Kingdom places nothing on "
        "the Pacific board (J8)."
    )

    def purchase_bar(self, pos: Position, power: str, kind: str) -> Refused | None:
        if pos.state.round == 1 and pos.treasury(power) == USA and not in_interlude(pos):
            return Refused("The United States buys nothing in round 1.", self.id)
        return None

    def idle_factory(self, pos: Position, power: str, site: str) -> Refused | None:
        if pos.state.round == 1 and power == UK and site in pos.board.groups["pacific"]:
            return Refused("Britain places nothing on the Pacific board in round 1.", self.id)
        return None
