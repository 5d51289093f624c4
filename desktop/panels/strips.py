"""Rows of counters and of dice, which wrap to the width that they are given."""

from collections.abc import Iterable, Sequence
from functools import cache

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop import theme
from desktop.board.picture import Counter
from desktop.board.sprites import counter_pixmap
from desktop.controller.counters import sample_counter
from desktop.panels.widgets import pixel_ratio, rounded
from rules.engine.events import Die, Squad
from rules.engine.position import Position

GAP = 3
MOST_DICE = 60  # a bigger volley shows its hits first, and the text gives the total
_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


def flow(pixmaps: Sequence[QPixmap], width: int) -> tuple[list[QPoint], int]:
    """Where each picture goes in lines of this width, and the height of them all."""
    places, x, y, height = [], 0, 0, 0
    for pixmap in pixmaps:
        size = pixmap.deviceIndependentSize().toSize()
        if x and x + size.width() > width:
            x, y = 0, height + GAP
        places.append(QPoint(x, y))
        x, height = x + size.width() + GAP, max(height, y + size.height())
    return places, height


class Strip(QWidget):
    def __init__(self, pixmaps: Iterable[QPixmap], words: str) -> None:
        super().__init__()
        self._pixmaps = shown = list(pixmaps)
        self._height = cache(lambda width: flow(shown, width)[1])  # a layout asks many times
        self.setAccessibleName(words)
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return self._height(width)

    def sizeHint(self) -> QSize:
        return QSize(60, self.heightForWidth(10_000))

    def paintEvent(self, event: QPaintEvent) -> None:
        places, height = flow(self._pixmaps, self.width())
        with QPainter(self) as painter:
            painter.translate(0, max(0, (self.height() - height) // 2))
            for place, pixmap in zip(places, self._pixmaps, strict=True):
                painter.drawPixmap(place, pixmap)


def counter_strip(counters: Sequence[Counter], height: int = 22) -> Strip:
    words = ", ".join(f"{counter.count} {counter.name}" for counter in counters)
    return Strip((counter_pixmap(c, height, pixel_ratio()) for c in counters), words)


def squad_strip(pos: Position, squads: Iterable[Squad]) -> Strip:
    return counter_strip([sample_counter(pos, s.owner, s.kind, s.count) for s in squads])


@cache
def die_pixmap(face: int, bright: bool, size: int, ratio: float) -> QPixmap:
    pixmap = QPixmap(round(size * ratio), round(size * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        rounded(painter, QRectF(0, 0, size, size), size / 5, theme.GOLD if bright else theme.DIE)
        painter.setBrush(QColor(theme.INK if bright else theme.TEXT))
        for pip in _PIPS[face - 1]:
            centre = QPointF(0.26 + pip % 3 * 0.24, 0.26 + pip // 3 * 0.24) * size
            painter.drawEllipse(centre, size * 0.088, size * 0.088)
    return pixmap


def dice_strip(dice: Sequence[Die], size: int = 20, bright_from: int = 1) -> Strip:
    """Hits are gold. So are rolls that are not shots, from `bright_from` up."""
    faces = [(die.face, die.hit if die.needs else die.face >= bright_from) for die in dice]
    if len(faces) > MOST_DICE:
        faces = sorted(faces, key=lambda face: not face[1])[:MOST_DICE]
    words = "Dice: " + " ".join(str(die.face) for die in dice)
    return Strip((die_pixmap(*face, size, pixel_ratio()) for face in faces), words)
