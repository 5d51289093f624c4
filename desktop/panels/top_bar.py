"""Whose turn it is, and how far it has come."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.board.sprites import emblem_pixmap, icon_pixmap
from desktop.controller.session import Session
from desktop.controller.shared_turn import who_acts
from desktop.panels.widgets import CENTRE, Button, rounded, row, write
from rules.engine import turn
from rules.engine.state import PURCHASE, RESEARCH

HEIGHT = 54
BRAND = 172
POWER = 200
FAN = 24  # between the emblems of powers that share a turn


def _fitted(names: list[str], now: int, metrics: QFontMetrics, room: float) -> list[str]:
    """The phases that are over lose their names first, and then the farthest to come."""
    names = list(names)
    for index in (*range(now), *range(len(names) - 1, now, -1)):
        if sum(metrics.horizontalAdvance(name) + 52 for name in names) > room:
            names[index] = ""
    return names


class TopBar(QWidget):
    def __init__(self, session: Session, buttons: list[Button]) -> None:
        super().__init__()
        self._session, self._first = session, buttons[0]
        self.setFixedHeight(HEIGHT)
        self.setLayout(row(None, *buttons, 10, gap=2))
        session.shown_changed.connect(self._refresh)

    def _refresh(self) -> None:
        acting, when = who_acts(self._session.shown)
        self.setAccessibleName(f"{when}: {self._session.who(acting)}")
        self.update()

    def _stages(self) -> tuple[list[str], int]:
        """The phases' names, with research and purchase as one, and the place of the current."""
        pos = self._session.shown
        names = turn.stages(pos)
        now = pos.state.phase
        if PURCHASE in names and RESEARCH in names:
            del names[RESEARCH]
            names[PURCHASE], now = "Research & purchase", PURCHASE if now == RESEARCH else now
        stages = list(names.values())
        return stages, len(stages) if pos.state.victory else list(names).index(now)

    def paintEvent(self, event: QPaintEvent) -> None:
        pos, ratio = self._session.shown, self.devicePixelRatioF()
        left = theme.px(BRAND) if self.width() >= 1500 else 0
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.BAR))
            painter.fillRect(0, HEIGHT - 1, self.width(), 1, QColor(theme.LINE))
            if left:
                brand = theme.font(20, 700, 3)
                write(painter, QRectF(20, 0, left, HEIGHT - 2), "BRIDGEHEAD", brand, theme.TEXT)
                painter.fillRect(left, 13, 1, HEIGHT - 26, QColor(theme.LINE))
            acting, when = who_acts(self._session.shown)
            leaders = tuple(p for p in acting if pos.board.powers[p].plays_with not in acting)
            for place, power in reversed(list(enumerate(leaders))):
                painter.drawPixmap(left + 14 + FAN * place, 9, emblem_pixmap(power, 36, ratio))
            left += FAN * (len(leaders) - 1)
            powers = turn.turn_name(pos, leaders)
            side = (p for p in pos.allies(acting[0]) if not pos.board.powers[p].plays_with)
            if leaders[1:] and set(side) <= set(leaders):
                powers = pos.side(acting[0]).title()
            if len({pos.side(power) for power in acting}) > 1:
                powers = "Both sides"
            players = self._session.players_of(acting)
            detail = " · ".join([when, *(["looking back"] if self._session.past else players)])
            colour = theme.GOLD if self._session.past else theme.MUTED
            line = QRectF(left + 58, 6, theme.px(POWER) - 62, 23)
            write(painter, line, powers, theme.font(19, 600), theme.TEXT)
            write(painter, line.translated(0, 19), detail, theme.font(14), colour)
            self._paint_stages(painter, left + theme.px(POWER), self._first.x() - 16)

    def _paint_stages(self, painter: QPainter, left: float, right: float) -> None:
        names, now = self._stages()
        metrics = QFontMetrics(font := theme.font(16, 500))
        names = _fitted(names, now, metrics, right - left)
        widths = [metrics.horizontalAdvance(name) + 50 if name else 36 for name in names]
        gap = min((right - left - sum(widths)) / max(len(names) - 1, 1), 34)
        x, middle = (left + right - sum(widths) - gap * (len(names) - 1)) / 2, HEIGHT / 2
        for index, (name, width) in enumerate(zip(names, widths, strict=True)):
            disc = QRectF(x + 7, middle - 11, 22, 22)
            if index == now:
                rounded(painter, QRectF(x, middle - 17, width, 34), 17, theme.GLOW, theme.GOLD)
                rounded(painter, disc, 11, theme.GOLD)
                write(painter, disc, str(index + 1), theme.font(14, 700), theme.INK, CENTRE)
            elif index < now:
                rounded(painter, disc, 11, theme.LINE)
                tick = icon_pixmap("check", theme.TEXT, 12, self.devicePixelRatioF())
                painter.drawPixmap(disc.topLeft() + QPointF(5, 5), tick)
            else:
                rounded(painter, disc, 11, theme.BAR, theme.FAINT)
                write(painter, disc, str(index + 1), theme.font(13, 500), theme.MUTED, CENTRE)
            colour = theme.GOLD if index == now else theme.MUTED
            write(painter, QRectF(x + 36, 0, width, HEIGHT - 2), name, font, colour)
            if index and gap > 14:
                painter.fillRect(QRectF(x - gap + 2, middle, gap - 6, 1), QColor(theme.FAINT))
            x += width + gap
