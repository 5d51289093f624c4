from collections.abc import Iterable

from rules.engine.dice import SIDES
from rules.engine.events import Die
from rules.engine.hooks import Rule, Setting, Sign
from rules.engine.position import Position
from rules.engine.table import Table
from rules.engine.words import counted

INDIA = "india"


def _pays(pos: Position, power: str) -> bool:
    return pos.state.owners.get(INDIA) == power and pos.has_capital(power)


def _garrison(pos: Position, power: str) -> int:
    return sum(unit.owner == power and pos.kind(unit).troops for unit in pos.units(INDIA))


class IndianIndependence(Rule):
    id = "max.indian-independence"
    title = "Indian independence"
    description = (
        "India pays only as far as it is garrisoned: 1 IPC for each of its holder's infantry, "
        "armor and artillery there, up to 3. With none, a die of 4 to 6 brings 1 IPC. "
        "The Axis gets the same terms."
    )
    assumes = ("india",)
    rulings = (
        "Allies' troops, aircraft and AA guns are no garrison. Troops just placed there are.",
        "It is judged whenever income is collected. The die is a real one under Low Luck too.",
        "India keeps its full worth for factory limits and for victory.",
    )
    options = (
        Setting("most", "Most that a garrison brings in", 3, 1),
        Setting("roll", "Least roll that pays with no garrison", 4, 1, SIDES),
        Setting("windfall", "IPCs for that roll", 1),
    )

    def _takings(self, pos: Position, power: str) -> int:
        return min(_garrison(pos, power), self.option["most"])

    def income(self, pos: Position, power: str, income: int) -> int:
        if not _pays(pos, power):
            return income
        return max(0, income - pos.worth(INDIA) + self._takings(pos, power))

    def collected(self, table: Table, power: str) -> None:
        if not _pays(table, power):
            return
        if not (takings := self._takings(table, power)):
            (face,) = table.roll(1)
            won = self.option["windfall"] if face >= self.option["roll"] else 0
            text = f"India has no garrison, and on a roll of {face} it pays {counted(won, 'IPC')}"
            table.earn(power, won, "paid", text, space=INDIA, dice=(Die(face),))
        elif takings < table.worth(INDIA):
            text = f"India pays only {counted(takings, 'IPC')}, one for each unit of its garrison"
            table.tell("note", text, power=power, space=INDIA)

    def signs(self, pos: Position) -> Iterable[Sign]:
        if not (power := pos.state.owners.get(INDIA)) or not pos.has_capital(power):
            return
        takings, most = self._takings(pos, power), self.option["most"]
        whose = pos.board.powers[power].adjective
        detail = f"Pays 1 IPC for each {whose} infantry, armor or artillery here, up to {most}."
        if not takings:
            windfall = counted(self.option["windfall"], "IPC")
            detail += f" With none, a die of {self.option['roll']} or more pays {windfall}."
        text = f"Pays {takings} of {most}" if takings else "No garrison"
        yield Sign(INDIA, text, detail, "good" if takings == most else "bad")
