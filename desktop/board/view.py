"""The board on screen. It shows a picture, and tells its tool what the mouse does."""

from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from desktop.board.art import rects_of
from desktop.board.canvas import MOST_RECTS, Canvas
from desktop.board.chart import Chart
from desktop.board.dress import dress
from desktop.board.gestures import Gestures, Grip
from desktop.board.names import NameFace
from desktop.board.overlay import Avoid, Caption, Hand, Route
from desktop.board.picture import Arrow, Counter
from desktop.board.pointer import BoardTool
from desktop.board.stage import Stage
from desktop.board.surface import ready_chart
from maps.layout import legends
from maps.topology import Board

if TYPE_CHECKING:
    from desktop.board.keys import MapKeys


def _drawing(board: Board) -> object:
    """All that a chart is made from."""
    borders = [space.borders for space in board.spaces.values()] if board.own else ()
    colours = [power.colour for power in board.powers.values() if power.colour]
    return board.id, board.own, legends(board), board.canals, borders, sorted(colours)


class Layer(Protocol):
    """Drawn over the arrows, and under whatever the cursor carries."""

    def draw(self, painter: QPainter) -> None: ...

    def boxes(self) -> list[QRectF]:
        """What the cursor's caption should keep off."""


class BoardView(Stage):
    hovered = Signal(object)  # a space's id, or None

    def __init__(self, board: Board, parent: QWidget | None = None) -> None:
        dress(board)
        super().__init__(board, parent)
        self.tool = BoardTool()
        self.rest_cursor = Qt.CursorShape.ArrowCursor  # over all that can't be picked up
        self.layers: list[Layer] = []
        self.hand = Hand(self.viewport())
        self.caption = Caption(self.viewport())
        self._gestures = Gestures(self)
        self._hovered: str | None = None
        self.viewport().setMouseTracking(True)
        self.view_changed.connect(self._follow_camera)
        self.setAccessibleName("Map")
        self._keys: MapKeys | None = None

    @property
    def keys(self) -> "MapKeys":
        from desktop.board.keys import MapKeys  # kept off the start-up path

        self._keys = self._keys or MapKeys(self)
        return self._keys

    @property
    def keyed(self) -> bool:
        """Whether the keyboard's focus is on show."""
        return bool(self._keys and self._keys.awake)

    @property
    def canvas(self) -> Canvas:
        return self._canvas

    @property
    def route(self) -> Route:
        return self._route

    @property
    def hovered_space(self) -> str | None:
        return self._hovered

    def _stretch_canvas(self) -> None:
        super()._stretch_canvas()
        self._route = Route(self.chart, self.camera, self._canvas, self.viewport())

    # What is shown

    def set_board(self, board: Board) -> None:
        """Follow new values, capitals or sides. Another map is empty until it gets a picture."""
        old, ready = self.chart.board, ready_chart(board)
        if board == old:
            return
        self.close_tray()
        dress(board)
        if _drawing(board) == _drawing(old):
            self.chart.board = board
            self._canvas.lay_out_afresh()
            return
        self.abandon_drag()
        self.set_hovered(None)
        self._canvas.retire()
        before, camera = self.chart, self.camera
        self._unroll(ready or Chart(board))
        self._stretch_canvas()
        self.tool = BoardTool()  # the last one's spaces are gone
        if (before.width, before.height) == (self.chart.width, self.chart.height):
            self.look_at(camera.centre, camera.scale)  # the same map, edited
        else:
            self.fit_world()
            self._canvas.gradual = self.isVisible()
        self.owners_changed.emit()

    def set_route(self, arrow: Arrow | None, waypoints: tuple[str, ...] = ()) -> None:
        if self._route.set(arrow, waypoints) and self.hand.held:
            self.hand.dodge(self._aim())

    def set_hand(self, counters: tuple[Counter, ...], pos: QPointF | None) -> None:
        self.hand.set(counters, pos, self._aim() if counters else ())

    def spring_back(self, space: str) -> None:
        """Fly the hand back to a space, then hide it."""
        self.hand.spring_to(self._in_view(self.chart.regions[space].anchor))

    def set_caption(self, text: str, pos: QPointF | None, bad: bool = False) -> None:
        self.caption.set(text, pos, bad, self.hand.box, self._aim() if text else ())

    def _aim(self) -> Avoid:
        """What the player is aiming at: the arrow's head, and the pieces of the hovered space."""
        boxes = []
        if self._hovered:
            camera, growth = self.camera, self._canvas.growth
            anchor = self.chart.regions[self._hovered].anchor
            corner = self._in_view(anchor) - anchor * camera.scale
            for piece in self._canvas.spread.by_space[self._hovered]:
                weight = 6 if isinstance(piece.face, NameFace) else 1
                boxes.append((piece.box(camera.scale, growth).translated(corner), weight))
        boxes += [(box, 12) for layer in self.layers for box in layer.boxes()]
        return boxes + [(box, 6) for box in self._route.head]

    @property
    def pointed_at(self) -> QPoint | None:
        """Where the keyboard or the mouse points. Asking the screen would cost a round trip."""
        if self.keyed:
            return self.keys.point
        return None if self._gestures.pos is None else self._gestures.pos.toPoint()

    def set_hovered(self, space: str | None) -> None:
        if space != self._hovered:
            self._hovered = space
            self._canvas.set_hovered(space)
            self.hovered.emit(space)

    def abandon_drag(self) -> None:
        self._gestures.abandon()

    def let_go_of_mouse(self) -> None:
        """The keyboard is pointing now, wherever the cursor rests."""
        self._gestures.pos = None

    # Drags that begin elsewhere

    def set_edge_scrolling(self, on: bool) -> None:
        self._gestures.set_edge_scrolling(on)

    def track(self, pos: QPointF) -> None:
        """Give the cursor's place, in viewport coordinates, while another widget has the mouse."""
        self._gestures.pos = QPointF(pos)
        self.set_hovered(self.pointer_at(pos).space)

    # Qt's events

    def _follow_camera(self) -> None:
        self.close_tray()
        self._canvas.camera_moved()
        self._gestures.resend()

    def showEvent(self, event: QShowEvent) -> None:
        dress(self.chart.board)  # the table and the designer may show different boards
        super().showEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.camera.ratio != self.devicePixelRatioF():
            self.follow_screen()
        region = event.region()
        with QPainter(self.viewport()) as painter:
            few = region.rectCount() <= MOST_RECTS
            self._canvas.paint(painter, rects_of(region) if few else [event.rect()])
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for layer in (self._route, *self.layers, self.tray, self.hand, self.caption):
                if layer:
                    layer.draw(painter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._gestures.press(event, second=False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._gestures.press(event, second=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._keys:
            self._keys.sleep()
        self._gestures.move(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._gestures.release(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._gestures.wheel(event)
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        idle = self._gestures.grip is Grip.NONE and self.hasFocus()
        event.setAccepted((idle and self.keys.key(event)) or self._gestures.key(event))

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.keys.wake()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._gestures.abandon()
        if self._keys and event.reason() != Qt.FocusReason.PopupFocusReason:
            self._keys.sleep()
        super().focusOutEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._gestures.leave()
        elif isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self.zoom_at(event.position(), 1 + event.value())
            return True
        return super().viewportEvent(event)
