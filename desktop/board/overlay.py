"""What follows the cursor: the live route, the counters in hand and the caption."""

from PySide6.QtCore import QEasingCurve, QPointF, QRect, QRectF, QSizeF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from assets import palette
from desktop.board.arrows import ArrowShape, arrow_shape, stops
from desktop.board.art import draw_centred, faded, font
from desktop.board.camera import Camera
from desktop.board.chart import Chart
from desktop.board.faces import AMBER, NIGHT
from desktop.board.picture import Arrow, Counter
from desktop.board.pieces import with_cargo
from desktop.board.sprites import counter_pixmap, counter_width

HAND_HEIGHT = 24
HAND_ROW = 4
CAPTION_WIDTH = 260
PIN = 9  # radius
_WRAPPED = Qt.TextFlag.TextWordWrap


class Route:
    def __init__(self, chart: Chart, camera: Camera, widget: QWidget) -> None:
        self._chart, self._camera, self._widget = chart, camera, widget
        self._arrow: Arrow | None = None
        self._waypoints: tuple[str, ...] = ()
        self._shape: ArrowShape | None = None
        self._pins: list[QPointF] = []
        self._bounds = QRectF()
        self._scale = 0.0

    def set(self, arrow: Arrow | None, waypoints: tuple[str, ...]) -> None:
        if (arrow, waypoints) != (self._arrow, self._waypoints):
            self._repaint()
            self._arrow, self._waypoints = arrow, waypoints
            self._build()
            self._repaint()

    def _build(self) -> None:
        chart, self._scale = self._chart, self._camera.scale
        self._shape = arrow_shape(chart, self._arrow, self._scale) if self._arrow else None
        path = self._arrow.path if self._arrow else ()
        middles = dict(zip(path, stops(chart, path), strict=True))
        plots = chart.band_at(self._scale)[0].plots
        self._pins = [
            chart.near(QPointF(*plots[space].mark), middles.get(space, self._camera.centre))
            for space in self._waypoints
        ]
        self._bounds = self._shape.bounds if self._shape else QRectF()
        reach = QPointF(PIN + 3, PIN + 3) / self._scale
        for pin in self._pins:
            self._bounds = self._bounds | QRectF(pin - reach, pin + reach)

    def _repaint(self) -> None:
        camera = self._camera
        for shift in self._chart.shifts(self._bounds, camera.window):
            box = self._bounds.translated(shift, 0)
            box = QRectF(camera.to_view(box.topLeft()), camera.to_view(box.bottomRight()))
            self._widget.update(box.toAlignedRect())

    def draw(self, painter: QPainter) -> None:
        camera = self._camera
        if self._scale != camera.scale:
            self._build()
        for shift in self._chart.shifts(self._bounds, camera.window):
            if self._shape:
                painter.save()
                painter.translate(camera.to_view(QPointF(shift, 0)))
                painter.scale(camera.scale, camera.scale)
                self._shape.draw(painter)
                painter.restore()
            for number, pin in enumerate(self._pins, 1):
                disc = QRectF(-PIN, -PIN, 2 * PIN, 2 * PIN)
                disc.translate(camera.to_view(pin + QPointF(shift, 0)))
                # Dark, so as not to be taken for a territory's value.
                painter.setPen(QPen(QColor(AMBER), 2))
                painter.setBrush(QColor(NIGHT))
                painter.drawEllipse(disc)
                painter.setFont(font(13, 700))
                draw_centred(painter, disc, str(number))


