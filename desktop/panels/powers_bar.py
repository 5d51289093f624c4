"""Each power's income and cash, the race to an economic victory, and the minimap."""

from html import escape
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFontMetrics,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QToolTip, QWidget

from assets import palette
from desktop import theme
from desktop.board.sprites import emblem_pixmap, icon_pixmap
from desktop.controller.session import Session
from desktop.controller.shared_turn import who_acts
from desktop.controller.signs import holdings
from desktop.panels.focus import announce
from desktop.panels.income import income_lines
from desktop.panels.widgets import CENTRE, ENTER, RIGHT, rounded, row, write
from rules.engine import turn
from rules.engine.accounts import account
from rules.engine.hooks import Gauge
from rules.engine.position import Position, remembered
from rules.mechanisms.interludes import cash_aside

FULL_BAR = 60  # the least income that fills a power's bar
BADGE = 48  # the least width for a power that has no cash of its own
WIDE = 190  # narrower cells are set in their compact form
NARROW = 96  # and these, on a board with many powers, with no words
OVERHANG = 9  # how far a cell's words may reach beyond it
GAUGE = 116  # the least width for a gauge


def _tip(lines: list[str]) -> str:
    return f"<nobr>{'<br>'.join(map(escape, lines))}</nobr>"


@remembered
def _income(pos: Position, power: str) -> int:
    """Without its capital, what its land is worth."""
    return account(pos, power).income if pos.has_capital(power) else pos.production(power)


def _cash(pos: Position, power: str) -> str:
    """As in "40+12", while it spends an advance."""
    aside = cash_aside(pos, power)
    return (f"{aside}{pos.cash(power):+}" if aside else str(pos.cash(power))).replace("-", "−")


class Figures(NamedTuple):
    """All that a position says in a power's cell."""

    acting: bool
    income: int
    full: int  # the income that would fill its bar
    cash: str
    has_capital: bool
    technologies: int


@remembered
def _figures(pos: Position, power: str) -> Figures:
    acting, _ = who_acts(pos)
    return Figures(
        power in acting and len(set(map(pos.side, acting))) == 1,
        _income(pos, power),
        max(FULL_BAR, *(_income(pos, other) for other in pos.board.powers)),
        _cash(pos, power),
        pos.has_capital(power),
        len(pos.state.technologies.get(power, ())),
    )


