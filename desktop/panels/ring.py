"""A ring around something on screen, which shows on any ground and lets the mouse through."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from assets import palette

MARGIN = 7


class Ring(QWidget):
    def __init__(self, parent: QWidget, colour: str = "white") -> None:
        super().__init__(parent)
        self._colour = colour
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def around(self, box: QRectF) -> None:
        self.setGeometry(box.toRect().adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN))
        if self.isHidden():
            self.show()
            self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, width in ((palette.INK, 6), (self._colour, 3)):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(3, 3, -3, -3), 8, 8)
