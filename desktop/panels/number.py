"""A number that is clicked or typed, where there are too many for a stepper to show."""

from functools import partial

from PySide6.QtCore import QRegularExpression, Qt, Signal
from PySide6.QtGui import QMouseEvent, QRegularExpressionValidator, QWheelEvent
from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from desktop import theme
from desktop.panels.widgets import CENTRE, Button, column, note, row

CHANGES = (-5, -1, 1, 5)


class _Field(QLineEdit):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """What is typed after a click replaces the number."""
        self.selectAll()


class NumberPicker(QWidget):
    """A typed number may be out of range: whoever asked for it says so."""

    changed = Signal()

    def __init__(self, value: int, least: int, most: int) -> None:
        super().__init__()
        self._least, self._most = least, most
        self._field = _Field(str(value), alignment=CENTRE, placeholderText="0")
        self._field.setAccessibleName("Number")
        self._field.setFont(theme.font(24, 700))
        self._field.setStyleSheet(f"color: {theme.GOLD}; padding: 0")
        self._field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._field.setValidator(
            QRegularExpressionValidator(QRegularExpression("[0-9]{0,4}"), self)
        )
        self._field.textChanged.connect(self._refresh)
        self._buttons = [
            Button(f"{change:+}".replace("-", "−"), partial(self._add, change), repeats=True)
            for change in CHANGES
        ]
        for button in self._buttons:
            button.setFixedWidth(42)
        dial = row(*self._buttons[:2], self._field, *self._buttons[2:], gap=4, grow=2)
        bounds = note(f"From {least} to {most}")
        bounds.setAlignment(CENTRE)
        self.setLayout(column(dial, bounds, gap=1))
        self._refresh()

    @property
    def value(self) -> int:
        return int(self._field.text() or 0)

    def _add(self, change: int) -> None:
        self._field.setText(str(min(max(self.value + change, self._least), self._most)))

    def _refresh(self) -> None:
        for button, step in zip(self._buttons, CHANGES, strict=True):
            button.setEnabled(self.value < self._most if step > 0 else self.value > self._least)
        self.changed.emit()


class SpinBox(QSpinBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the page. It changes a number only once that is clicked."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()
