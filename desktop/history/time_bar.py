"""The bar over the board: which moment is shown, the playback buttons and the scrubber."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QMenu, QSlider, QWidget

from assets import palette
from desktop import theme
from desktop.board.sprites import icon_pixmap
from desktop.controller.pace import offer_paces
from desktop.controller.session import Session
from desktop.history.viewer import Viewer
from desktop.panels.widgets import Button, pixel_ratio, rounded, row, write
from rules.engine.turn import turn_name

HEIGHT, STATUS = 50, 210
END = 9  # room for the handle
TRACK = 12  # its top


class Scrubber(QSlider):
    def __init__(self, viewer: Viewer) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._viewer = viewer
        self._track = QPixmap()
        self.setAccessibleName("Moment of the game")
        self.setFixedHeight(HEIGHT - 6)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.actionTriggered.connect(lambda: viewer.seek(self.sliderPosition()))

    def reset(self) -> None:
        timeline = self._viewer.timeline
        self.setMaximum(len(timeline))
        self.setPageStep(max(len(timeline) // len(timeline.turns), 1))
        self._track = QPixmap()

    def x_of(self, moment: int) -> float:
        share = moment / self.maximum() if self.maximum() else 1
        return END + (self.width() - 2 * END) * share

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            share = (event.position().x() - END) / (self.width() - 2 * END)
            moment = min(max(round(share * self.maximum()), 0), self.maximum())
            if moment != self._viewer.moment or self._viewer.playing:
                self._viewer.seek(moment)

    def _draw_track(self) -> None:
        """Turns in their powers' colours, over the numbers of the rounds."""
        timeline, ratio = self._viewer.timeline, self.devicePixelRatioF()
        self._track = QPixmap(self.size() * ratio)
        self._track.setDevicePixelRatio(ratio)
        self._track.fill(Qt.GlobalColor.transparent)
        with QPainter(self._track) as painter:
            painter.fillRect(QRectF(END, TRACK, self.width() - 2 * END, 8), QColor(theme.LINE))
            for turn in timeline.turns:
                left, right = self.x_of(turn.start), self.x_of(turn.end)
                colour = QColor(palette.colours(turn.powers[0]).land)
                painter.fillRect(QRectF(left, TRACK, right - left, 8), colour)
            free = 0.0
            for number, turns in timeline.rounds.items():
                if free <= (x := self.x_of(turns[0].start)) < self.width() - END - 8:
                    painter.fillRect(QRectF(x, TRACK + 8, 1, 15), QColor(theme.MUTED))
                    room = QRectF(x + 3, TRACK + 11, 40, 16)
                    free = x + write(painter, room, str(number), theme.font(12), theme.MUTED) + 12

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._track.size() != self.size() * self.devicePixelRatioF():
            self._draw_track()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._track)
            handle = QRectF(self.x_of(self.value()) - 6, TRACK - 8, 12, 24)
            rounded(painter, handle, 5, theme.GOLD, theme.TEXT if self.hasFocus() else theme.INK)


class TimeBar(QWidget):
    def __init__(self, session: Session, viewer: Viewer) -> None:
        super().__init__()
        self._session, self._viewer = session, viewer
        self.scrubber = Scrubber(viewer)
        back = Button("", partial(viewer.step, -1), "", "step-back", repeats=True)
        on = Button("", partial(viewer.step, 1), "", "step-on", repeats=True)
        for button, name in ((back, "One step back"), (on, "One step on")):
            button.setAccessibleName(name)
            button.setToolTip(name)
            button.setAutoRepeat(True)
        self._play = Button("Play", viewer.toggle, "gold", "play", repeats=True)
        self._play.setFixedWidth(theme.px(78))
        paces = QMenu(self)
        offer_paces(paces)
        speed = Button("Speed", lambda: paces.popup(speed.mapToGlobal(speed.rect().bottomLeft())))
        speed.setToolTip("How fast moves are animated")
        self.setLayout(
            row(theme.px(STATUS), back, self._play, on, self.scrubber, speed, 8, gap=6, grow=4)
        )
        self.setFixedHeight(HEIGHT)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._status = ("", "")
        viewer.moved.connect(self.refresh)
        session.shown_changed.connect(self.refresh)

    def refresh(self) -> None:
        viewer, pos = self._viewer, self._session.shown
        self.scrubber.setValue(viewer.moment)
        if (name := "Pause" if viewer.playing else "Play") != self._play.accessibleName():
            self._play.setText(f" {name}")
            self._play.setAccessibleName(name)
            self._play.setIcon(QIcon(icon_pixmap(name.lower(), theme.GOLD, 16, pixel_ratio())))
        title = "Looking back · read-only" if self._session.past else "The present"
        status = title, f"Round {pos.state.round} · {turn_name(pos, pos.state.turn)}"
        if status != self._status:
            self.update(
                0, 0, theme.px(STATUS) if title == self._status[0] else self.width(), HEIGHT
            )
            self._status = status
            self.setAccessibleName(": ".join(status))

    def paintEvent(self, event: QPaintEvent) -> None:
        past, (title, when) = self._session.past, self._status
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.GLOW if past else theme.PANEL))
            edge = QColor(theme.GOLD if past else theme.LINE)
            painter.fillRect(0, HEIGHT - 2, self.width(), 2, edge)
            line, colour = (
                QRectF(14, 5, theme.px(STATUS) - 16, 18),
                theme.GOLD if past else theme.MUTED,
            )
            write(painter, line, title.upper(), theme.font(12, 700, 1.2), colour)
            write(painter, line.translated(QPointF(0, 18)), when, theme.font(16, 500), theme.TEXT)
