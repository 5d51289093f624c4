"""How counters and badges look. A face is a hashable value that draws itself in a box."""

from cmath import rect, tau
from typing import Literal, Protocol, Self

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QRadialGradient

import assets
from assets import palette
from desktop.board.art import draw_art, draw_centred, draw_fitted, faded, font, mixed
from desktop.board.picture import Counter

SHIPS = frozenset(
    {
        "battleship",
        "carrier",
        "destroyer",
        "transport",
        "improved_transport",
        "submarine",
        "advanced_submarine",
        "sub_pen",
    }
)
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


def _colour(power: str, spent: bool) -> QColor:
    """A spent counter is duller, but toward its own land's colour so that it keeps its hue."""
    return mixed(palette.colours(power).counter, palette.colours(power).land, 0.3 * spent).darker(
        118 if spent else 100
    )


def _rim(box: QRectF) -> int:
    return max(round(box.height() / 22), 1)


def _shadow(painter: QPainter, box: QRectF) -> None:
    _plate(painter, box.translated(0, box.height() * 0.07), _rim(box) * 0.6, faded(NIGHT, 0.38))


def strike_out(painter: QPainter, box: QRectF) -> None:
    inset = box.height() * 0.14
    box = box.adjusted(inset, inset, -inset, -inset)
    for colour, width in ((NIGHT, 1.7), ("#FF5A48", 0.9)):
        painter.setPen(QPen(QColor(colour), inset * width, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(box.bottomLeft(), box.topRight())


class CounterFace(Struct, frozen=True, cache_hash=True):
    power: str
    silhouette: str
    letter: str
    number: int  # 0 for none
    ready: int
    spent: bool
    fixture: bool
    picked: int
    aboard: bool
    damaged: bool
    special: bool
    lettered: bool
    disabled: bool
    badge: bool = False  # its power's emblem, in its corner

    @classmethod
    def of(cls, counter: Counter, picked: int = 0, aboard: bool = False) -> Self:
        unnumbered = counter.count == 1 and counter.fixture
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
            aboard,
            counter.damaged,
            counter.special,
            counter.lettered,
            counter.disabled,
        )

    def draw(self, painter: QPainter, box: QRectF) -> None:
        height, rim = box.height(), _rim(box)
        colour = _colour(self.power, self.spent)
        if self.aboard:
            box = box.adjusted(rim / 2, rim, -rim, -rim)  # set into the deck, which shows around it
        else:
            _shadow(painter, box)
        if self.picked:
            _plate(painter, box, rim * 3, faded(NIGHT, 0.8))
            _plate(painter, box, rim * 2, QColor(AMBER))
        _plate(painter, box, 0, QColor(NIGHT))

        field = QRectF(box) if self.aboard else box.adjusted(rim, rim, -rim, -rim)
        if self.number:
            part = 0 < self.picked < self.number
            text = f"{self.picked}/{self.number}" if part else str(self.number)
            digits = height * (0.2 + 0.34 * len(text))
            tab = QRectF(field)
            tab.setLeft(
                field.right() - round(min(digits, field.width() * (0.62 if part else 0.46)))
            )
            field.setRight(tab.left() - (rim if self.ready else 0))
            self._draw_number(painter, tab, text)
        dark = self.fixture or self.aboard
        if not dark:
            sheen = QLinearGradient(field.topLeft(), field.bottomLeft())
            sheen.setColorAt(0, colour.lighter(108))
            sheen.setColorAt(1, colour.darker(108))
            _plate(painter, field, 0, sheen)
        if self.special:  # at the world's scale a silhouette alone can't tell it from its model
            side = height * 0.42
            corner = QRectF(field.right() - side, field.top(), side, side)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor("#B03BFF"))
            painter.drawPolygon([corner.topLeft(), corner.topRight(), corner.bottomRight()])
        self._draw_unit(painter, field, colour.name() if dark else palette.INK)
        if self.disabled:
            _plate(painter, field, 0, faded("#4A525E", 0.6))
            strike_out(painter, field)
        if self.damaged:
            side = field.height() * 1.1
            blaze = QRectF(field.center().x() - side / 2, field.top() - side * 0.1, side, side)
            painter.setPen(QPen(QColor("#E0301E"), rim * 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(field, height * 0.2, height * 0.2)
            _draw_burst(painter, blaze)
        if self.badge:
            side = height * 0.48
            draw_emblem(painter, QRectF(box.left(), box.top(), side, side), self.power)
        if self.ready and not self.number:
            # With no tab to light, the rim is lit.
            painter.setPen(QPen(QColor(AMBER), rim * 1.3))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            edge = box.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2)
            painter.drawRoundedRect(edge, height * 0.18, height * 0.18)

    def _draw_number(self, painter: QPainter, tab: QRectF, text: str) -> None:
        ink = QColor("#B4BDC9" if self.spent else palette.PAPER)
        if self.picked or self.ready >= self.number:
            _plate(painter, tab, 0, QColor(AMBER))
            ink = QColor(NIGHT)
        elif self.ready:
            ink = QColor(AMBER)
            bar = QRectF(tab)
            bar.setTop(tab.bottom() - max(round(tab.height() * 0.1), 1))
            bar.setWidth(tab.width() * min(max(self.ready / self.number, 0.3), 1))
            painter.fillRect(bar, ink)
        painter.setPen(ink)
        painter.setFont(font(tab.height() * (0.95 if tab.height() < 16 else 0.84), 700))
        draw_centred(painter, tab, text)

    def _draw_unit(self, painter: QPainter, field: QRectF, ink: str) -> None:
        margin = field.height() * (0.05 if self.aboard else 0.07)
        inside = field.adjusted(margin, margin, -margin, -margin)
        if art := assets.silhouette(self.silhouette):
            draw_fitted(painter, art, inside, ink)
            if self.lettered:
                side = field.height() * 0.58
                tag = QRectF(field.left(), field.top(), side * (0.4 + 0.5 * len(self.letter)), side)
                if self.badge:  # which would cover it
                    tag.moveBottomRight(field.bottomRight())
                _plate(painter, tag, 0, QColor(NIGHT))
                painter.setPen(QColor(palette.PAPER))
                painter.setFont(font(side, 700))
                draw_centred(painter, tag, self.letter)
        else:
            painter.setPen(QColor(ink))
            painter.setFont(font(field.height() * 0.85, 700))
            draw_centred(painter, inside, self.letter)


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
    spent: bool
    rows: int

    def draw(self, painter: QPainter, box: QRectF) -> None:
        height = box.height() / self.rows
        rim = max(round(height / 22), 1)
        painter.setPen(Qt.PenStyle.NoPen)
        # The deck shows as a frame, which is what tells cargo from a counter beside the ship.
        for grow, colour in ((rim, QColor(NIGHT)), (0, _colour(self.power, self.spent))):
            painter.setBrush(colour)
            edge = box.adjusted(-grow, -grow, grow, grow)
            painter.drawRoundedRect(edge, height * 0.2 + grow, height * 0.2 + grow)


class MarkFace(Struct, frozen=True):
    style: Literal["battle", "raid", "warning"]

    def draw(self, painter: QPainter, box: QRectF) -> None:
        rim, warning = _rim(box), self.style == "warning"
        colour = "#FFA552" if self.style == "raid" else AMBER
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(NIGHT, 0.7))
        painter.drawEllipse(box.adjusted(-rim, -rim, rim, rim * 1.6))
        painter.setPen(QPen(QColor(colour), rim * 1.3))
        painter.setBrush(QColor(colour if warning else NIGHT))
        painter.drawEllipse(box.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2))
        margin = box.height() * 0.16
        glyph = box.adjusted(margin, margin, -margin, -margin)
        if self.style != "battle":
            draw_art(painter, assets.icon(self.style), glyph, NIGHT if warning else colour)
        elif box.height() >= 26:
            draw_art(painter, assets.icon("battle"), glyph, colour)
        else:
            _draw_burst(painter, box)  # small crossed swords look like an error's cross


