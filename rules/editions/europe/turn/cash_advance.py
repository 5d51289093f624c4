"""The cash advance (E2)."""

from collections.abc import Mapping

from rules.engine.actions import Refused
from rules.engine.decisions import Step
from rules.engine.hooks import Phase, StepRunner
from rules.engine.position import Position
from rules.engine.table import Table
from rules.mechanisms.interludes import Interlude
from rules.mechanisms.shares import Party, divide

ADVANCE, SHARE = "cash-advance", "share-advance"
IPCS = 12
GERMANY = "germany"


class CashAdvance(Interlude):
    id = "europe.cash-advance"
    title = "Cash advance"
    description = (
        f"Before round 1 Germany gets {IPCS} IPCs, and then the Allies share {IPCS}. Each power "
        "keeps its part, or buys units and places them at once where it has units already (E2)."
    )
    rulings = (
        "A power may spend some of its part and keep the rest.",
        "Nothing is placed aboard a ship.",
        "There is no advance in a game that starts after the very beginning of round 1.",
    )
    sum_name = "the advance"
    opening = Phase(ADVANCE, "Cash advance", opening=(ADVANCE,))

    def _site_bar(self, pos: Position, power: str, kind: str, space: str) -> Refused | None:
        if any(unit.owner == power for unit in pos.units(space)):
            return None
        whose = pos.board.powers[power].adjective
        return Refused(f"These go where there are {whose} units already.", self.id)

    def steps(self) -> Mapping[str, StepRunner]:
        return {**super().steps(), ADVANCE: self._advance, SHARE: self._share}

    def _advance(self, table: Table, _: Step) -> None:
        self._grant(table, {GERMANY: IPCS}, then=SHARE)

    def _share(self, table: Table, step: Step) -> None:
        powers = table.board.powers
        allies = [p for p in powers if p not in table.allies(GERMANY) and not powers[p].sits_out]
        parties = {power: Party(table.power_name(power), IPCS, IPCS) for power in allies}
        lead = f"The Allies share a cash advance of {IPCS} IPCs."
        if (shares := divide(table, step, IPCS, parties, allies, lead)) is not None:
            self._grant(table, shares)
