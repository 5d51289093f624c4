"""Odds in the side panel. Each keeps its size while it waits, so that no button ever jumps."""

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.odds import wording
from desktop.odds.faces import attack_face, chip_pixmap, draw_ring
from desktop.odds.forecasts import Forecast
from desktop.panels.focus import announce
from desktop.panels.widgets import CENTRE, LEFT, RIGHT, rounded, write
from rules.odds import Attack, Odds

PAD = 12
MOST_BARS = 24  # on a side; a larger battle has several counts to a bar
UNSEEN = 0.002  # bars at the ends that are less likely than this are left off

Bar = tuple[int, float, str]  # a count, its chance and a colour


class Gauge(QWidget):
    """Shows a forecast as it sharpens."""

    def __init__(self, forecast: Forecast | None, height: int) -> None:
        super().__init__()
        self.forecast: Forecast | None = None
        self.setFixedHeight(theme.px(height))
        self.follow(forecast)

    def follow(self, forecast: Forecast | None) -> None:
        if self.forecast:
            self.forecast.changed.disconnect(self._refresh)
        self.forecast = forecast
        if forecast:
            forecast.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        text = wording.in_full(self.forecast) if self.forecast else "None yet."
        self.setAccessibleName(f"Odds: {text}")
        self.setToolTip(text)
        self.update()


