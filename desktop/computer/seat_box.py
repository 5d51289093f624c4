"""The choice between a person and the computer's levels."""

from PySide6.QtCore import Qt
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
        self.view().setMinimumWidth(theme.px(170))
        self.setMinimumWidth(theme.px(84))
        if level:
            self.setCurrentIndex(self.findData(LEVELS.get(level, STRONG).id))

    @property
    def level(self) -> str | None:
        return str(self.currentData()) if self.currentIndex() else None

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past it must not give a seat away."""
        event.ignore()
