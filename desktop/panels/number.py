"""A number that is set with the mouse, where there are too many for a stepper to show."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.panels.widgets import CENTRE, Button, label, row

CHANGES = (-5, -1, 1, 5)


class NumberPicker(QWidget):
    def __init__(self, value: int, least: int, most: int) -> None:
        super().__init__()
        self.value, self._least, self._most = value, least, most
        self._shown = label("", 26, theme.GOLD, 700, wrap=False)
        self._shown.setAlignment(CENTRE)
        self._buttons = [
            Button(f"{change:+}".replace("-", "−"), partial(self._add, change))
            for change in CHANGES
        ]
        for button in self._buttons:
            button.setFixedWidth(42)
        self.setLayout(row(*self._buttons[:2], self._shown, *self._buttons[2:], gap=4, grow=2))
        self._add(0)

    def _add(self, change: int) -> None:
        self.value = min(max(self.value + change, self._least), self._most)
        self._shown.setText(str(self.value))
        for button, step in zip(self._buttons, CHANGES, strict=True):
            button.setEnabled(self.value != (self._most if step > 0 else self._least))
