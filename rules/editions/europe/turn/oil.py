"""Middle East oil (E14)."""

from collections.abc import Iterable, Mapping

from rules.engine.decisions import Step
from rules.engine.hooks import Rule, Sign, StepRunner
from rules.engine.position import Position
from rules.engine.table import Table
from rules.engine.words import counted
from rules.mechanisms.shares import Party, divide

PAY = "pay-for-oil"
GERMANY, UK = "germany", "uk"


def _fields(pos: Position) -> tuple[str, ...]:
    return pos.board.groups.get("middle-east", ())


def _oil(pos: Position, power: str) -> int:
    """The worth of the Middle East land that it holds, if it can collect at all."""
    held = (space for space in _fields(pos) if pos.state.owners.get(space) == power)
    return sum(map(pos.worth, held)) * pos.has_capital(power)


class MiddleEastOil(Rule):
    id = "europe.oil"
    title = "Middle East oil (E14)"
    description = (
        "The bank pays nobody for the Middle East. Whenever Germany collects, the Allies pay it "
        "the value of the land that it holds there, out of their own cash and shared as they "
        "choose. Land that they take back is British again."
    )
    rulings = ("If the Allies lack the sum, they pay all that they have (unconfirmed).",)
    priority = -10  # part of the printed income, which other rules then change

    def income(self, pos: Position, power: str, income: int) -> int:
        return income - _oil(pos, power)

    def dues(self, pos: Position, power: str) -> Iterable[tuple[str, int]]:
        if power == GERMANY:
            yield "Oil money from the Allies", _oil(pos, GERMANY)
        elif power not in pos.allies(GERMANY):
            yield "Oil money, shared by the Allies", -_oil(pos, GERMANY)

    def heir(self, pos: Position, power: str, space: str, heir: str | None) -> str | None:
        return UK if space in _fields(pos) and UK in pos.allies(power) else heir

    def collected(self, table: Table, power: str) -> None:
        if power == GERMANY and _oil(table, power):
            table.next(PAY)

    def steps(self) -> Mapping[str, StepRunner]:
        return {PAY: self._pay}

    def _pay(self, table: Table, step: Step) -> None:
        allies = (power for power in table.board.powers if power not in table.allies(GERMANY))
        cash = {power: table.cash(power) for power in allies if table.cash(power) > 0}
        owed, richest = _oil(table, GERMANY), max(cash, key=cash.__getitem__, default=None)
        total = min(owed, sum(cash.values()))
        parties = {p: Party(table.power_name(p), cash[p], total * (p == richest)) for p in cash}
        lead = f"The Allies owe Germany {counted(owed, 'IPC')} for Middle East oil."
        if (shares := divide(table, step, total, parties, list(cash), lead, paying=True)) is None:
            return
        for power, ipcs in shares.items():
            if ipcs:
                text = f"{table.power_name(power)} pays {counted(ipcs, 'IPC')} for oil"
                table.earn(power, -ipcs, "paid", text)
        text = f"Germany gets {counted(total, 'IPC')} from the Allies for oil"
        table.earn(GERMANY, total, "paid", text + ", which is all they have" * (total < owed))

    def signs(self, pos: Position) -> Iterable[Sign]:
        for space in _fields(pos):
            worth = counted(pos.worth(space), "IPC")
            if pos.state.owners.get(space) == GERMANY:
                yield Sign(space, "Oil", f"The Allies pay Germany {worth} a turn for it.", "bad")
            else:
                detail = f"Oil: it pays the Allies nothing, and would cost them {worth} if lost."
                yield Sign(space, "", detail)
