"""The dialog's picture of what will be exported, on which a region is dragged."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop import theme
from desktop.board.art import faded
from desktop.controller.errands import Errands
from desktop.export.options import Options
from desktop.export.page import Page
from desktop.export.sizes import MIN_REGION
from desktop.export.snapshot import pages_of
from desktop.panels.widgets import rounded
from rules.engine.game import Game

MARGIN = 14
SLIP = 8  # pixels; a shorter drag is a click
STEPS = 24  # presses of an arrow key that cross the board
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
KEYS = "Or move a frame with the arrows, size it with Shift, and press Enter."


class Request(NamedTuple):
    options: Options
    page: int
    room: QSize


class Proof(NamedTuple):
    request: Request
    page: Page
    pages: int
    image: QImage


def _draw(game: Game, request: Request) -> Proof:
    makers = pages_of(game, request.options)
    page = makers[min(request.page, len(makers) - 1)]()
    size = QSizeF(page.width, page.height).scaled(request.room, Qt.AspectRatioMode.KeepAspectRatio)
    return Proof(request, page, len(makers), page.image(round(size.width()), fineness=2))


class Preview(QWidget):
    drawn = Signal()
    dragged = Signal(object)  # an area of the board

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self.proof: Proof | None = None
        self._wanted: Request | None = None
        self._band: tuple[QPointF, QPointF] | None = None
        self._errands = Errands(self)
        self.setAccessibleName("Preview")
        self.setAccessibleDescription(f"Drag to choose a region. {KEYS}")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(300, 200)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def busy(self) -> bool:
        return self._errands.busy

    def show_page(self, options: Options, index: int) -> None:
        room = (self.size() - QSize(2 * MARGIN, 2 * MARGIN)) * self.devicePixelRatioF()
        self._wanted = Request(options, index, room)
        self._start()

    def _start(self) -> None:
        """One at a time: changes made meanwhile are drawn together afterwards."""
        request = self._wanted
        if self.busy or not request or (self.proof and self.proof.request == request):
            return
        if self.isVisible():
            self._errands.run(lambda: _draw(self._game, request), self._finish)

    def _finish(self, proof: Proof) -> None:
        self.proof = proof
        self.update()
        self.drawn.emit()
        self._start()

    def stop(self) -> None:
        self._errands.close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._wanted:
            self.show_page(self._wanted.options, self._wanted.page)

    def _page_box(self, proof: Proof) -> QRectF:
        room = QRectF(self.rect()).adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
        size = proof.image.size().toSizeF().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
        box = QRectF(QPointF(), size)
        box.moveCenter(room.center())
        return QRectF(box.toRect())

    @property
    def board_box(self) -> QRectF:
        """Where the board shows. It is empty on a page without one."""
        if not self.proof:
            return QRectF()
        page, box = self.proof.page, self._page_box(self.proof)
        scale = box.width() / page.width
        return QTransform(scale, 0, 0, scale, box.x(), box.y()).mapRect(page.board_box)

    def _band_box(self) -> QRectF:
        return QRectF(*self._band).normalized() & self.board_box if self._band else QRectF()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            rounded(painter, QRectF(self.rect()), 8, theme.RAISED, theme.TEXT * self.hasFocus())
            if self.proof:
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(self._page_box(self.proof), self.proof.image)
            if not (band := self._band_box()).isEmpty():
                outside = QPainterPath()
                outside.addRect(self.board_box)
                outside.addRect(band)
                painter.fillPath(outside, faded(theme.BAR, 0.6))
                painter.setPen(QPen(QColor(theme.GOLD), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(band)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        box, key = self.board_box, event.key()
        if key in ARROWS and not box.isEmpty():
            band, (x, y) = self._band_box(), ARROWS[key]
            across, down = box.width() / STEPS, box.height() / STEPS
            if band.isEmpty():
                band.setSize(box.size() / 2)
                band.moveCenter(box.center())
            elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
                band.setWidth(max(band.width() + x * across, 2 * across))
                band.setHeight(max(band.height() + y * down, 2 * down))
            else:
                band.moveLeft(min(max(band.x() + x * across, box.x()), box.right() - band.width()))
                band.moveTop(min(max(band.y() + y * down, box.y()), box.bottom() - band.height()))
            self._band = band.topLeft(), band.bottomRight()
        elif self._band and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose_band()
        elif self._band and key == Qt.Key.Key_Escape:
            self._band = None
        else:
            event.ignore()
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A press of another button gives the drag up."""
        begins = event.button() == Qt.MouseButton.LeftButton
        self._band = (event.position(), event.position()) if begins else None
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over = self.board_box.contains(event.position())
        self.setCursor(Qt.CursorShape.CrossCursor if over else Qt.CursorShape.ArrowCursor)
        if self._band and (event.buttons() or event.button() == Qt.MouseButton.LeftButton):
            self._band = self._band[0], event.position()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        self._choose_band()

    def _choose_band(self) -> None:
        band, box, self._band = self._band_box(), self.board_box, None
        if (
            self.proof
            and (still := self.proof.page.still)
            and min(band.width(), band.height()) > SLIP
        ):
            scale = still.area.width() / box.width()
            size = (band.size() * scale).expandedTo(QSizeF(MIN_REGION, MIN_REGION))
            area = QRectF(QPointF(), size)
            area.moveCenter(still.area.topLeft() + (band.center() - box.topLeft()) * scale)
            self.dragged.emit(area.getRect())
