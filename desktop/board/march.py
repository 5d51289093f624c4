"""Counters that travel across the board, over the picture that it shows."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from assets import palette
from desktop.board.picture import Counter
from desktop.board.sprites import counter_pixmap
from desktop.board.view import BoardView

HEIGHT = 26
GAP = 2


class March(QWidget):
    def __init__(self, view: BoardView, counters: Sequence[Counter], path: Sequence[str]) -> None:
        super().__init__(view.viewport())
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._view = view
        self._pixmaps = [counter_pixmap(c, HEIGHT, view.devicePixelRatioF()) for c in counters]
        widest = max(pixmap.deviceIndependentSize().width() for pixmap in self._pixmaps)
        self.setFixedSize(round(widest) + 2 * GAP, len(counters) * (HEIGHT + GAP) + GAP)
        # Each point is the copy nearest to the last, so that a way over the board's seam is short.
        anchors = (view.chart.regions[space].anchor for space in path)
        _, *points = accumulate(
            anchors, lambda last, point: view.chart.near(point, last), initial=view.camera.centre
        )
        self._legs = [QLineF(start, end) for start, end in pairwise(points)]
        self.advance(0)
        self.show()

    def advance(self, share: float) -> None:
        left = share * sum(leg.length() for leg in self._legs)
        point = self._legs[-1].p2()
        for leg in self._legs:
            if left < leg.length():
                point = leg.pointAt(left / leg.length())
                break
            left -= leg.length()
        camera = self._view.camera
        middle = camera.to_view(self._view.chart.near(point, camera.centre))
        self.move((middle - QPointF(self.width(), self.height()) / 2).toPoint())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(palette.GOLD))
            painter.drawRoundedRect(self.rect(), 6, 6)
            for place, pixmap in enumerate(self._pixmaps):
                painter.drawPixmap(GAP, GAP + place * (HEIGHT + GAP), pixmap)
