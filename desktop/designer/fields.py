"""Fields for the designer's pages. Only the user's own changes are reported."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox, QWidget

from desktop.panels.number import SpinBox
from desktop.panels.widgets import CENTRE, Button, row


class Figure(SpinBox):
    """A number to type, or to turn with the wheel once it has been clicked."""

    def __init__(self, name: str, least: int, most: int, changed: Callable[[int], object]) -> None:
        super().__init__(minimum=least, maximum=most)
        self.setAccessibleName(name)
        self.setAlignment(CENTRE)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setKeyboardTracking(False)
        self.setFixedSize(46, 26)
        self.valueChanged.connect(changed)
        self._usual: int | None = None

    def set_usual(self, usual: int) -> None:
        """Any other value stands out."""
        self._usual = usual
        self.setToolTip(f"Usually {usual}")

    def show_value(self, value: int) -> None:
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)
        unusual = self._usual not in (None, value)
        if unusual != bool(self.property("unusual")):
            self.setProperty("unusual", unusual)
            self.style().polish(self)


class Dial(QWidget):
    """A figure between − and +."""

    def __init__(self, name: str, least: int, most: int, changed: Callable[[int], object]) -> None:
        super().__init__()
        self.figure = figure = Figure(name, least, most, changed)
        less = Button("", figure.stepDown, "quiet", "minus", repeats=True)
        more = Button("", figure.stepUp, "quiet", "plus", repeats=True)
        for button, word in ((less, "Less"), (more, "More")):
            button.setAccessibleName(f"{word}: {name}")
            button.setAutoRepeat(True)
            button.setFixedSize(26, 26)
        self.setLayout(row(less, figure, more, gap=1))
        self.setFixedWidth(self.sizeHint().width())

    def show_value(self, value: int) -> None:
        self.figure.show_value(value)


class Choice(QComboBox):
    def __init__(
        self,
        name: str,
        options: Mapping[str, str],
        changed: Callable[[str], object],
        none: str = "",
    ) -> None:
        """`options` gives the text for each id, and `none` that for no id."""
        super().__init__(maxVisibleItems=16, placeholderText=none)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for id, text in options.items():
            self.addItem(text, id)
        self.activated.connect(lambda index: changed(self.itemData(index)))

    def show_value(self, id: str | None) -> None:
        self.setCurrentIndex(self.findData(id))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Words(QLineEdit):
    """A name, which counts when Enter is pressed or the field is left."""

    def __init__(self, name: str, most: int, changed: Callable[[str], object]) -> None:
        super().__init__(maxLength=most)
        self.setAccessibleName(name)
        self._changed = changed
        self.editingFinished.connect(self._report)

    def _report(self) -> None:
        if self.isModified():
            self.setModified(False)
            self._changed(self.text())

    def show_value(self, text: str) -> None:
        if not self.isModified() and text != self.text():
            self.setText(text)
            self.setCursorPosition(0)


class Tick(QCheckBox):
    def __init__(self, text: str, changed: Callable[[bool], object], name: str = "") -> None:
        super().__init__(text.replace("&", "&&"))
        self.setAccessibleName(name or text)
        self.setMinimumWidth(1)
        self.clicked.connect(lambda: changed(self.isChecked()))

    def hitButton(self, pos: object) -> bool:
        return True

    def show_value(self, ticked: bool) -> None:
        self.setChecked(ticked)
