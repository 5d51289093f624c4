"""A short message at the top of the board."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt, QTimer
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.panels.focus import announce
from desktop.panels.widgets import Button, box, icon, label, note, row

WIDEST = 620


class Toasts:
    def __init__(self, board: QWidget) -> None:
        self._board = board
        self._shown: list[QWidget] = []
        self.text = self.cited = ""
        self.look_up: Callable[[], object] | None = None  # opens the rule that is cited
        self._timer = QTimer(board, singleShot=True)
        self._timer.timeout.connect(self.clear)

    def show(self, text: str, rule: str = "", bad: bool = True) -> None:
        self.clear()
        words = label(text, 16, weight=500)
        words.setFixedWidth(min(words.fontMetrics().horizontalAdvance(text) + 4, WIDEST))
        glyph = icon("warning", theme.DANGER) if bad else icon("check")
        link = Button(rule, self.look_up, "link") if rule and self.look_up else None
        citation = note(rule, wrap=False)
        if link:
            citation.setFixedSize(citation.sizeHint() + QSize(24, 8))
            citation.clear()
        parts = row(glyph, words, *([citation] if rule else []), gap=10)
        toast = box(parts, "toast" if bad else "news", 14, 9)
        toast.setParent(self._board)
        toast.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        toast.adjustSize()
        toast.move((self._board.width() - toast.width()) // 2, 12)
        toast.show()
        self._shown, self.text, self.cited = [toast], text, rule
        if link:  # laid over the toast, which lets the mouse through to the board
            link.setParent(self._board)
            link.setFont(theme.font(14))
            link.setToolTip("Read this rule (F1)")
            link.setGeometry(citation.geometry().translated(toast.pos()))
            link.show()
            self._shown.append(link)
        announce(self._board, text)
        self._timer.start((6000 if link else 3000) + 50 * len(text))

    @property
    def box(self) -> QRect | None:
        return self._shown[0].geometry() if self._shown else None

    def clear(self) -> None:
        for part in self._shown:
            part.hide()
            part.deleteLater()
        self._shown, self.text, self.cited = [], "", ""
