"""A box on the map, for going to a space by typing part of its name."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from desktop import theme
from desktop.panels.focus import announce
from desktop.panels.widgets import ENTER, box, column, label, note

if TYPE_CHECKING:
    from desktop.board.view import BoardView

MOST = 6


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace(".", "").replace("-", " ").split())


class Finder(QLineEdit):
    def __init__(self, view: "BoardView", go: Callable[[str], None]) -> None:
        super().__init__(placeholderText="Go to a space")
        self.setAccessibleName("Go to a space")
        self._view, self._go = view, go
        self._found: list[str] = []
        self._place = 0
        self._lines = [label("", wrap=False) for _ in range(MOST)]
        self._hint = note("", wrap=False)
        self._card = box(column(self, *self._lines, self._hint, gap=3), "guide", 10, 10)
        self._card.setParent(view)
        self._card.setFixedWidth(theme.px(290))
        self._card.move((view.width() - self._card.width()) // 2, 12)
        self.textChanged.connect(self._search)
        self._search("")
        self._card.show()
        self.setFocus()

    def _search(self, text: str) -> None:
        spaces, typed = self._view.chart.board.spaces, _plain(text)
        names = {id: _plain(space.name) for id, space in spaces.items()}
        found = [id for id in names if typed and all(word in names[id] for word in typed.split())]
        found.sort(key=lambda id: (not names[id].startswith(typed), len(names[id])))
        self._found, self._place = found[:MOST], 0
        self._hint.setText("No space has that name." if typed else "Type part of its name.")
        self._hint.setHidden(bool(found))
        self._list()

    def _list(self) -> None:
        names = [self._view.chart.board.spaces[id].name for id in self._found]
        for place, line in enumerate(self._lines):
            line.setVisible(place < len(names))
            line.setText(names[place] if place < len(names) else "")
            look = f"color: {theme.GOLD}; background: {theme.GLOW};" * (place == self._place)
            line.setStyleSheet(f"padding: 2px 6px; border-radius: 4px; {look}")
        self._card.adjustSize()
        if names:
            announce(self, names[self._place])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_Escape:
            self._view.setFocus()
        elif key in ENTER and self._found:
            self._view.setFocus()
            self._go(self._found[self._place])
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self._found:
            self._place = (self._place + (1 if key == Qt.Key.Key_Down else -1)) % len(self._found)
            self._list()
        else:
            super().keyPressEvent(event)
        event.accept()  # the map, which is its parent, must not act on these too

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._card.hide()
        self._card.deleteLater()
