from rules.engine.dice import SIDES
from rules.engine.events import Tally
from rules.engine.hooks import Rule
from rules.engine.position import Position


class LowLuck(Rule):
    id = "club.low-luck"
    title = "Low Luck"
    description = (
        "Add up what the firing units hit on. Every full 6 is a hit, and one die at or below "
        "what is left over is one more."
    )
    rulings = (
        "AA fire (1 for each plane), bombardment and attacking submarines each have a total of "
        "their own. So do any hits that can fall only on some units, such as those of "
        "defending submarines when aircraft attack.",
        "A heavy bomber adds all three of its dice: 12.",
        "Research, raids, rockets, coastal batteries and atomic bombs roll ordinary dice, and so "
        "do units that pick their victim on a 1.",
    )

    def tally(self, pos: Position, numbers: list[int], tally: Tally | None) -> Tally | None:
        return Tally(sum(numbers), *divmod(sum(numbers), SIDES))
