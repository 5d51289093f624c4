"""The start screen's choices about dice."""

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QWidget

from desktop.panels.widgets import column
from rules.engine.game import Game


def _tick(text: str, tip: str) -> QCheckBox:
    made = QCheckBox(text)
    made.setAccessibleName(text)
    made.setToolTip(tip)
    return made


class ConductForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._typed = _tick(
            "Roll real dice, and type them in", "The Game menu can change this at any time."
        )
        self._undo = _tick(
            "Allow undo past a die roll",
            "The history records each use. This can't be changed once the game has begun.",
        )
        self.setLayout(column(self._typed, self._undo, gap=4))

    def apply(self, game: Game) -> None:
        """A tick adds to whatever the new game's set-up has chosen."""
        game.conduct = replace(
            game.conduct,
            undo_rolls=game.conduct.undo_rolls or self._undo.isChecked(),
            typed_dice=game.conduct.typed_dice or self._typed.isChecked(),
        )
