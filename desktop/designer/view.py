"""The board view, with a rubber band."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen

from desktop import theme
from desktop.board.art import faded
from desktop.board.faces import AMBER, NIGHT
from desktop.board.surface import FRAMING
from desktop.board.view import BoardView
from desktop.panels.widgets import ENTER


class DesignView(BoardView):
    _band = QRectF()
    _spot: QPointF | None = None
    drawing = False  # a line is being drawn, and Enter ends it

    def point_out(self, spot: QPointF | None) -> None:
        """Go to a point of the board and ring it, until the next press of the mouse."""
        if spot is not None:
            self.look_at(spot, FRAMING)
        if spot != self._spot:
            self._spot = spot
            self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.point_out(None)
        super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (
            self.drawing and not self.keyed and event.key() in ENTER and self.tool.key(event.key())
        ):
            super().keyPressEvent(event)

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
        if self._spot is not None:
            with QPainter(self.viewport()) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for ink, width in ((NIGHT, 6), (AMBER, 3)):
                    painter.setPen(QPen(QColor(ink), width))
                    painter.drawEllipse(self._in_view(self._spot), 30, 30)
        if not self._band.isNull():
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme.GOLD))
                painter.setBrush(faded(theme.GOLD, 0.12))
                painter.drawRect(self._band.toRect())
