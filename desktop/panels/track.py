"""A victory track: the points so far, what each comes from, and the totals that win."""

from itertools import cycle

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.board.sprites import icon_pixmap
from desktop.panels.sheet import Sheets, titled
from desktop.panels.widgets import (
    CENTRE,
    Part,
    column,
    divider,
    heading,
    icon,
    label,
    rounded,
    row,
    write,
)
from rules.engine.hooks import Gauge

INKS = ("#E9B955", "#7FB6E0", "#E08F6B", "#8FCB9B", "#C7A2E0", "#D9D2B8")
CELL, ABOVE = 30, 20  # the height of a point, and of the room for trophies


def _colours(gauge: Gauge) -> list[str]:
    inks = cycle(INKS)
    return [next(inks) if n > 0 else theme.DANGER if n else theme.LINE for _, n in gauge.parts]


class Track(QWidget):
    def __init__(self, gauge: Gauge) -> None:
        super().__init__()
        self._gauge, self._total = gauge, sum(gauge.shares.values())
        self.setFixedHeight(CELL + ABOVE)
        self.setAccessibleName(f"{self._total} of {gauge.goal} {gauge.unit}")

    def paintEvent(self, event: QPaintEvent) -> None:
        gauge, ratio = self._gauge, self.devicePixelRatioF()
        parts = zip(gauge.parts, _colours(gauge), strict=True)
        earned = [colour for (_, points), colour in parts for _ in range(points)]
        count = max(gauge.goal, len(earned))
        width = self.width() / count
        with QPainter(self) as painter:
            for index in range(count):
                cell = QRectF(index * width, ABOVE, width - 2, CELL)
                held = index < min(self._total, len(earned))
                taken_away = not held and index < len(earned)
                edge = theme.DANGER if taken_away else "" if held else theme.LINE
                rounded(painter, cell, 4, earned[index] if held else theme.CARD, edge)
                ink = "#1B2129" if held else theme.MUTED
                write(painter, cell, str(index + 1), theme.font(12, 600), ink, CENTRE)
            for _, points in gauge.marks:
                x = round((points - 0.5) * width) - 9
                painter.drawPixmap(x, 1, icon_pixmap("trophy", theme.GOLD, 16, ratio))


class Swatch(QWidget):
    def __init__(self, colour: str) -> None:
        super().__init__()
        self._colour = QColor(colour).name()
        self.setFixedSize(16, 12)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            rounded(painter, QRectF(self.rect()), 3, self._colour)


def _line(mark: QWidget, text: str, figure: str) -> Part:
    return row(mark, label(text), label(figure, 16, weight=700, wrap=False), grow=1)


def show_track(sheets: Sheets, gauge: Gauge) -> None:
    total, parts = sum(gauge.shares.values()), zip(gauge.parts, _colours(gauge), strict=True)
    sources = [_line(Swatch(colour), name, f"{n:+}" if n else "0") for (name, n), colour in parts]
    goals = [_line(icon("trophy", size=16), text, str(n)) for text, n in gauge.marks]
    body: list[Part] = [titled(f"{gauge.title}: {total} of {gauge.goal} {gauge.unit}", "trophy")]
    body += [Track(gauge), heading("Made up of"), column(*sources, gap=4)]
    sheets.show([*body, divider(), column(*goals, gap=4)], [("Close", None)], 640)
