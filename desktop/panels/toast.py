"""A short message at the top of the board."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.panels.widgets import box, icon, label, note, row

WIDEST = 620


class Toasts:
    def __init__(self, board: QWidget) -> None:
        self._board = board
        self._shown: QWidget | None = None
        self.text = ""
        self._timer = QTimer(board, singleShot=True)
        self._timer.timeout.connect(self.clear)

    def show(self, text: str, rule: str = "", bad: bool = True) -> None:
        self.clear()
        words = label(text, 16, weight=500)
        words.setFixedWidth(min(words.fontMetrics().horizontalAdvance(text) + 4, WIDEST))
        glyph = icon("warning", theme.DANGER) if bad else icon("check")
        parts = row(glyph, words, *([note(rule, wrap=False)] if rule else []), gap=10)
        toast = self._shown = box(parts, "toast" if bad else "news", 14, 9)
        toast.setParent(self._board)
        toast.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        toast.adjustSize()
        toast.move((self._board.width() - toast.width()) // 2, 12)
        toast.show()
        self.text = text
        self._timer.start(3000 + 50 * len(text))

    def clear(self) -> None:
        if self._shown:
            self._shown.hide()
            self._shown.deleteLater()
        self._shown, self.text = None, ""
