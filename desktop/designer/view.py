"""The board view, with a rubber band."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from desktop import theme
from desktop.board.art import faded
from desktop.board.view import BoardView


class DesignView(BoardView):
    _band = QRectF()

    def set_band(self, band: QRectF) -> None:
        self.viewport().update((self._band | band).toAlignedRect().adjusted(-2, -2, 2, 2))
        self._band = band

    def look_as(self, other: BoardView) -> None:
        if other.camera.scale != other.camera.farthest:
            self.look_at(other.camera.centre, other.camera.scale)

    def spaces_in(self, band: QRectF) -> list[str]:
        """Those whose middle is in a box of the view."""
        chart, camera = self.chart, self.camera
        box = QRectF(camera.to_board(band.topLeft()), band.size() / camera.scale)
        return [
            space
            for space in chart.board.spaces
            if box.contains(chart.near(chart.regions[space].anchor, box.center()))
        ]

    def spaces_along(self, start: QPointF, end: QPointF) -> list[str]:
        """Those under a line of the view: a quick stroke must not jump over a small one."""
        steps = int((end - start).manhattanLength() / 10) + 1
        points = (start + (end - start) * step / steps for step in range(1, steps + 1))
        found = (self.spaces.space_at(self.camera.to_board(point)) for point in points)
        return list(dict.fromkeys(filter(None, found)))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._band.isNull():
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.GOLD))
                painter.setBrush(faded(theme.GOLD, 0.12))
                painter.drawRect(self._band.toRect())
