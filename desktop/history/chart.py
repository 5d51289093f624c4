"""One figure for every power, round by round."""

from itertools import count
from math import ceil

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.board.sprites import emblem_pixmap
from desktop.panels.widgets import CENTRE, RIGHT, rounded, write
from maps.topology import Board
from rules.engine.ledger import Round

EMBLEM, NAMES = 20, 164
# So that the lines differ without their colours.
DASHES: list[list[float]] = [[], [4, 2], [1, 1.6], [5, 1.6, 1, 1.6], [8, 2.5]]


def _round_step(span: float, most: int) -> int:
    """1, 2, 5, 10, 20 and so on: the least that divides `span` into at most so many parts."""
    steps = (digit * int(10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span / step <= most)


def spread(wanted: list[float], gap: float, top: float, bottom: float) -> list[float]:
    """Places near these rising ones that are `gap` apart, between `top` and `bottom`."""
    places: list[float] = []
    for place in wanted:
        places.append(max(place, places[-1] + gap if places else top))
    for index in reversed(range(len(places))):
        places[index] = min(places[index], bottom)
        bottom = places[index] - gap
    return places


class Chart(QWidget):
    """The pointer, or the arrow keys, choose the round whose figures stand by the emblems."""

    def __init__(self, board: Board, rounds: list[Round], over: bool = False) -> None:
        super().__init__()
        self._board, self._rounds, self._over = board, rounds, over
        self._series: dict[str, list[int]] = {}
        self._title, self._read = "", len(rounds) - 1
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def plot(self, title: str, figure: str) -> None:
        series = {
            power: [getattr(round.powers[power], figure) for round in self._rounds]
            for power in self._board.powers
        }
        self.show_series(title, series)

    def show_series(self, title: str, series: dict[str, list[int]]) -> None:
        self._title, self._series = title, series
        self._read_off(self._read)

    def legend(self, line: str) -> tuple[str, str]:
        """A line's name, and the power whose colour and emblem it has."""
        return self._board.powers[line].name, line

    def dashes(self, line: str) -> list[float]:
        return DASHES[list(self._series).index(line) % len(DASHES)]

    def _when(self) -> str:
        return self.when(self._rounds[self._read])

    def when(self, round: Round) -> str:
        if round.number is None:
            return "At the start"
        if self._over and round is self._rounds[-1]:
            return f"At the end, in round {round.number}"
        return f"After round {round.number}" if round.finished else f"Round {round.number} so far"

    def _read_off(self, index: int) -> None:
        self._read = min(max(index, 0), len(self._rounds) - 1)
        figures = (f"{self.legend(p)[0]} {s[self._read]}" for p, s in self._series.items())
        self.setAccessibleName(
            f"Chart of {self._title.lower()}. {self._when()}: {', '.join(figures)}"
        )
        self.update()

    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(theme.px(46), theme.px(38), -theme.px(NAMES) - 30, -32)

    def x_of(self, index: int) -> float:
        return self._area().left() + self._area().width() * index / max(len(self._rounds) - 1, 1)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - self._area().left()) / self._area().width()
        self._read_off(round(share * (len(self._rounds) - 1)))

    def leaveEvent(self, event: QEvent) -> None:
        self._read_off(len(self._rounds) - 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._read_off(self._read + (1 if event.key() == Qt.Key.Key_Right else -1))
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        area, most = self._area(), max(1, *map(max, self._series.values()))
        step = _round_step(most, 6)
        top = step * ceil(most / step)
        lines = {
            power: [
                QPointF(self.x_of(index), area.bottom() - area.height() * value / top)
                for index, value in enumerate(values)
            ]
            for power, values in self._series.items()
        }
        with QPainter(self) as painter:
            edge = theme.MUTED if self.hasFocus() else theme.LINE
            rounded(painter, QRectF(self.rect()), 8, theme.BAR, edge)
            self._paint_axes(painter, area, step, top)
            for power, points in lines.items():
                pen = QPen(colour := QColor(theme.power_ink(self.legend(power)[1])), 2.2)
                pen.setCapStyle(Qt.PenCapStyle.FlatCap)
                if dashes := self.dashes(power):
                    pen.setDashPattern(dashes)
                painter.setPen(pen)
                painter.drawPolyline(points)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour)
                painter.drawEllipse(points[self._read], 4, 4)
            self._paint_names(painter, area, {power: line[-1] for power, line in lines.items()})

    def _paint_axes(self, painter: QPainter, area: QRectF, step: int, top: int) -> None:
        font = theme.font(13)
        for value in range(0, top + 1, step):
            y = round(area.bottom() - area.height() * value / top)
            painter.fillRect(QRectF(area.left(), y, area.width(), 1), QColor(theme.LINE))
            write(
                painter,
                QRectF(0, y - 10, area.left() - 8, 20),
                str(value),
                font,
                theme.MUTED,
                RIGHT,
            )
        every = _round_step(len(self._rounds), max(int(area.width() / theme.px(34)), 1))
        for index in range(0, len(self._rounds), every):
            room = QRectF(self.x_of(index) - 20, area.bottom() + 6, 40, 20)
            write(
                painter, room, str(self._rounds[index].number or "Start"), font, theme.MUTED, CENTRE
            )
        marker = QRectF(round(self.x_of(self._read)), area.top(), 1, area.height())
        painter.fillRect(marker, QColor(theme.FAINT))
        title = QRectF(14, 6, self.width() - 26, 22)
        write(painter, title, f"{self._title}, by round", theme.font(14), theme.MUTED)
        write(painter, title, self._when(), theme.font(14, 600), theme.GOLD, RIGHT)

    def _paint_names(self, painter: QPainter, area: QRectF, ends: dict[str, QPointF]) -> None:
        powers = sorted(ends, key=lambda power: ends[power].y())
        places = spread([ends[p].y() for p in powers], EMBLEM + 3, area.top() + 6, area.bottom())
        for power, y in zip(powers, places, strict=True):
            line = QRectF(area.right() + 18, y - EMBLEM / 2, theme.px(NAMES), EMBLEM)
            painter.setPen(QPen(QColor(theme.power_ink(self.legend(power)[1])), 1))
            painter.drawLine(ends[power], QPointF(line.left(), y))
            emblem = emblem_pixmap(self.legend(power)[1], EMBLEM, self.devicePixelRatioF())
            painter.drawPixmap(line.topLeft(), emblem)
            value = str(self._series[power][self._read])
            width = write(painter, line, value, theme.font(15, 700), theme.TEXT, RIGHT)
            room = line.adjusted(EMBLEM + 5, 0, -width - 4, 0)
            write(painter, room, self.legend(power)[0], theme.font(14), theme.MUTED)
