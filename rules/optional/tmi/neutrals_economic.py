from collections.abc import Iterable, Iterator

from rules.engine.capture import annex
from rules.engine.hooks import Setting, Sign
from rules.engine.position import Position
from rules.engine.table import Table
from rules.engine.words import counted
from rules.mechanisms.neutrals import FEE, NEUTRALS, RULINGS, ActiveNeutrals, setting


def _figures() -> Iterator[Setting]:
    for space, neutral in NEUTRALS.items():
        yield setting(space, "worth", neutral.worth)
        yield setting(space, "cost", neutral.cost)


class EconomicNeutrals(ActiveNeutrals):
    id = "tmi.neutrals-economic"
    title = "Neutrals at a price"
    description = (
        "Each neutral has a worth, which it pays to its conqueror every turn. Land units take "
        "one by paying its invasion cost on top of the usual 3 IPCs. After that it is a "
        "territory like any other."
    )
    assumes = ("open-neutrals",)
    rulings = RULINGS
    options = (FEE, *_figures())
    conflicts = {"tmi.neutrals-military": "A neutral is either bought or fought for, not both."}

    def entry_fee(self, pos: Position, power: str, space: str, troops: bool, fee: int) -> int:
        invaded = troops and space in NEUTRALS
        return self._owed(pos, space, self._figure(space, "cost") if invaded else 0)

    def neutral_entered(self, table: Table, power: str, space: str, troops: bool) -> bool:
        self._pay(table, power, space, troops)
        if troops:
            annex(table, power, space)
        return True

    def signs(self, pos: Position) -> Iterable[Sign]:
        yield from super().signs(pos)
        for space in self._still_neutral(pos):
            worth, cost = pos.worth(space), pos.entry_fee(pos.state.turn[0], space, True)
            detail = f"Costs {counted(cost, 'IPC')} to invade, then pays {worth} a turn."
            yield Sign(space, f"{worth} IPC · cost {cost}", detail)
