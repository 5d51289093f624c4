"""The shapes of the lines that rules draw: a chain of links from a ring to a chevron."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from assets import palette
from desktop.board.art import faded
from desktop.board.courses import Course, point, unit
from desktop.board.faces import NIGHT

# The ink, then a link and the gap after it, in line widths.
LINE_STYLES = {
    "plain-line": (palette.GOLD, 0.05, 1.9),
    "good-line": ("#8FE3B0", 1.6, 1.5),
    "bad-line": (palette.DANGER, 1.0, 3.2),
}


class LineShape:
    """A line in board pixels, in proportion to counters `size` board pixels high."""

    def __init__(self, style: str, course: Course, size: float) -> None:
        self.style, self.course, self.size = style, course, size
        tip = course[-1]
        back = next((at for at in reversed(course) if abs(tip - at) > size / 2), course[0])
        ahead = unit(tip - back) * size * 0.4
        self._track = QPolygonF([point(at) for at in course])
        barbs = (tip - ahead * (1 + 0.8j), tip, tip - ahead * (1 - 0.8j))
        self._chevron = QPolygonF([point(at) for at in barbs])
        self.head = self._chevron.boundingRect()
        self.bounds = self._track.boundingRect().adjusted(-size, -size, size, size)

    def draw(self, painter: QPainter) -> None:
        ink, link, gap = LINE_STYLES[self.style]
        width, source = self.size * 0.2, point(self.course[0])
        casing, links = self._pen(faded(NIGHT, 0.8), width * 1.9), self._pen(QColor(ink), width)
        painter.setPen(casing)
        painter.setBrush(QColor(NIGHT))
        painter.drawPolyline(self._track)
        painter.drawPolyline(self._chevron)
        painter.drawEllipse(source, width * 1.5, width * 1.5)
        painter.setPen(links)
        painter.drawPolyline(self._chevron)
        links.setDashPattern([link, gap])
        painter.setPen(links)
        painter.drawPolyline(self._track)
        painter.setPen(self._pen(QColor(ink), width * 0.8))
        painter.drawEllipse(source, width * 1.4, width * 1.4)

    @staticmethod
    def _pen(colour: QColor, width: float) -> QPen:
        solid, cap = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap
        return QPen(colour, width, solid, cap, Qt.PenJoinStyle.RoundJoin)
