"""Turns mouse, wheel and key events into pans, zooms and calls on the board's tool."""

from dataclasses import replace
from enum import Enum, auto
from time import perf_counter
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QInputDevice, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from desktop.board.pointer import Pointer

if TYPE_CHECKING:
    from desktop.board.view import BoardView

NOTCH = 120  # a wheel's angle for one step
ZOOM_STEP = 1.2
EDGE = 28  # how near the view's edge a drag scrolls
EDGE_SPEED = 900  # pixels a second, at the very edge
EDGE_DELAY = 0.18  # seconds: a drag that only passes through the edge does not scroll

Button = Qt.MouseButton
_PAN_KEYS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_ZOOM_KEYS: dict[int, int] = {Qt.Key.Key_Plus: 2, Qt.Key.Key_Equal: 2, Qt.Key.Key_Minus: -2}


class Grip(Enum):
    """What the held button is doing."""

    NONE = auto()
    PRESSED = auto()
    PANNING = auto()
    DRAGGING = auto()
    CANCELLED = auto()


class Gestures:
    def __init__(self, view: "BoardView") -> None:
        self._view = view
        self.grip = Grip.NONE
        self.pos: QPointF | None = None  # the cursor, while it is over the view or dragging
        self._press = Pointer(QPointF(), None)
        self._second = False
        self._modifiers = Qt.KeyboardModifier.NoModifier
        self._angle = 0  # turned since the last whole step
        self._ticked = self._inland = 0.0
        self.edge_timer = QTimer(view, interval=16)
        self.edge_timer.timeout.connect(self._scroll_at_edge)

    def _pointer(self, pos: QPointF, button: Button = Button.NoButton) -> Pointer:
        return replace(self._view.pointer_at(pos), button=button, modifiers=self._modifiers)

    def press(self, event: QMouseEvent, second: bool) -> None:
        self._modifiers = event.modifiers()
        at = self._pointer(event.position(), event.button())
        if self.grip is not Grip.NONE and event.button() == self._press.button:
            self.abandon()  # its release went to another window
            self.grip = Grip.NONE
        if self.grip is Grip.NONE:
            self.grip, self._press, self._second, self.pos = Grip.PRESSED, at, second, at.pos
            self._view.tool.expect(at)
        elif self.grip is Grip.DRAGGING and event.button() == Button.RightButton:
            self._view.tool.aside(at)

    def move(self, event: QMouseEvent) -> None:
        view, pos, self._modifiers = self._view, event.position(), event.modifiers()
        last, self.pos = self.pos, pos
        if self.grip is Grip.PRESSED:
            if (pos - self._press.pos).manhattanLength() < QApplication.startDragDistance():
                return
            last = self._press.pos
            taken = self._press.button == Button.LeftButton and view.tool.start_drag(self._press)
            self.grip = Grip.DRAGGING if taken else Grip.PANNING
            view.close_tray()
            if not taken or view.rest_cursor == Qt.CursorShape.ArrowCursor:
                view.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            if taken:
                self.set_edge_scrolling(True)
        if self.grip is Grip.PANNING and last is not None:
            view.pan_by(last - pos)
        else:
            view.offer_tray(pos, may_open=self.grip is Grip.NONE)
            self.resend()

    def resend(self) -> None:
        """Tell the tool what is under the cursor now."""
        view = self._view
        if self.pos is None or self.grip in (Grip.PANNING, Grip.PRESSED):
            return
        dragging = self.grip is Grip.DRAGGING
        at = self._pointer(self.pos, Button.LeftButton if dragging else Button.NoButton)
        view.set_hovered(at.space)
        if dragging:
            view.tool.drag(at)
        elif not self.edge_timer.isActive():
            movable = at.counter is not None and at.counter.ready > 0
            shape = Qt.CursorShape.OpenHandCursor if movable else view.rest_cursor
            if view.viewport().cursor().shape() != shape:
                view.viewport().setCursor(shape)
            view.tool.hover(at)

    def release(self, event: QMouseEvent) -> None:
        if self.grip is Grip.NONE or event.button() != self._press.button:
            return
        view, grip, self._modifiers = self._view, self.grip, event.modifiers()
        self.grip = Grip.NONE
        view.viewport().unsetCursor()
        if grip is Grip.DRAGGING:
            self.set_edge_scrolling(False)
            view.tool.drop(self._pointer(event.position(), event.button()))
        elif grip is Grip.PRESSED:
            at = self._pointer(self._press.pos, event.button())
            view.offer_tray(at.pos)
            (view.tool.double_click if self._second else view.tool.click)(at)

    def abandon(self) -> None:
        """End the tool's drag without a drop."""
        if self.grip is Grip.DRAGGING:
            self.grip = Grip.CANCELLED
            self.set_edge_scrolling(False)
            self._view.viewport().unsetCursor()
            self._view.tool.cancel()

    def leave(self) -> None:
        if self.grip is Grip.NONE and not self.edge_timer.isActive():
            self.pos = None
            self._view.close_tray()
            self._view.set_hovered(None)
            self._view.tool.hover(Pointer(QPointF(-1, -1), None))

    def wheel(self, event: QWheelEvent) -> None:
        view, pos, self._modifiers = self._view, event.position(), event.modifiers()
        self.pos = pos
        angle = event.angleDelta()
        if self._modifiers & Qt.KeyboardModifier.ControlModifier:
            view.zoom_at(pos, ZOOM_STEP ** (angle.y() / NOTCH))
        elif _from_trackpad(event) or not angle.y():
            pixels = event.pixelDelta()
            view.pan_by(-(angle.toPointF() / 2 if pixels.isNull() else pixels.toPointF()))
        else:
            # Fine wheels turn by parts of a step. Tools count whole ones.
            self._angle += angle.y()
            if steps := int(self._angle / NOTCH):
                self._angle -= steps * NOTCH
                if not view.tool.wheel(self._pointer(pos), steps):
                    view.zoom_at(pos, ZOOM_STEP**steps)

    def key(self, event: QKeyEvent) -> bool:
        view, key = self._view, event.key()
        if key == Qt.Key.Key_Escape:
            view.close_tray()
            if self.grip is Grip.DRAGGING:
                self.abandon()
            else:
                view.tool.cancel()
        elif view.tool.key(key):
            pass
        elif key in _PAN_KEYS:
            view.pan_by(QPointF(*_PAN_KEYS[key]) * 80)
        elif key in _ZOOM_KEYS:
            view.zoom_by(ZOOM_STEP ** _ZOOM_KEYS[key])
        else:
            return False
        return True

    def set_edge_scrolling(self, on: bool) -> None:
        if not on:
            self.edge_timer.stop()
        elif not self.edge_timer.isActive():
            self._ticked = self._inland = perf_counter()
            self.edge_timer.start()

    def _scroll_at_edge(self) -> None:
        now = perf_counter()
        seconds, self._ticked = min(now - self._ticked, 0.05), now
        size, push = self._view.viewport().size(), QPointF()
        # Well outside the view, as over a side panel, a drag does not scroll.
        slack = EDGE if self.grip is Grip.DRAGGING else 0
        near = self._view.viewport().rect().adjusted(-slack, -slack, slack, slack)
        if self.pos is not None and near.contains(self.pos.toPoint()):
            push = QPointF(_push(self.pos.x(), size.width()), _push(self.pos.y(), size.height()))
        if push.isNull():
            self._inland = now
        elif now - self._inland > EDGE_DELAY:
            self._view.pan_by(push * EDGE_SPEED * seconds)


def _push(at: float, length: int) -> float:
    """From -1 at one edge to 1 at the other, and 0 between the margins."""
    return max(min((at - length + EDGE) / EDGE, 1), 0) - max(min((EDGE - at) / EDGE, 1), 0)


def _from_trackpad(event: QWheelEvent) -> bool:
    if event.phase() != Qt.ScrollPhase.NoScrollPhase:
        return True
    # X11 reports no phases, and some systems call every wheel a touchpad: a notch gives it away.
    touchpad = event.deviceType() == QInputDevice.DeviceType.TouchPad
    return touchpad and event.angleDelta().y() % NOTCH != 0
