"""How counters and badges look. A face is a hashable value that draws itself in a box."""

from typing import Literal, Protocol, Self

from msgspec import Struct
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

import assets
from assets import palette
from desktop.board.art import draw_art, draw_centred, draw_fitted, faded, font, mixed
from desktop.board.picture import Counter

SHIPS = frozenset({"battleship", "carrier", "transport", "submarine"})
NIGHT = "#0A0E14"
AMBER = "#FFD45E"  # brighter than the palette's gold, to stand out beside tan counters


class Face(Protocol):
    def draw(self, painter: QPainter, box: QRectF) -> None:
        """Draw in the box. Shadows and rings may spill over by `spill(box.height())`."""


def spill(height: float) -> int:
    return min(3 + int(height) // 7, 16)


def _plate(painter: QPainter, box: QRectF, grow: float, colour: QColor | QLinearGradient) -> None:
    radius = box.height() * 0.2 + grow
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(box.adjusted(-grow, -grow, grow, grow), radius, radius)


def _rim(box: QRectF) -> int:
    return max(round(box.height() / 22), 1)


def _shadow(painter: QPainter, box: QRectF) -> None:
    _plate(painter, box.translated(0, box.height() * 0.07), _rim(box) * 0.6, faded(NIGHT, 0.38))


class CounterFace(Struct, frozen=True, cache_hash=True):
    power: str
    silhouette: str
    letter: str
    number: int  # 0 for none
    ready: int
    spent: bool
    fixture: bool
    picked: int

    @classmethod
    def of(cls, counter: Counter, picked: int = 0, aboard: bool = False) -> Self:
        unnumbered = counter.count == 1 and (counter.fixture or aboard)
        letter = "".join(word[0] for word in counter.name.split()[:2]).upper()
        number = 0 if unnumbered else counter.count
        return cls(
            counter.power,
            counter.silhouette,
            letter,
            number,
            counter.ready,
            counter.spent,
            counter.fixture,
            picked,
        )

    def draw(self, painter: QPainter, box: QRectF) -> None:
        height, rim = box.height(), _rim(box)
        colour = QColor(palette.colours(self.power).counter)
        if self.spent:
            colour = mixed(colour, "#39424E", 0.55)
        _shadow(painter, box)
        if self.picked:
            _plate(painter, box, rim * 3, faded(NIGHT, 0.8))
            _plate(painter, box, rim * 2, QColor(AMBER))
        _plate(painter, box, 0, QColor(NIGHT))

        field = box.adjusted(rim, rim, -rim, -rim)
        if self.number:
            digits = height * (0.2 + 0.34 * len(str(self.number)))
            tab = QRectF(field)
            tab.setLeft(field.right() - round(min(digits, field.width() * 0.46)))
            field.setRight(tab.left() - (rim if self.ready else 0))
            self._draw_number(painter, tab)
        if not self.fixture:
            sheen = QLinearGradient(field.topLeft(), field.bottomLeft())
            sheen.setColorAt(0, colour.lighter(108))
            sheen.setColorAt(1, colour.darker(108))
            _plate(painter, field, 0, sheen)
        self._draw_unit(painter, field, colour.name() if self.fixture else palette.INK)
        if self.ready and not self.number:
            # With no tab to light, the rim is lit.
            painter.setPen(QPen(QColor(AMBER), rim * 1.3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            edge = box.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2)
            painter.drawRoundedRect(edge, height * 0.18, height * 0.18)

    def _draw_number(self, painter: QPainter, tab: QRectF) -> None:
        ink = QColor("#8A94A1" if self.spent else palette.PAPER)
        if self.picked or self.ready >= self.number:
            _plate(painter, tab, 0, QColor(AMBER))
            ink = QColor(NIGHT)
        elif self.ready:
            ink = QColor(AMBER)
            bar = QRectF(tab)
            bar.setTop(tab.bottom() - max(round(tab.height() * 0.1), 1))
            bar.setWidth(tab.width() * max(self.ready / self.number, 0.3))
            painter.fillRect(bar, ink)
        painter.setPen(ink)
        painter.setFont(font(tab.height() * (0.95 if tab.height() < 16 else 0.84), 700))
        draw_centred(painter, tab, str(self.number))

    def _draw_unit(self, painter: QPainter, field: QRectF, ink: str) -> None:
        margin = field.height() * 0.09
        inside = field.adjusted(margin, margin, -margin, -margin)
        if art := assets.silhouette(self.silhouette):
            draw_fitted(painter, art, inside, ink)
        else:
            painter.setPen(QColor(ink))
            painter.setFont(font(field.height() * 0.85, 700))
            draw_centred(painter, inside, self.letter)


class PickFace(Struct, frozen=True):
    """How many of a stack are picked, on its shoulder."""

    count: int

    def draw(self, painter: QPainter, box: QRectF) -> None:
        radius = box.height() / 2
        painter.setPen(QPen(QColor(NIGHT), _rim(box)))
        painter.setBrush(QColor(palette.PAPER))
        painter.drawRoundedRect(box, radius, radius)
        painter.setFont(font(box.height() * 0.88, 700))
        draw_centred(painter, box, str(self.count))


class ChipFace(Struct, frozen=True):
    """Stands for the counters that do not fit."""

    hidden: int
    ready: bool
    picked: bool

    def draw(self, painter: QPainter, box: QRectF) -> None:
        _shadow(painter, box)
        if self.picked:
            _plate(painter, box, _rim(box) * 2, QColor(AMBER))
        _plate(painter, box, 0, QColor(NIGHT))
        _plate(painter, box, -_rim(box), QColor(AMBER if self.ready else "#FFFFFF"))
        painter.setPen(QColor(NIGHT))
        painter.setFont(font(box.height() * 0.7, 700))
        draw_centred(painter, box.adjusted(1, 0, -1, 0), f"+{self.hidden}")


class HullFace(Struct, frozen=True):
    """The deck that joins a ship to its cargo."""

    power: str

    def draw(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(QPen(QColor(palette.colours(self.power).counter), 1.2))
        painter.setBrush(QColor(NIGHT))
        painter.drawRoundedRect(box.adjusted(-0.6, -0.6, 0.6, 0.6), 4, 4)


class MarkFace(Struct, frozen=True):
    style: Literal["battle", "raid", "warning"]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        colour = {"battle": "#E5392B", "raid": "#F08A24", "warning": AMBER}[self.style]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(NIGHT, 0.75))
        rim = _rim(box)
        painter.drawEllipse(box.adjusted(-rim * 1.5, -rim * 1.5, rim * 1.5, rim * 2))
        painter.setPen(QPen(QColor(palette.PAPER), rim))
        painter.setBrush(QColor(colour))
        painter.drawEllipse(box)
        margin = box.height() * 0.16
        glyph = box.adjusted(margin, margin, -margin, -margin)
        ink = "#FFFFFF" if self.style == "battle" else NIGHT
        draw_art(painter, assets.icon(self.style), glyph, ink)


def draw_emblem(painter: QPainter, box: QRectF, power: str) -> None:
    """A power's emblem, or its initial if it has no art."""
    if art := assets.emblem(power):
        draw_art(painter, art, box)
        return
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(palette.colours(power).counter))
    painter.drawEllipse(box)
    painter.setPen(QColor(palette.INK))
    painter.setFont(font(box.height() * 0.65, 700))
    draw_centred(painter, box, power[:1].upper())
