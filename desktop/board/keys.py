"""The keyboard's focus on the map. It speaks to the board's tool just as the mouse does."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from math import hypot
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent

from desktop.board.finder import Finder
from desktop.board.picture import Counter
from desktop.board.pieces import with_cargo
from desktop.board.pointer import Pointer
from desktop.panels.focus import announce
from desktop.panels.ring import Ring

if TYPE_CHECKING:
    from desktop.board.view import BoardView

Key, Held, Button = Qt.Key, Qt.KeyboardModifier, Qt.MouseButton
ENTER = (Key.Key_Return, Key.Key_Enter)
_WAYS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (-1, 0),
    Key.Key_Right: (1, 0),
    Key.Key_Up: (0, -1),
    Key.Key_Down: (0, 1),
}
_TURNS: dict[int, int] = {Key.Key_Plus: 1, Key.Key_Equal: 1, Key.Key_Minus: -1}
_LIGHTS = {"move": "Can be chosen", "attack": "Can be attacked", "place": "Can take the units"}
ASIDE = 2  # how much more a step to the side counts than one ahead
NEIGHBOUR = 0.6  # a bordering space seems this much nearer


class MapKeys:
    """It sleeps until Enter, Tab or one of its letters wakes it, and again when the mouse moves."""

    def __init__(self, view: "BoardView") -> None:
        self._view = view
        self.space: str | None = None
        self._stack: str | None = None  # a counter's key
        self.awake = False
        self.point = QPoint()
        self._ring = Ring(view)
        view.view_changed.connect(self.point_again)

    @property
    def counter(self) -> Counter | None:
        return next((each for each in self._stacks() if each.key == self._stack), None)

    def _stacks(self) -> list[Counter]:
        """Those that can move come first."""
        counters = with_cargo(self._view.picture.counters.get(self.space or "", ()))
        return sorted(counters, key=lambda counter: not counter.ready)

    def wake(self) -> None:
        view = self._view
        if self.space in view.chart.board.spaces and self.space:
            self.go(self.space)
        else:
            self.go(min(self._wanted(), key=lambda s: self._from(view.camera.centre, s)[2]))

    def sleep(self) -> None:
        self.awake = False
        self._ring.hide()

    def go(self, space: str) -> None:
        view = self._view
        self.space, self.awake, self._stack = space, False, None
        if not view.lights:  # nothing is in hand, so the player is looking for something to pick
            self._stack = next((each.key for each in self._stacks() if each.ready), None)
        view.let_go_of_mouse()
        view.reveal([space], animate=False)
        self.awake = True
        self._tell()

    def key(self, event: QKeyEvent) -> bool:
        key, held = event.key(), event.modifiers() & ~Held.KeypadModifier
        if held & ~Held.ShiftModifier:
            return False
        step = -1 if held else 1
        if self.space not in self._view.chart.board.spaces:
            self.sleep()
        if key in (Key.Key_F, Key.Key_Slash):
            Finder(self._view, self.go)
        elif key == Key.Key_N:
            self.next_space(step)
        elif not self.awake:
            if key not in (*ENTER, Key.Key_U):
                return False
            self.wake()
        elif key in _WAYS and not held:
            self.go(self.toward(self.space or "", *_WAYS[key]))
        else:
            return self._act(key, step, held)
        return True

    def _act(self, key: int, step: int, held: Qt.KeyboardModifier) -> bool:
        tool, at = self._view.tool, self._pointer()
        left = replace(at, button=Button.LeftButton, modifiers=held)
        right = partial(tool.click, replace(at, button=Button.RightButton))
        deeds: dict[int, Callable[[], object]] = {
            Key.Key_U: partial(self._next_stack, step),
            Key.Key_A: partial(tool.double_click, left),
            Key.Key_R: right,
            Key.Key_Menu: right,
            Key.Key_Space: lambda: None if tool.key(key) else tool.click(left),
            Key.Key_Escape: tool.cancel,
        }
        deeds |= dict.fromkeys(ENTER, partial(tool.click, left))
        if key in deeds:
            deeds[key]()
        elif not (key in _TURNS and tool.wheel(at, _TURNS[key])):
            return False
        if not self.counter:
            self._stack = None
        if self._view.hasFocus():  # rather than a menu or a card that the deed brought up
            self._tell()
        return key != Key.Key_Escape  # the window may have a use for it too

    def _from(self, point: QPointF, space: str) -> tuple[float, float, float]:
        chart = self._view.chart
        away = chart.near(chart.regions[space].anchor, point) - point
        return away.x(), away.y(), hypot(away.x(), away.y())

    def toward(self, origin: str, across: int, down: int) -> str:
        """The nearest space in a direction."""
        chart = self._view.chart
        point, costs = chart.regions[origin].anchor, {}
        for space in chart.board.spaces:
            x, y, _ = self._from(point, space)
            ahead, aside = x * across + y * down, abs(x * down + y * across)
            if ahead > aside / 2:
                near = space in chart.board.spaces[origin].borders
                costs[space] = (ahead + ASIDE * aside) * (NEIGHBOUR if near else 1)
        return min(costs, key=costs.__getitem__, default=origin)

    def _wanted(self) -> list[str]:
        """The lit spaces, or else those with units to move, or else all: from west to east."""
        view = self._view
        counters = view.picture.counters
        lit = [space for space, light in view.lights.items() if light != "focus"]
        ready = [s for s in counters if any(each.ready for each in with_cargo(counters[s]))]
        marked = [mark.space for mark in view.picture.marks]
        spaces = set(lit or ready or marked or view.chart.board.spaces)
        return sorted(spaces, key=lambda space: (view.chart.regions[space].anchor.x(), space))

    def next_space(self, step: int = 1) -> None:
        spaces, view = self._wanted(), self._view
        if self.awake and self.space in spaces:
            self.go(spaces[(spaces.index(self.space) + step) % len(spaces)])
            return
        here = view.chart.regions.get(self.space or "")
        point = here.anchor if here else view.camera.centre
        self.go(min(spaces, key=lambda space: self._from(point, space)[2]))

    def _next_stack(self, step: int) -> None:
        """After the last comes the space itself."""
        keys = [None, *(counter.key for counter in self._stacks())]
        place = keys.index(self._stack) if self._stack in keys else 0
        self._stack = keys[(place + step) % len(keys)]

    def _pointer(self) -> Pointer:
        view, counter = self._view, self.counter
        point = view.point_of_counter(counter.key) if counter else None
        if point is None:
            view.close_tray()
            point = view.point_of(self.space or "")
        return Pointer(QPointF(point), self.space, counter)

    def point_again(self) -> None:
        view = self._view
        if self.awake and self.space in view.chart.board.spaces:
            at = self._pointer()
            self.point = at.pos.toPoint()
            view.set_hovered(at.space)
            view.tool.hover(at)
            self._ring.around(
                view.counter_box(at.counter) if at.counter else view.name_box(at.space or "")
            )

    def _tell(self) -> None:
        self.point_again()
        self._view.setAccessibleDescription(text := self._words())
        announce(self._view, text)

    def _words(self) -> str:
        view, space = self._view, self.space or ""
        board = view.chart.board

        def stack(counter: Counter) -> str:
            return f"{counter.count} {board.powers[counter.power].adjective} {counter.name}"

        parts = [board.spaces[space].name]
        if owner := view.picture.owners.get(space):
            parts.append(f"Held by {board.powers[owner].name}")
        parts.append(_LIGHTS.get(view.lights.get(space, ""), ""))
        if counter := self.counter:
            picked = view.picked.get(counter.key)
            parts.append(f"On {stack(counter)}" + (f", {picked} picked" if picked else ""))
        parts += [view.caption.text, ", ".join(map(stack, self._stacks()))]
        return ". ".join(line.rstrip(".") for part in parts for line in part.splitlines())
