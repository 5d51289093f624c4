"""The choice between a person and the computer's levels."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox

from desktop import theme
from rules.computer.levels import LEVELS, STRONG


class SeatBox(QComboBox):
    def __init__(self, power: str, level: str | None) -> None:
        super().__init__()
        self.setAccessibleName(f"Who plays {power}")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.addItem("Human")
        for each in LEVELS.values():
            self.addItem(f"Computer: {each.name.lower()}", each.id)
            self.setItemData(self.count() - 1, each.description, Qt.ItemDataRole.ToolTipRole)
        for index in range(self.count()):
            self.setItemData(index, QSize(0, theme.px(28)), Qt.ItemDataRole.SizeHintRole)
        self.view().setMinimumWidth(theme.px(170))
        self.setMinimumWidth(theme.px(84))
        self.give_to(level)

    def give_to(self, level: str | None) -> None:
        self.setCurrentIndex(self.findData(LEVELS.get(level, STRONG).id) if level else 0)

    @property
    def level(self) -> str | None:
        return str(self.currentData()) if self.currentIndex() else None

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past it must not give a seat away."""
        event.ignore()
