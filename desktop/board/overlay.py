"""What follows the cursor: the live route, the counters in hand and the caption."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QPointF, QRect, QRectF, QSizeF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from assets import palette
from desktop import theme
from desktop.board.arrows import Shape
from desktop.board.art import draw_centred, faded, font
from desktop.board.camera import Camera
from desktop.board.canvas import Canvas
from desktop.board.chart import Chart
from desktop.board.courses import stops
from desktop.board.faces import AMBER, NIGHT
from desktop.board.picture import Arrow, Counter
from desktop.board.pieces import with_cargo
from desktop.board.sprites import counter_pixmap, counter_width
from desktop.controller.pace import pace

HAND_HEIGHT = 22
HAND_ROW = 4
CAPTION_WIDTH = 260
PIN = 9  # radius
_WRAPPED = Qt.TextFlag.TextWordWrap


Avoid = Sequence[tuple[QRectF, int]]  # boxes, and how much it matters to hide each


def _area(box: QRectF) -> float:
    return box.width() * box.height()


def _clearest(boxes: Sequence[QRectF], widget: QWidget, avoid: Avoid) -> int:
    """Which box is most in view and hides least. The first wins a tie."""
    view, harms = QRectF(widget.rect()), []
    for box in boxes:
        harm = 0.0 if view.contains(box) else 3 * (_area(box) - _area(box.intersected(view)))
        for other, weight in avoid:
            if box.intersects(other):
                harm += weight * _area(box.intersected(other))
        harms.append(round(harm))
        if not harms[-1]:
            break
    return harms.index(min(harms))


def _within(box: QRectF, widget: QWidget, margin: int) -> QPointF:
    x = max(min(box.left(), widget.width() - box.width() - margin), margin)
    return QPointF(x, max(min(box.top(), widget.height() - box.height() - margin), margin))


class Route:
    def __init__(self, chart: Chart, camera: Camera, canvas: Canvas, widget: QWidget) -> None:
        self._chart, self._camera, self._canvas, self._widget = chart, camera, canvas, widget
        self._arrow: Arrow | None = None
        self._waypoints: tuple[str, ...] = ()
        self._shape: Shape | None = None
        self._pins: list[QPointF] = []
        self._bounds = QRectF()
        self._scale = 0.0

    def set(self, arrow: Arrow | None, waypoints: tuple[str, ...]) -> bool:
        """Say whether it changed."""
        if changed := (arrow, waypoints) != (self._arrow, self._waypoints):
            self._repaint()
            self._arrow, self._waypoints = arrow, waypoints
            self._build()
            self._repaint()
        return changed

    @property
    def head(self) -> list[QRectF]:
        """Where the arrow's head shows in the view."""
        if not self._shape:
            return []
        head, scale = self._shape.head, self._camera.scale
        return self._canvas.copies(QRectF(head.topLeft() * scale, head.size() * scale))

    def _build(self) -> None:
        chart, self._scale = self._chart, self._camera.scale
        self._shape = self._canvas.quiver.trial(self._arrow, self._scale) if self._arrow else None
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
    """Ghost counters, held at whichever corner of the cursor hides least."""

    def __init__(self, widget: QWidget) -> None:
        self._widget = widget
        self._counters: tuple[Counter, ...] = ()
        self._ghosts: list[tuple[QPointF, QPixmap]] = []
        self._size = QSizeF()
        self.box = QRectF()
        self._pos, self._corner = QPointF(), 0
        self._spring = QVariantAnimation(widget)
        self._spring.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._spring.valueChanged.connect(self._move)
        self._spring.finished.connect(lambda: self.set((), None))

    @property
    def held(self) -> bool:
        return bool(self._ghosts)

    @property
    def springing(self) -> bool:
        return self._spring.state() == QVariantAnimation.State.Running

    def set(self, counters: tuple[Counter, ...], pos: QPointF | None, avoid: Avoid = ()) -> None:
        if pos is None:
            counters = ()
        if self.springing and not counters:
            return  # it hides itself when it lands
        self._spring.stop()
        if counters != self._counters:
            self._counters = counters
            self._lay_out()
        if not counters:
            self._corner = 0
        self._pos = QPointF() if pos is None else pos
        self.dodge(avoid)

    def dodge(self, avoid: Avoid) -> None:
        """Keep off some boxes, staying at the same corner unless another is better."""
        if self.springing:
            return
        width, height = self._size.width(), self._size.height()
        corners = [(x, y) for y in (16, -height - 10, 34) for x in (16, -width - 12)]
        order = [self._corner, *range(len(corners))]
        boxes = [QRectF(self._pos + QPointF(*corners[index]), self._size) for index in order]
        best = _clearest(boxes, self._widget, avoid)
        self._corner = order[best]
        self._move(_within(boxes[best], self._widget, 0))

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
        if not pace():
            self.set((), None)
        elif self.held:
            self._spring.stop()
            self._spring.setDuration(round(220 * pace()))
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

    def set(self, text: str, pos: QPointF | None, bad: bool, hand: QRectF, avoid: Avoid) -> None:
        self._repaint()
        if pos is None or not text:
            self.text, self.box = "", QRect()
            return
        if text != self.text:
            room = QRectF(0, 0, theme.px(CAPTION_WIDTH), 1000)
            self._size = (
                QFontMetricsF(font(theme.px(14), 500)).boundingRect(room, _WRAPPED, text).size()
            )
        self.text, self._bad = text, bad
        width, height = round(self._size.width()) + 22, round(self._size.height()) + 12
        corners = [(pos.x() + x, pos.y() + y) for y in (20, -height - 8) for x in (14, -width - 8)]
        if not hand.isEmpty():
            left = hand.left() if hand.left() > pos.x() else hand.right() - width
            corners[:0] = [(left, hand.bottom() + 5), (left, hand.top() - height - 5)]
        boxes = [QRectF(x, y, width, height) for x, y in corners]
        cursor = QRectF(pos.x() - 4, pos.y() - 4, 16, 22)
        box = boxes[_clearest(boxes, self._widget, [*avoid, (hand, 9), (cursor, 9)])]
        self.box = QRect(_within(box, self._widget, 4).toPoint(), box.size().toSize())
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
            painter.setFont(font(theme.px(14), 500))
            painter.drawText(box.adjusted(10, 5, -10, -5), _WRAPPED, self.text)
