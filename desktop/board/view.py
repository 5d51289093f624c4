"""The board on screen. It shows a picture, and tells its tool what the mouse does."""

from collections.abc import Mapping
from math import cos, sin, sqrt
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.board.art import load_fonts, rects_of
from desktop.board.canvas import Canvas
from desktop.board.faces import ChipFace
from desktop.board.gestures import Gestures, Grip
from desktop.board.names import NameFace
from desktop.board.overlay import Avoid, Caption, Hand, Route
from desktop.board.picture import Arrow, Counter, Light, Picture
from desktop.board.pieces import Piece, with_cargo
from desktop.board.pointer import BoardTool, Pointer
from desktop.board.surface import Surface
from desktop.board.themes import DARK, LIGHT, Theme
from desktop.board.tray import Tray
from maps.topology import Board

if TYPE_CHECKING:
    from desktop.board.keys import MapKeys

MOST_RECTS = 4  # more dirty boxes than this are quicker painted as one


class BoardView(Surface):
    hovered = Signal(object)  # a space's id, or None
    owners_changed = Signal()

    def __init__(self, board: Board, parent: QWidget | None = None) -> None:
        load_fonts()
        super().__init__(board, parent)
        self.tool = BoardTool()
        self.rest_cursor = Qt.CursorShape.ArrowCursor  # over all that can't be picked up
        self.tray: Tray | None = None
        self.hand = Hand(self.viewport())
        self.caption = Caption(self.viewport())
        self._stretch_canvas()
        self._gestures = Gestures(self)
        self._hovered: str | None = None
        self.viewport().setMouseTracking(True)
        self.view_changed.connect(self._follow_camera)
        self.setAccessibleName("Map")
        self.lights: Mapping[str, Light] = {}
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

    def _stretch_canvas(self) -> None:
        self._canvas = Canvas(self.chart, self.camera, self.viewport())
        self._route = Route(self.chart, self.camera, self._canvas, self.viewport())

    # What is shown

    def set_board(self, board: Board) -> None:
        """Follow new values, capitals or sides. Another map is empty until it gets a picture."""
        old = self.chart.board
        if board == old:
            return
        self.close_tray()
        if (board.id, board.spaces.keys(), board.canals) == (old.id, old.spaces.keys(), old.canals):
            self.chart.board = board
            self._canvas.lay_out_afresh()
            return
        self.abandon_drag()
        self.set_hovered(None)
        self._canvas.retire()
        self._unroll(board)
        self._stretch_canvas()
        self.tool = BoardTool()  # the last one's spaces are gone
        self.fit_world()
        self.owners_changed.emit()

    @property
    def picture(self) -> Picture:
        return self._canvas.picture

    def show_picture(self, picture: Picture) -> None:
        conquered = picture.owners != self.picture.owners
        self._canvas.show(picture, self._canvas.picked)
        self._refill_tray()
        if conquered:
            self.owners_changed.emit()

    @property
    def picked(self) -> Mapping[str, int]:
        return self._canvas.picked

    def set_picked(self, picked: Mapping[str, int]) -> None:
        """How many units are picked, by counter key."""
        if picked != self._canvas.picked:
            self._canvas.show(self.picture, dict(picked))
            self._refill_tray()

    def set_theme(self, theme: Theme) -> None:
        self._canvas.set_theme(theme)
        self.view_changed.emit()  # the minimap follows

    def follow_theme(self) -> None:
        """Take up the window's theme and size of text."""
        self.chart.text_scale = theme.scale
        self.set_theme(LIGHT if theme.light else DARK)

    def set_lights(self, lights: Mapping[str, Light]) -> None:
        self.lights = dict(lights)
        self._canvas.set_lights(lights)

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
        return boxes + [(box, 6) for box in self._route.head]

    def set_hovered(self, space: str | None) -> None:
        if space != self._hovered:
            self._hovered = space
            self._canvas.set_hovered(space)
            self.hovered.emit(space)

    def settle(self) -> None:
        """Make the next frame sharp, however long that takes. For screenshots."""
        self._canvas.settle()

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

    # Finding things

    def pointer_at(self, pos: QPointF) -> Pointer:
        pos = QPointF(pos)
        if not QRectF(self.viewport().rect()).contains(pos):
            return Pointer(pos, None)
        if self.tray and self.tray.box.contains(pos):
            return Pointer(pos, self.tray.space, self.tray.counter_at(pos))
        if piece := self._canvas.piece_at(pos):
            return Pointer(pos, piece.space, piece.counter)
        return Pointer(pos, self.spaces.space_at(self.camera.to_board(pos)))

    def point_of(self, space: str) -> QPoint:
        """A point that hits the space and no counter. It is outside the view if the space is."""
        middle = self._in_view(self.chart.regions[space].anchor)
        hidden = None
        for step in range(900):
            # A sunflower's spiral covers the ground evenly.
            angle, radius = step * 2.4, 2.5 * sqrt(step)
            point = (middle + QPointF(cos(angle), sin(angle)) * radius).toPoint()
            pos = QPointF(point)
            piece = self._canvas.piece_at(pos)
            if piece and (piece.counter or isinstance(piece.face, ChipFace)):
                continue
            if self.tray and self.tray.box.contains(pos):
                continue
            if (piece.space if piece else self.spaces.space_at(self.camera.to_board(pos))) == space:
                if self.viewport().rect().contains(point):
                    return point
                hidden = point if hidden is None else hidden
        return middle.toPoint() if hidden is None else hidden

    def point_of_counter(self, key: str) -> QPoint | None:
        """The middle of a counter. One that has overflowed is found by opening its tray."""
        if self.tray and (pos := self.tray.point_of(key)) is not None:
            return pos.toPoint()
        self.close_tray()
        for piece in self._canvas.spread.pieces:
            if piece.counter and piece.counter.key == key:
                return self._box_of(piece).center().toPoint()
        for space, counters in self.picture.counters.items():
            if any(counter.key == key for counter in with_cargo(counters)):
                self._open_tray(space)
                return self.point_of_counter(key) if self.tray else None
        return None

    def counter_box(self, counter: Counter) -> QRectF:
        """Where a counter is drawn, or the chip that stands for it."""
        if self.tray and (middle := self.tray.point_of(counter.key)) is not None:
            return QRectF(middle - QPointF(28, 13), middle + QPointF(28, 13))
        pieces = self._canvas.spread.by_space[counter.space]
        own = [p for p in pieces if p.counter and p.counter.key == counter.key]
        own += [p for p in pieces if isinstance(p.face, ChipFace)]
        return self._box_of(own[0]) if own else self.name_box(counter.space)

    def name_box(self, space: str) -> QRectF:
        """Where a space's name is drawn. One with no name has a box at its middle."""
        for piece in self._canvas.spread.by_space[space]:
            if isinstance(piece.face, NameFace):
                return self._box_of(piece)
        middle = self._in_view(self.chart.regions[space].anchor)
        return QRectF(middle - QPointF(10, 10), middle + QPointF(10, 10))

    def _in_view(self, point: QPointF) -> QPointF:
        return self.camera.to_view(self.chart.near(point, self.camera.centre))

    def _box_of(self, piece: Piece) -> QRectF:
        return piece.box(0, self._canvas.growth).translated(
            self._in_view(QPointF(piece.x, piece.y))
        )

    # The overflow tray

    def offer_tray(self, pos: QPointF) -> None:
        """Open the tray of a chip under the cursor, or close one that the cursor has left."""
        if self.tray and self.tray.holds(pos):
            return
        self.close_tray()
        piece = self._canvas.piece_at(pos)
        if piece and isinstance(piece.face, ChipFace) and self._gestures.grip is Grip.NONE:
            self._open_tray(piece.space, pos)

    def close_tray(self) -> None:
        if self.tray:
            self.viewport().update(self.tray.bounds.toAlignedRect())
            self.tray = None

    def _open_tray(self, space: str, near: QPointF | None = None) -> None:
        self.close_tray()
        canvas, camera = self._canvas, self.camera
        for piece in canvas.spread.by_space[space]:
            if isinstance(piece.face, ChipFace):
                chip = self._box_of(piece)
                if near is not None:
                    middle = camera.to_board(chip.center())
                    chip.moveCenter(camera.to_view(self.chart.near(middle, camera.to_board(near))))
                title, counters = self.chart.board.spaces[space].name, self.picture.counters[space]
                self.tray = Tray(
                    space, title, counters, canvas.picked, chip, camera.size, camera.ratio
                )
                self.viewport().update(self.tray.bounds.toAlignedRect())

    def _refill_tray(self) -> None:
        if self.tray:
            self._open_tray(self.tray.space, self.tray.chip.center())

    # Qt's events

    def _follow_camera(self) -> None:
        self.close_tray()
        self._canvas.camera_moved()
        self._gestures.resend()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.camera.ratio != self.devicePixelRatioF():
            self.follow_screen()
        region = event.region()
        with QPainter(self.viewport()) as painter:
            few = region.rectCount() <= MOST_RECTS
            self._canvas.paint(painter, rects_of(region) if few else [event.rect()])
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for layer in (self._route, self.tray, self.hand, self.caption):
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
