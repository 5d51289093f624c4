"""The whole world in small, with a frame around the part in view."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from assets import palette
from desktop.board.art import faded, mixed, smooth_painter
from desktop.board.faces import NIGHT
from desktop.board.ground import paint_plain
from desktop.board.view import BoardView

FIT = Qt.AspectRatioMode.KeepAspectRatio


class Minimap(QWidget):
    def __init__(self, view: BoardView, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._view = view
        self._image = QImage()
        self._drawn: object = None  # the owners, chart and theme in the image
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(self.tr("Minimap"))
        view.view_changed.connect(self.update)
        view.owners_changed.connect(self.update)

    def sizeHint(self) -> QSize:
        return QSize(140, 80)

    def _sheet(self) -> QRect:
        """As much of the widget as the board fills, in its own proportions."""
        chart = self._view.chart
        sheet = QRect(QPoint(), QSize(chart.width, chart.height).scaled(self.size(), FIT))
        sheet.moveCenter(self.rect().center())
        return sheet

    def _world(self) -> QImage:
        chart, owners = self._view.chart, self._view.picture.owners
        size = self._sheet().size() * self.devicePixelRatioF()
        if self._image.size() != size or (owners, chart, chart.theme) != self._drawn:
            self._drawn = dict(owners), chart, chart.theme
            self._image = QImage(size, QImage.Format.Format_RGB32)
            self._image.fill(mixed(chart.theme.sea, chart.theme.shallows, 0.25))
            with smooth_painter(self._image) as painter:
                painter.scale(size.width() / chart.width, size.height() / chart.height)
                paint_plain(painter, chart, QRectF(0, 0, chart.width, chart.height), owners)
        return self._image

    def paintEvent(self, event: QPaintEvent) -> None:
        chart, window = self._view.chart, self._view.camera.window
        sheet = self._sheet()
        across, down = sheet.width() / chart.width, sheet.height() / chart.height
        whole = QRectF(0, 0, chart.width, chart.height)
        if window.width() >= chart.width - 1:
            window = QRectF(0, window.top(), chart.width, window.height())
        frames = QPainterPath()
        for shift in chart.shifts(window, whole):
            part = window.translated(shift, 0) & whole
            box = QRectF(
                part.x() * across, part.y() * down, part.width() * across, part.height() * down
            )
            frames.addRect(
                QRectF(box.toRect().translated(sheet.topLeft())).adjusted(0.5, 0.5, -0.5, -0.5)
            )
        unseen = QPainterPath(frames)
        unseen.addRect(QRectF(sheet))
        with QPainter(self) as painter:
            painter.drawImage(sheet, self._world())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillPath(unseen, faded(NIGHT, 0.45))
            painter.strokePath(frames, QPen(QColor(palette.PAPER), 1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            chart, sheet = self._view.chart, self._sheet()
            pos = event.position() - QPointF(sheet.topLeft())
            x, y = pos.x() / sheet.width() * chart.width, pos.y() / sheet.height() * chart.height
            self._view.look_at(QPointF(x, y))