class PowersBar(QWidget):
    clicked = Signal(str)  # a power
    gauge_clicked = Signal(object)  # one that has a track to show

    def __init__(self, session: Session, minimap: QWidget) -> None:
        super().__init__()
        self._session, self._minimap = session, minimap
        self.setLayout(row(None, minimap, 8))
        self.set_roomy(False)
        self._place = 0  # of the power that has the keyboard
        self.setAccessibleName("Powers")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._painted: dict[int, object] = {}  # what each cell shows
        session.shown_changed.connect(self._refresh)

    def _refresh(self) -> None:
        """Most actions change one cell, or none."""
        pos, cells = self._session.shown, self._cells()
        before, self._painted = self._painted, {}
        for index, (cell, shown) in enumerate(cells):
            figures = _figures(pos, shown) if isinstance(shown, str) else None
            self._painted[index] = pos.board, len(cells), cell, shown, figures
            if self._painted[index] != before.get(index):
                self.update(cell.toAlignedRect().adjusted(-OVERHANG, -1, OVERHANG, 0))

    def set_roomy(self, roomy: bool) -> None:
        self.setFixedHeight(88 if roomy else 72)
        height = self.height() - 10
        self._minimap.setFixedSize(round(height * 1.76), height)

    def _cells(self) -> list[tuple[QRectF, str | Gauge]]:
        pos = self._session.shown
        shown: list[str | Gauge] = [*pos.board.powers, *turn.gauges(pos)]
        name_width = QFontMetrics(theme.font(13, 500)).horizontalAdvance
        fixed: dict[int, float] = {
            index: max(BADGE, name_width(power.name) + 12)
            for index, power in enumerate(pos.board.powers.values())
            if power.plays_with
        }
        room = self._minimap.x() - 4
        if (room - sum(fixed.values())) / (len(shown) - len(fixed)) < WIDE:
            title_width = QFontMetrics(theme.font(14)).horizontalAdvance
            for index, gauge in enumerate(shown):
                if isinstance(gauge, Gauge):
                    fixed[index] = max(theme.px(GAUGE), title_width(gauge.title) + 14)
        share = (room - sum(fixed.values())) / (len(shown) - len(fixed))
        cells, left = [], 0.0
        for index, each in enumerate(shown):
            cells.append((QRectF(left, 1, fixed.get(index, share), self.height() - 1), each))
            left += fixed.get(index, share)
        return cells

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._minimap.geometry().contains(event.rect()):
            return
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.BAR))
            painter.fillRect(0, 0, self.width(), 1, QColor(theme.LINE))
            pos, dirty = self._session.shown, event.rect().adjusted(-OVERHANG, 0, OVERHANG, 0)
            for cell, shown in self._cells():
                if not cell.intersects(dirty):
                    continue
                if isinstance(shown, str) and _figures(pos, shown).acting:
                    painter.fillRect(cell, QColor(theme.CARD))
                    painter.fillRect(QRectF(cell.x(), 0, cell.width(), 2), QColor(theme.GOLD))
                if self.hasFocus() and shown == self._focused():
                    rounded(painter, cell.adjusted(2, 2, -2, -2), 6, theme.GLOW, theme.TEXT)
                margin = 18 if cell.width() > 200 else 9
                area = QRectF(
                    cell.x() + margin, cell.center().y() - 28, cell.width() - 2 * margin, 56
                )
                if isinstance(shown, Gauge):
                    self._paint_gauge(painter, area, shown)
                elif pos.board.powers[shown].plays_with:
                    self._paint_badge(painter, cell, shown)
                elif pos.board.own and cell.width() < theme.px(NARROW):
                    self._paint_narrow(painter, cell, shown)
                else:
                    self._paint_power(painter, area, shown)

    def _paint_badge(self, painter: QPainter, cell: QRectF, power: str) -> None:
        middle, emblem = cell.center(), emblem_pixmap(power, 28, self.devicePixelRatioF())
        painter.drawPixmap(middle - QPointF(14, 25), emblem)
        line, name = (
            QRectF(cell.x(), middle.y() + 5, cell.width(), 20),
            self._session.shown.power_name(power),
        )
        write(painter, line, name, theme.font(13, 500), theme.TEXT, CENTRE)

    def _paint_narrow(self, painter: QPainter, cell: QRectF, power: str) -> None:
        """The emblem over the income and the cash; the tip has the name."""
        pos, size = self._session.shown, int(min(22, max(cell.width() - 2, 8)))
        emblem = emblem_pixmap(power, size, self.devicePixelRatioF())
        painter.drawPixmap(cell.center() - QPointF(size / 2, 19 + size / 2), emblem)
        line = QRectF(cell.x(), cell.center().y() - 7, cell.width(), 22)
        font = theme.font(19 if cell.width() > 36 else 13, 700)
        write(painter, line, str(_income(pos, power)), font, theme.TEXT, CENTRE)
        cash = _cash(pos, power) + " cash" * (cell.width() > theme.px(54))
        write(painter, line.translated(0, 18), cash, theme.font(13), theme.MUTED, CENTRE)

    def _paint_power(self, painter: QPainter, area: QRectF, power: str) -> None:
        pos, ratio, wide = self._session.shown, self.devicePixelRatioF(), area.width() > 170
        _, income, full, cash, has_capital, known = _figures(pos, power)
        size = 38 if wide else 20
        painter.drawPixmap(
            area.topLeft() + QPointF(0, 4 if wide else 0), emblem_pixmap(power, size, ratio)
        )
        top = QRectF(area.x() + size + 7, area.y(), area.width() - size - 7, 20)
        if known:
            flask = icon_pixmap("flask", theme.GOLD, 14, ratio)
            painter.drawPixmap(QPointF(top.right() - 15 - 7 * len(str(known)), top.y() + 3), flask)
            write(painter, top, str(known), theme.font(13, 600), theme.GOLD, RIGHT)
            top.setRight(top.right() - 16 - 7 * len(str(known)))
        font = theme.font(16 if wide else 15 if top.width() > 100 else 13, 500)
        name, room = pos.power_name(power), top.adjusted(0, 0, 0 if known else 8, 0)
        if " " in name and QFontMetrics(font).horizontalAdvance(name) > room.width():
            name = "".join(f"{word[0]}." for word in name.split())
        write(painter, room, name, font, theme.TEXT)
        line = QRectF(top.x() if wide else area.x(), area.y() + 20, 0, 28)
        line.setRight(area.right())
        words, cash = "income" if has_capital else "frozen", f"{cash} cash"
        needed = sum(
            QFontMetrics(font).horizontalAdvance(text)
            for font, text in (
                (theme.font(23, 700), str(income)),
                (theme.font(13), words),
                (theme.font(14), cash),
            )
        )
        if needed + 8 > line.width():
            words = "inc." if has_capital and area.width() >= 118 else ""
        self._figure(painter, line, income, words)
        write(painter, line.translated(0, 2), cash, theme.font(14), theme.MUTED, RIGHT)
        self._bar(painter, area, {power: income}, full)

    def _paint_gauge(self, painter: QPainter, area: QRectF, gauge: Gauge) -> None:
        wide = area.width() > 170
        font = theme.font(12, 600, 1.2) if wide else theme.font(14)
        colour = theme.DANGER if sum(gauge.shares.values()) >= gauge.goal else theme.MUTED
        title = gauge.title.upper() if wide else gauge.title
        write(painter, QRectF(area.x(), area.y(), area.width() + 8, 20), title, font, colour)
        line = QRectF(area.x(), area.y() + 20, area.width(), 28)
        self._figure(painter, line, sum(gauge.shares.values()), f"of {gauge.goal} {gauge.unit}")
        self._bar(painter, area, gauge.shares, gauge.goal)

    def _figure(self, painter: QPainter, line: QRectF, number: int, words: str) -> None:
        width = write(painter, line, str(number), theme.font(23, 700), theme.TEXT)
        write(painter, line.adjusted(width + 4, 2, 0, 2), words, theme.font(13), theme.MUTED)

    def _bar(self, painter: QPainter, area: QRectF, shares: dict[str, int], full: int) -> None:
        track = QRectF(area.x(), area.bottom() - 5, area.width(), 5)
        rounded(painter, track, 2, theme.LINE)
        for power, share in shares.items():
            width = min(area.width() * share / full, track.width())
            if width >= 1:
                part = QRectF(track.x(), track.y(), width, 5)
                rounded(painter, part, 2, palette.colours(power).land)
                track.setLeft(part.right())

    def _power_at(self, point: QPointF) -> str | None:
        under = (shown for cell, shown in self._cells() if cell.contains(point))
        return next((shown for shown in under if isinstance(shown, str)), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if power := self._power_at(event.position()):
            self.clicked.emit(power)
        elif gauge := self._gauge_at(event.position()):
            self.gauge_clicked.emit(gauge)

    def _gauge_at(self, point: QPointF) -> Gauge | None:
        under = (shown for cell, shown in self._cells() if cell.contains(point))
        return next((shown for shown in under if isinstance(shown, Gauge) and shown.parts), None)

    def _focused(self) -> str:
        powers = list(self._session.shown.board.powers)
        return powers[self._place % len(powers)]

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._read_out()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._place += 1 if event.key() == Qt.Key.Key_Right else -1
            self._read_out()
        elif event.key() in ENTER:
            self.clicked.emit(self._focused())
        else:
            event.ignore()

    def _read_out(self) -> None:
        pos, power = self._session.shown, self._focused()
        name, *facts, _ = self._about(power)
        lines = [name, f"Income {_income(pos, power)}, cash {_cash(pos, power)}", *facts]
        cell = next(cell for cell, shown in self._cells() if shown == power)
        QToolTip.showText(self.mapToGlobal(cell.topLeft().toPoint()), _tip(lines), self)
        self.setAccessibleDescription(". ".join(lines))
        announce(self, self.accessibleDescription())
        self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            lines = self._about(power) if (power := self._power_at(QPointF(event.pos()))) else []
            if gauge := self._gauge_at(QPointF(event.pos())):
                lines = [*(f"{name}: {n}" for name, n in gauge.parts), "Click for the track."]
            QToolTip.showText(event.globalPos(), _tip(lines) if lines else "", self)
            return True
        return super().event(event)

    def _about(self, power: str) -> list[str]:
        pos = self._session.shown
        known = (pos.rules.technologies[id] for id in pos.state.technologies.get(power, ()))
        lines = [f"{technology.name}: {technology.effect}" for technology in known]
        lines = (lines or ["No technologies."] * bool(pos.rules.technologies)) + holdings(
            pos, power
        )
        lines += income_lines(pos, power)
        if aside := cash_aside(pos, power):
            lines.append(f"It has {pos.cash(power)} to spend now, and {aside} set aside.")
        lines += [] if pos.has_capital(power) else ["It collects nothing without its capital."]
        return [self._session.who([power]), *lines, "Click to zoom to its capital."]
