"""The terms of a study, as the player sets them."""

from PySide6.QtWidgets import QButtonGroup, QLineEdit, QWidget

from desktop import theme
from desktop.panels.number import NumberPicker
from desktop.panels.widgets import Button, Part, column, label, note, row
from rules.computer.bouts import Terms
from rules.computer.levels import LEVELS
from rules.computer.limits import MOST_BID, MOST_GAMES, MOST_ROUNDS
from rules.files.errors import FileProblem

NUMBERS = {  # the least, the most, and what it means
    "Games": (
        1,
        MOST_GAMES,
        "Each way. It takes 100 to show a change of 15 wins in 100.",
    ),
    "Rounds": (1, MOST_ROUNDS, "A game that lasts longer counts as unfinished."),
    "Bid": (0, MOST_BID, "Extra IPCs for the Axis, or its target in the joined game. 0 is no bid."),
    "Seed": (0, 9999, "The same seed gives the same games."),
}


def _line(name: str, hint: str, control: Part) -> Part:
    return row(
        column(label(name, 16, weight=600), note(hint), None, gap=0), control, gap=16, grow=0
    )


class TermsForm(QWidget):
    def __init__(self, terms: Terms, games: int) -> None:
        super().__init__()
        values = {"Games": games, "Rounds": terms.rounds, "Bid": terms.bid or 0, "Seed": terms.seed}
        self._numbers: dict[str, NumberPicker] = {}
        self._levels = QButtonGroup(self)
        for index, level in enumerate(LEVELS.values()):
            self._levels.addButton(button := Button(level.name, lambda: None, "segment"), index)
            button.setToolTip(level.description)
            button.setFixedWidth(theme.px(84))
            button.setCheckable(True)
            button.setChecked(level.id == terms.level)
        levels = row(*self._levels.buttons(), gap=4)
        lines = [_line("Level", "A higher one takes longer.", levels)]
        for name, (least, most, hint) in NUMBERS.items():
            picker = self._numbers[name] = NumberPicker(values[name], least, most)
            picker.setFixedWidth(theme.px(260))
            for field in picker.findChildren(QLineEdit):
                field.setAccessibleName(name)
            lines.append(_line(name, hint, picker))
        self.setLayout(column(*lines, gap=10))

    def chosen(self) -> tuple[Terms, int]:
        """With the number of games. Raises FileProblem."""
        value = {name: picker.value for name, picker in self._numbers.items()}
        for name, (least, most, _) in NUMBERS.items():
            if not least <= value[name] <= most:
                raise FileProblem(f"{name}: give a number from {least} to {most}.")
        level, bid = list(LEVELS)[self._levels.checkedId()], value["Bid"] or None
        terms = Terms(seed=value["Seed"], level=level, rounds=value["Rounds"], bid=bid)
        return terms, value["Games"]