class Hand:
    """Ghost counters, held above the cursor so that they hide neither it nor the caption."""

    def __init__(self, widget: QWidget) -> None:
        self._widget = widget
        self._counters: tuple[Counter, ...] = ()
        self._ghosts: list[tuple[QPointF, QPixmap]] = []
        self._size = QSizeF()
        self.box = QRectF()
        self._spring = QVariantAnimation(widget)
        self._spring.setDuration(220)
        self._spring.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._spring.valueChanged.connect(self._move)
        self._spring.finished.connect(lambda: self.set((), None))

    @property
    def held(self) -> bool:
        return bool(self._ghosts)

    @property
    def springing(self) -> bool:
        return self._spring.state() == QVariantAnimation.State.Running

    def set(self, counters: tuple[Counter, ...], pos: QPointF | None) -> None:
        if pos is None:
            counters = ()
        if self.springing and not counters:
            return  # it hides itself when it lands
        self._spring.stop()
        if counters != self._counters:
            self._counters = counters
            self._lay_out()
        at = QPointF() if pos is None else pos
        corner = at - QPointF(min(self._size.width() / 2, 40), self._size.height() + 5)
        x = max(min(corner.x(), self._widget.width() - self._size.width()), 0)
        self._move(QPointF(x, max(corner.y(), 0)))

    def _lay_out(self) -> None:
        self._ghosts, x, y, width = [], 0, 0, 0
        for index, counter in enumerate(with_cargo(self._counters)):
            if index and not index % HAND_ROW:
                x, y = 0, y + HAND_HEIGHT + 2
            pixmap = counter_pixmap(counter, HAND_HEIGHT, self._widget.devicePixelRatioF())
            self._ghosts.append((QPointF(x, y), pixmap))
            x += counter_width(counter, HAND_HEIGHT) + 2
            width = max(width, x - 2)
        self._size = QSizeF(width, y + HAND_HEIGHT if width else 0)

    def _move(self, corner: QPointF) -> None:
        old, self.box = self.box, QRectF(corner.toPoint().toPointF(), self._size)
        for box in (old, self.box):
            if not box.isEmpty():
                self._widget.update(box.toAlignedRect().adjusted(-2, -2, 4, 6))

    def spring_to(self, pos: QPointF) -> None:
        if self.held:
            self._spring.stop()
            start = self.box.topLeft()
            self._spring.setStartValue(start)
            self._spring.setEndValue(pos - QPointF(self._size.width(), self._size.height()) / 2)
            self._spring.start()

    def draw(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(NIGHT, 0.4))
        for offset, pixmap in self._ghosts:
            corner = self.box.topLeft() + offset
            shadow = QRectF(corner + QPointF(1.5, 3.5), pixmap.deviceIndependentSize())
            painter.drawRoundedRect(shadow, 6, 6)
        for offset, pixmap in self._ghosts:
            painter.drawPixmap(self.box.topLeft() + offset, pixmap)


class Caption:
    def __init__(self, widget: QWidget) -> None:
        self._widget = widget
        self.text, self._bad = "", False
        self._size = QSizeF()
        self.box = QRect()

    def set(self, text: str, pos: QPointF | None, bad: bool, avoid: QRectF) -> None:
        self._repaint()
        if pos is None or not text:
            self.text, self.box = "", QRect()
            return
        if text != self.text:
            room = QRectF(0, 0, CAPTION_WIDTH, 1000)
            self._size = QFontMetricsF(font(14, 500)).boundingRect(room, _WRAPPED, text).size()
        self.text, self._bad = text, bad
        width, height = round(self._size.width()) + 22, round(self._size.height()) + 12
        x, y = round(pos.x()) + 14, round(pos.y()) + 20
        if x + width > self._widget.width() - 4:
            x -= width + 22
        if y + height > self._widget.height() - 4:
            y = round(pos.y() if avoid.isEmpty() else min(pos.y(), avoid.top())) - height - 8
        x = max(min(x, self._widget.width() - width - 4), 4)
        y = max(min(y, self._widget.height() - height - 4), 4)
        self.box = QRect(x, y, width, height)
        self._repaint()

    def _repaint(self) -> None:
        if self.text:
            self._widget.update(self.box.adjusted(-2, -2, 2, 2))

    def draw(self, painter: QPainter) -> None:
        if self.text:
            box = QRectF(self.box)
            painter.setPen(QPen(faded(palette.DANGER if self._bad else palette.GOLD, 0.85), 1))
            painter.setBrush(faded("#2A1416" if self._bad else palette.PANEL, 0.96))
            painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            painter.setPen(QColor("#FFD9D4" if self._bad else palette.PAPER))
            painter.setFont(font(14, 500))
            painter.drawText(box.adjusted(10, 5, -10, -5), _WRAPPED, self.text)