class PanelChip(Gauge):
    def __init__(self, forecast: Forecast) -> None:
        super().__init__(forecast, 22)

    def _refresh(self) -> None:
        super()._refresh()
        assert self.forecast
        self._face = chip_pixmap(
            attack_face(self.forecast, brief=True), self.height(), self.devicePixelRatioF()
        )
        self.setFixedWidth(max(round(self._face.deviceIndependentSize().width()), theme.px(56)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            left = self.width() - round(self._face.deviceIndependentSize().width())
            painter.drawPixmap(left, 0, self._face)


class OddsLine(Gauge):
    """One line, for a battle under way."""

    def __init__(self, forecast: Forecast, supposing: str, whose: str = "") -> None:
        super().__init__(forecast, 24)
        self._supposing, self.whose = supposing, whose

    def paintEvent(self, event: QPaintEvent) -> None:
        assert self.forecast
        line, area = wording.headline(self.forecast), QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ring = QRectF(0, 2, area.height() - 4, area.height() - 4)
            draw_ring(painter, ring, line.share, theme.GOLD, QColor(theme.LINE))
            area.setLeft(ring.right() + 6)
            width = write(painter, area, line.figure, theme.font(20, 700), theme.GOLD)
            terms = (line.margin, self.whose, line.meaning, self._supposing)
            words = " ".join(filter(None, terms)) if line.figure else line.meaning
            write(painter, area.adjusted(width + 5, 2, 0, 0), words, theme.font(14), theme.TEXT)


def _side(spread: list[float], colour: str) -> list[Bar]:
    """From one survivor up."""
    most = max((n for n, chance in enumerate(spread) if chance >= UNSEEN), default=0)
    step = -(-max(most, 1) // MOST_BARS)
    return [(n, sum(spread[n : n + step]), colour) for n in range(1, max(most, 1) + 1, step)]


def bars(forecast: Forecast, odds: Odds, defender: str) -> list[Bar]:
    """Defenders left, most first, then nobody, then attackers left. For a raid, the damage."""
    if forecast.mission:
        spread = [odds.damage.get(n, 0.0) for n in range(max(odds.damage, default=0) + 1)]
        return [(0, spread[0], theme.FAINT), *_side(spread, theme.GOLD)]
    theirs = _side(odds.defender.spread, theme.power_ink(defender) if defender else theme.MUTED)
    return [*theirs[::-1], (0, odds.draw, theme.FAINT), *_side(odds.attacker.spread, theme.GOLD)]


class OddsCard(Gauge):
    def __init__(self, forecast: Forecast | None, defender: str, empty: str = "") -> None:
        super().__init__(forecast, 186)
        self._defender, self._empty = defender, empty

    def _refresh(self) -> None:
        super()._refresh()
        if self.forecast and not self.forecast.job and self.isVisible():
            announce(self, str(wording.headline(self.forecast)))

    def _band(self, top: int, height: int) -> QRectF:
        return QRectF(PAD, theme.px(top), self.width() - 2 * PAD, theme.px(height))

    def paintEvent(self, event: QPaintEvent) -> None:
        forecast = self.forecast
        with QPainter(self) as painter:
            rounded(painter, QRectF(self.rect()), 8, theme.CARD, theme.LINE)
            if not (forecast and (odds := forecast.odds)):
                painter.setFont(theme.font(15))
                painter.setPen(
                    QColor(theme.DANGER if forecast and forecast.problem else theme.MUTED)
                )
                text = wording.headline(forecast).meaning if forecast else self._empty
                painter.drawText(self._band(0, 186), CENTRE | Qt.TextFlag.TextWordWrap, text)
                return
            self._paint_headline(painter, forecast, odds)
            self._paint_bars(painter, bars(forecast, odds, self._defender))
            ends = (
                ("IPCs of damage", "") if forecast.mission else ("Defenders left", "Attackers left")
            )
            for text, align in zip(ends, (LEFT, RIGHT), strict=True):
                write(painter, self._band(113, 16), text, theme.font(12), theme.MUTED, align)
            line = self._band(133, 0)
            painter.fillRect(line.adjusted(0, 0, 0, 1), QColor(theme.LINE))
            self._paint_endings(painter, wording.endings(forecast, odds))
            line = self._band(158, 22)
            write(painter, line, "Expected loss", theme.font(14), theme.MUTED)
            write(
                painter,
                line,
                wording.losses(forecast, odds),
                theme.font(14, 700),
                theme.TEXT,
                RIGHT,
            )

    def _paint_headline(self, painter: QPainter, forecast: Forecast, odds: Odds) -> None:
        line = wording.headline(forecast)
        width = write(painter, self._band(4, 46), line.figure, theme.font(40, 700), theme.GOLD)
        words = self._band(11, 18).adjusted(width + 10, 0, 0, 0)
        write(painter, words, line.meaning, theme.font(15, 700), theme.TEXT)
        words.translate(0, theme.px(17))
        write(painter, words, wording.basis(forecast, odds), theme.font(13), theme.MUTED)

    def _paint_bars(self, painter: QPainter, found: list[Bar]) -> None:
        area, tallest = self._band(54, 44), max(chance for _, chance, _ in found) or 1
        width = min(area.width() / len(found), theme.px(30))
        left, gap = area.center().x() - width * len(found) / 2, min(width / 5, 3)
        zero = [count for count, _, _ in found].index(0)
        every = -(-theme.px(20) // int(width))
        for index, (count, chance, colour) in enumerate(found):
            height = max(area.height() * chance / tallest, 1)
            bar = QRectF(
                left + index * width + gap / 2, area.bottom() - height, width - gap, height
            )
            rounded(painter, bar.adjusted(-0.5, -0.5, 0.5, 0.5), 2, colour)
            if not (index - zero) % every:
                under = QRectF(bar.center().x() - 20, area.bottom() + 1, 40, theme.px(14))
                write(painter, under, str(count), theme.font(12), theme.MUTED, CENTRE)

    def _paint_endings(self, painter: QPainter, endings: dict[str, float]) -> None:
        area, size = self._band(137, 22), 14 if len(endings) < 4 else 12
        painter.setFont(theme.font(size, 700))
        texts = {name + " ": wording.percent(chance) for name, chance in endings.items()}
        widths = [painter.fontMetrics().horizontalAdvance(a + b) for a, b in texts.items()]
        gap, x = (area.width() - sum(widths)) / (len(widths) - 1), area.left()
        for (name, figure), width in zip(texts.items(), widths, strict=True):
            cell = QRectF(x, area.top(), width + 1, area.height())
            write(painter, cell, name, theme.font(size), theme.MUTED)
            write(painter, cell, figure, theme.font(size, 700), theme.TEXT, RIGHT)
            x += width + gap


class AttackCard(OddsCard):
    """A planned attack's, which counts the move in hand while that is aimed at it."""

    def __init__(self, planned: Forecast, defender: str) -> None:
        super().__init__(planned, defender)
        self._planned = planned

    def preview(self, live: Forecast | None) -> None:
        question = live and live.question
        joins = (
            isinstance(question, Attack) and replace(question, moves=()) == self._planned.question
        )
        if (shown := live if joins else self._planned) is not self.forecast:
            self.follow(shown)
