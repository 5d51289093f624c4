"""The guided first turn: a card over the map, and a ring around what to use next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, QTimer
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.help.lessons import EDITION, HOME, MAIN, STEPS, TARGET, Lesson, lesson
from desktop.panels.focus import announce, stops
from desktop.panels.ring import Ring
from desktop.panels.widgets import Button, Frame, column, heading, label, row
from rules.files.sources import open_source

if TYPE_CHECKING:
    from desktop.window import MainWindow

WIDTH = 340
LOOK_EVERY = 150  # milliseconds: what it points at moves with the map, the panel and the window
POINTER = "#4DE1FF"  # a colour that nothing else on the table has
FAREWELL = (
    "That was a whole turn, and every power plays its own in the same way. Play on, or start a "
    "new game from the File menu. The rules are in the Help menu."
)


class Guide(Frame):
    def __init__(self, window: MainWindow) -> None:
        super().__init__("guide", "Guide")
        self._window, self._table, self._game = window, window.table, window.session.game
        self._turn = self._now()
        self.lesson = Lesson(-1, "")
        self._step, self._text = heading("", theme.GOLD), label("", 16)
        self._leave = Button("Leave the guide", self.leave, "quiet")
        layout = column(self._step, self._text, row(None, self._leave), gap=4)
        layout.setContentsMargins(14, 12, 10, 6)
        self.setLayout(layout)
        self.setParent(self._table.view)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.ring = Ring(window, POINTER)
        self._timer = QTimer(self, interval=LOOK_EVERY)
        self._timer.timeout.connect(self.follow)
        self._timer.start()
        self.follow()

    def _now(self) -> object:
        state = self._game.position.state
        return state.round, state.turn

    def leave(self) -> None:
        """The game goes on."""
        self._timer.stop()
        if self._leave.hasFocus():
            self._table.view.setFocus()
        for part in (self, self.ring):
            part.hide()
            part.deleteLater()

    def follow(self) -> None:
        window, table = self._window, self._table
        if window.session.game is not self._game:
            self.leave()
            return
        over = self._now() != self._turn
        now = Lesson(len(STEPS), FAREWELL) if over else lesson(table)
        if now != self.lesson:
            self._teach(now)
        self.setVisible(table.side.isVisible())
        self.setFixedWidth(theme.px(WIDTH))
        self.setFixedHeight(self.heightForWidth(self.width()))
        box = self._target() if self.isVisible() and not window.sheets.open else None
        corner = QPoint(12, 12)
        here = QRectF(table.view.mapTo(window, corner), self.size()).adjusted(-30, -30, 30, 30)
        if box and here.intersects(box):
            corner.setX(table.view.width() - self.width() - 12)
        if toast := table.toasts.box:  # a newcomer's mistake must not hide what to do instead
            corner.setY(toast.bottom() + 8)
        self.move(corner)
        if box:
            self.ring.around(box)
        else:
            self.ring.hide()

    def _teach(self, now: Lesson) -> None:
        self.lesson, last = now, now.step == len(STEPS)
        title = "Well played" if last else f"{now.step + 1} of {len(STEPS)} · {STEPS[now.step]}"
        self._step.setText(title.upper())
        self._text.setText(now.text)
        self._leave.setText("Close the guide" if last else "Leave the guide")
        self._leave.setAccessibleName(self._leave.text())
        if now.counter:
            self._table.view.reveal([now.counter.space])
        announce(self, now.text)

    def _target(self) -> QRectF | None:
        now, view, side = self.lesson, self._table.view, self._table.side
        if now.control:
            named = (w for w in stops(side) if w.accessibleName().startswith(now.control))
            control = side.primary if now.control == MAIN else next(named, side.primary)
            seen = control.visibleRegion().boundingRect() if control else None
            return self._in_window(control, QRectF(seen)) if control and seen else None
        if now.counter:
            box = view.counter_box(now.counter)
        elif now.space:
            box = view.name_box(now.space)
        else:
            return None
        return self._in_window(view, box) if QRectF(view.rect()).contains(box) else None

    def _in_window(self, widget: QWidget, box: QRectF) -> QRectF:
        return box.translated(widget.mapTo(self._window, QPointF()))


def begin_guide(window: MainWindow) -> None:
    """A game that was open is kept by its autosave."""
    game = open_source(EDITION)
    window.play(game)
    if window.session.game is game:
        window.table.view.set_hovered(None)
        window.table.view.zoom_to([HOME, TARGET, "russia", "germany"])
        Guide(window)
