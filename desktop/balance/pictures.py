"""A study's win rates and incomes, drawn."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.history.chart import DASHES, Chart
from desktop.panels.widgets import RIGHT, rounded, write
from maps.topology import Board
from rules.computer.findings import Findings, Rate
from rules.engine.ledger import Round

WITHOUT = ", without"


def leader(board: Board, side: str) -> str:
    """The power whose colours stand for a side."""
    return next(id for id, power in board.powers.items() if power.side == side)


class RateBar(QWidget):
    """A side's share of the games, with its interval as a bracket."""

    def __init__(self, board: Board, side: str, rate: Rate) -> None:
        super().__init__()
        self._side, self._power, self._rate = side.title(), leader(board, side), rate
        self.setFixedHeight(theme.px(26))
        self.setAccessibleName(f"{self._side} win {rate.text}")

    def paintEvent(self, event: QPaintEvent) -> None:
        line, rate = QRectF(self.rect()), self._rate
        track = line.adjusted(theme.px(48), 5, -theme.px(122), -5)
        low, high = (track.x() + track.width() * end for end in (rate.low, rate.high))
        with QPainter(self) as painter:
            write(painter, line, self._side, theme.font(15, 600), theme.TEXT)
            write(painter, line, rate.text, theme.font(15), theme.TEXT, RIGHT)
            rounded(painter, track, 4, theme.BAR)
            if rate.wins:
                won = track.adjusted(0, 0, -track.width() * (1 - rate.share), 0)
                rounded(painter, won, 4, theme.power_ink(self._power))
            bracket = [QRectF(x, track.y() + 3, 2, track.height() - 6) for x in (low, high - 2)]
            bracket.append(QRectF(low, track.center().y() - 1, high - low, 2))
            for ink, edge in ((theme.BAR, 1), (theme.TEXT, 0)):  # edged, to show on a pale bar
                for stroke in bracket:
                    painter.fillRect(stroke.adjusted(-edge, -edge, edge, edge), QColor(ink))


class IncomeChart(Chart):
    """Each side's mean income, for as many rounds as games lasted both ways."""

    def __init__(self, board: Board, found: Sequence[Findings]) -> None:
        ways = (", with", WITHOUT) if found[1:] else ("",)
        self._lines = {
            side.title() + way: (leader(board, side), incomes)
            for way, each in zip(ways, found, strict=True)
            for side, incomes in each.incomes.items()
        }
        count = min(len(incomes) for _, incomes in self._lines.values())
        super().__init__(board, [Round(number + 1, True, {}) for number in range(count)])
        series = {name: list(map(round, line[1][:count])) for name, line in self._lines.items()}
        self.show_series("Mean income", series)

    def legend(self, line: str) -> tuple[str, str]:
        return line, self._lines[line][0]

    def dashes(self, line: str) -> list[float]:
        return DASHES[line.endswith(WITHOUT)]

    def when(self, round: Round) -> str:
        return f"As round {round.number} began"
