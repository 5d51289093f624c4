from collections.abc import Mapping
from types import MappingProxyType

from msgspec.structs import replace

from rules.engine import turn
from rules.engine.decisions import Step
from rules.engine.hooks import Phase, Rule, StepRunner
from rules.engine.position import Position
from rules.engine.table import Table

PUT_OFF = "income-put-off"


class SupplyTokens(Rule):
    id = "tmi.supply-tokens"
    title = "Supply tokens"
    description = (
        "You collect income when your turn begins, not when it ends. A conquest pays only if "
        "you still hold it a round later."
    )
    assumes = ("own-turns",)
    rulings = (
        "Nobody collects in round 1: the starting cash stands for that income.",
        "A set-up that starts at the beginning of a later turn collects at once. One that starts "
        "in the middle of a turn has collected already.",
    )
    conflicts = MappingProxyType(
        {"thompson.earned-ipcs": "Each moves the collection of income to a different moment."}
    )
    priority = 10  # once it is known which phase comes first

    def phases(self, pos: Position, phases: list[Phase]) -> list[Phase]:
        first, *middle, last = map(turn.without_income, phases)
        if pos.state.round == 1:
            last = replace(last, closing=(*last.closing, PUT_OFF))
        else:
            first = replace(first, opening=(Step(turn.INCOME, rule=self.id), *first.opening))
        return [first, *middle, last]

    def steps(self) -> Mapping[str, StepRunner]:
        return {PUT_OFF: self._put_off}

    def _put_off(self, table: Table, _: Step) -> None:
        """Players who expect income now are told where it went."""
        for power in table.state.turn:
            text = f"{table.power_name(power)} will collect when its next turn begins"
            table.tell("income", text, power=power)
