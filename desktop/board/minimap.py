"""The whole world in small, with a frame around the part in view."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from assets import palette
from desktop.board.art import faded, mixed, smooth_painter
from desktop.board.faces import NIGHT
from desktop.board.ground import land_colour
from desktop.board.view import BoardView


class Minimap(QWidget):
    def __init__(self, view: BoardView, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._view = view
        self._image = QImage()
        self._drawn: object = None  # the owners and theme in the image
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(self.tr("Minimap"))
        view.view_changed.connect(self.update)
        view.owners_changed.connect(self.update)

    def sizeHint(self) -> QSize:
        return QSize(140, 80)

    def _world(self) -> QImage:
        chart, owners = self._view.chart, self._view.picture.owners
        size = self.size() * self.devicePixelRatioF()
        if self._image.size() != size or (owners, chart.theme) != self._drawn:
            self._drawn = dict(owners), chart.theme
            self._image = QImage(size, QImage.Format.Format_RGB32)
            self._image.fill(mixed(chart.theme.sea, chart.theme.shallows, 0.25))
            with smooth_painter(self._image) as painter:
                painter.scale(size.width() / chart.width, size.height() / chart.height)
                for region in chart.regions.values():
                    if region.dry:
                        painter.fillPath(region.path, land_colour(chart, owners, region.id))
        return self._image

    def paintEvent(self, event: QPaintEvent) -> None:
        chart, window = self._view.chart, self._view.camera.window
        across, down = self.width() / chart.width, self.height() / chart.height
        whole = QRectF(0, 0, chart.width, chart.height)
        if window.width() >= chart.width - 1:
            window = QRectF(0, window.top(), chart.width, window.height())
        frames = QPainterPath()
        for shift in chart.shifts(window, whole):
            part = window.translated(shift, 0) & whole
            box = QRectF(
                part.x() * across, part.y() * down, part.width() * across, part.height() * down
            )
            frames.addRect(QRectF(box.toRect()).adjusted(0.5, 0.5, -0.5, -0.5))
        unseen = QPainterPath(frames)
        unseen.addRect(QRectF(self.rect()))
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), self._world())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(unseen, faded(NIGHT, 0.45))
            painter.strokePath(frames, QPen(QColor(palette.PAPER), 1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            chart, pos = self._view.chart, event.position()
            x, y = pos.x() / self.width() * chart.width, pos.y() / self.height() * chart.height
            self._view.look_at(QPointF(x, y))
