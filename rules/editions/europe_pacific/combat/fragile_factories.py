from collections.abc import Iterable, Sequence

from rules.editions.europe_pacific.turn.factory_states import disabled, fragile, switch
from rules.engine.hooks import Rule
from rules.engine.hooks.gun import Bill, Raid
from rules.engine.position import Position
from rules.engine.state import Unit
from rules.engine.table import Table
from rules.engine.words import counted


def _fragile(pos: Position, space: str) -> bool:
    """Raids come before captures, so a factory counts as it did when the turn began."""
    return fragile(pos, space, pos.state.held.get(space))


class FragileFactories(Rule):
    id = "joined.fragile-factories"
    title = "Fragile factories"
    description = (
        "A raid on a limited or captured factory costs at most the territory's value. Greater "
        "damage disables the factory as well (J38)."
    )
    rulings = (
        "Each power's raid is counted by itself.",
        "A raid that is already on its way is still flown if another disables its target.",
    )
    priority = 50  # after the rules that say who pays, and how deep in debt

    def raid_bill(self, pos: Position, space: str, damage: int, bill: Bill) -> Bill:
        return Bill(bill.payer, min(bill.ipcs, pos.worth(space))) if _fragile(pos, space) else bill

    def raided(self, table: Table, raid: Raid) -> None:
        space = raid.space
        working = _fragile(table, space) and space not in disabled(table)
        if working and raid.damage > table.worth(space):
            switch(table, space, False, f"The factory in {table.name(space)} is disabled")

    def briefing(self, pos: Position, units: Sequence[Unit], space: str) -> Iterable[str]:
        if units[0].mission and _fragile(pos, space):
            most = counted(pos.worth(space), "IPC")
            yield f"The raid costs at most {most}. A higher roll disables the factory too."
