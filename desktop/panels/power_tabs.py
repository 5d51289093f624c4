"""The powers of a shared turn: whose cash or units are in hand, and who has yet to act."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from desktop import theme
from desktop.board.sprites import emblem_pixmap
from desktop.controller.session import Session
from desktop.controller.shared_turn import Progress, progress
from desktop.panels.widgets import CENTRE, Button, Part, rounded, row, write

EMBLEM = 24


class PowerTab(Button):
    def __init__(self, power: str, stage: Progress, pressed: Callable[[], object]) -> None:
        super().__init__("", pressed, "segment")
        self._power, self._stage = power, stage
        self.setCheckable(True)
        self.setMinimumWidth(1)
        self.setFixedHeight(EMBLEM + 10 + theme.px(17))

    def nextCheckState(self) -> None:
        """The page says which tab is lit; a click does not."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            corner = QPointF((self.width() - EMBLEM) / 2, 6)
            painter.drawPixmap(corner, emblem_pixmap(self._power, EMBLEM, self.devicePixelRatioF()))
            if self._stage.due:
                rounded(painter, QRectF(self.width() - 13, 5, 8, 8), 4, theme.GOLD)
            line = QRectF(1, EMBLEM + 7, self.width() - 2, theme.px(17))
            colour = theme.GOLD if self.isChecked() else theme.MUTED
            write(painter, line, self._stage.text, theme.font(13, 600), colour, CENTRE)


def power_tabs(session: Session, lit: str | None, pressed: Callable[[str], object]) -> list[Part]:
    tabs = []
    for power, stage in progress(session.game).items():
        tabs.append(tab := PowerTab(power, stage, partial(pressed, power)))
        tab.setChecked(power == lit)
        tab.setAccessibleName(f"{session.who([power])} {stage.detail}")
        tab.setToolTip(f"{session.pos.power_name(power)} {stage.detail}")
    return [row(*tabs, gap=4)] if tabs else []