def _draw_burst(painter: QPainter, box: QRectF) -> None:
    reaches = (
        0.43,
        0.19,
        0.33,
        0.18,
        0.42,
        0.2,
        0.36,
        0.18,
        0.43,
        0.19,
        0.32,
        0.18,
        0.41,
        0.2,
        0.35,
        0.18,
    )
    rays = [
        rect(reach * box.height(), tau * n / len(reaches) + 0.2) for n, reach in enumerate(reaches)
    ]
    fire = QRadialGradient(box.center(), box.height() * 0.42)
    fire.setColorAt(0.2, QColor("#FFF6D6"))
    fire.setColorAt(1, QColor("#FF8A2B"))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fire)
    painter.drawPolygon([box.center() + QPointF(ray.real, ray.imag) for ray in rays])


def draw_emblem(painter: QPainter, box: QRectF, power: str) -> None:
    """A power's emblem, or its initial if it has no art."""
    if art := assets.emblem(power):
        draw_art(painter, art, box)
        return
    rim = box.height() / 28  # half its width
    painter.setPen(QPen(QColor(palette.colours(power).land).darker(190), 2 * rim))
    painter.setBrush(QColor(palette.colours(power).counter))
    painter.drawEllipse(box.adjusted(rim, rim, -rim, -rim))
    painter.setPen(QColor(palette.INK))
    letters = palette.letters(power)
    painter.setFont(font(box.height() * (0.56 if letters[1:] else 0.65), 700))
    draw_centred(painter, box, letters)
