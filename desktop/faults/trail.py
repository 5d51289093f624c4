"""What the player has done in the window since the game or the design last changed."""

from collections import deque
from operator import is_not
from typing import Literal, NamedTuple

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QSinglePointEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QPlainTextEdit, QTextEdit

from desktop.board.view import BoardView
from desktop.window import MainWindow

MOST = 200
Kind = Literal["press", "release", "move", "wheel", "key", "menu"]
_KINDS: dict[QEvent.Type, Kind] = {
    QEvent.Type.MouseButtonPress: "press",
    QEvent.Type.MouseButtonRelease: "release",
    QEvent.Type.MouseMove: "move",
    QEvent.Type.Wheel: "wheel",
    QEvent.Type.KeyPress: "key",
}


class Gesture(NamedTuple):
    kind: Kind
    what: int | str  # a mouse button, the wheel's turn, a key, or a menu's entry
    modifiers: int
    point: tuple[int, int]  # in the window
    camera: tuple[float, float, float]  # the board's centre and scale


def board_of(window: MainWindow) -> BoardView:
    return window.designer.view if window.designer else window.table.view


def switches_of(window: MainWindow) -> list[QAbstractButton]:
    """Those that stay on from one move to the next."""
    return [window.table.history.button, window.table.odds.threats, window.table.odds.what_if]


class Trail(QObject):
    """It holds places and keys, and never what is typed in a text field."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._gestures = deque[Gesture](maxlen=MOST)
        self._scene: tuple[object, ...] = (None, None, None)
        self.switches: tuple[bool, ...] = ()  # as they were before the first gesture
        self.deeds = 0  # gestures ever made, but for moving the mouse
        self._game, self._entries = window.session.game, len(window.session.game.history)
        self.just_played = False  # the game's last change was to add to its history
        window.session.changed.connect(self._follow)
        self.gestures()
        window.windowHandle().installEventFilter(self)
        window.menuBar().hovered.connect(lambda _: self.gestures())
        window.menuBar().triggered.connect(lambda entry: self._add("menu", entry.text()))

    def _follow(self) -> None:
        game = self._window.session.game
        self.just_played = game is self._game and len(game.history) > self._entries
        self._game, self._entries = game, len(game.history)
        self.gestures()

    def gestures(self) -> deque[Gesture]:
        window = self._window
        design = window.designer and window.designer.draft.design
        scene = window.session.game.state, design, window.playing
        if any(map(is_not, scene, self._scene)):
            self._scene = scene
            self._gestures.clear()
            self.switches = tuple(button.isChecked() for button in switches_of(window))
        return self._gestures

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if kind := _KINDS.get(event.type()):
            if isinstance(event, QSinglePointEvent):
                wheel = event.angleDelta().y() if isinstance(event, QWheelEvent) else 0
                at, held = event.position().toPoint(), event.modifiers().value
                self._add(kind, wheel or event.button().value, held, (at.x(), at.y()))
            elif isinstance(event, QKeyEvent) and not self._typing():
                self._add(kind, event.key(), event.modifiers().value)
        return False

    def _typing(self) -> bool:
        return isinstance(self._window.focusWidget(), QLineEdit | QTextEdit | QPlainTextEdit)

    def _add(
        self, kind: Kind, what: int | str, modifiers: int = 0, point: tuple[int, int] = (0, 0)
    ) -> None:
        # A menu's entry is heard of afterwards, and must not outlive a change that it made.
        gestures = self._gestures if kind == "menu" else self.gestures()
        if kind != "move":
            self.deeds += 1
        elif gestures and gestures[-1].kind == "move":
            gestures.pop()
        camera = board_of(self._window).camera
        seen = camera.centre.x(), camera.centre.y(), camera.scale
        gestures.append(Gesture(kind, what, modifiers, point, seen))
