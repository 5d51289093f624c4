"""Lit spaces. Each has one mask, which a colour table turns into any kind of light.

Filling and stroking sixty outlines takes several frames; blending their masks takes part of one.
"""

from functools import cache
from itertools import pairwise
from typing import Literal, NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from desktop.board.art import faded, mixed, smooth_painter
from desktop.board.chart import Chart
from desktop.board.faces import AMBER, NIGHT
from desktop.board.ground import hatching, line_pen
from desktop.board.picture import Light

Tint = Light | Literal["battle", "raid", "warning", "hover"]

SPREAD = 4  # how far a light reaches beyond its space, in fine lines

# A mask's levels, from the inside of a space to the middle of its outline. They are few,
# because handing Qt a long colour table takes as long as blending the mask.
FILL, STRIPE, CASING, GLOW, LINE = 3, 11, 20, 29, 39


class Look(NamedTuple):
    line: str
    glow: str
    strength: float  # of the glow
    lift: float = 0  # how much the ground is lightened
    hatch: float = 0


# No look washes the ground with a colour of its own, which would be taken for an owner's.
_LOOKS: dict[Tint, Look] = {
    "move": Look("#D8FCFF", "#14B8DC", 0.9, lift=0.12),
    "attack": Look("#FFE58A", "#FF7A1A", 0.85, hatch=0.36),
    "place": Look("#E4FFE0", "#2FC860", 0.9, lift=0.12),
    "focus": Look("#FFF6D0", "#E8A820", 0.9, lift=0.05),
    "battle": Look("#FFDF8E", "#E8A820", 0.5, hatch=0.18),
    "raid": Look("#FFB866", "#E07A20", 0.5, hatch=0.18),
    "warning": Look(AMBER, AMBER, 0.3),
    "hover": Look("#FFFFFF", NIGHT, 0.25),
}


_LIGHT = QImage.Format.Format_ARGB32_Premultiplied


class Mask:
    def __init__(self, corner: QPoint, image: QImage | None, dry: bool) -> None:
        self._corner, self._image, self._dry = corner, image, dry
        self._look: tuple[Tint, bool] | None = None

    def draw(self, painter: QPainter, tint: Tint, hovered: bool) -> None:
        if self._image is not None:
            if self._look != (tint, hovered):
                self._look = tint, hovered
                self._image.setColorTable(_colour_table(tint, hovered, self._dry))
            # Converting first is twice as quick as drawing through the table.
            painter.drawImage(self._corner, self._image.convertToFormat(_LIGHT))


@cache
def _colour_table(tint: Tint, hovered: bool, dry: bool) -> list[int]:
    look = _LOOKS[tint]
    lift = look.lift + 0.07 * hovered
    fill = faded("#FFFFFF" if dry else "#6FD0FF", lift)
    # Dark stripes leave land its hue; they would not show on the sea.
    stripe = faded(NIGHT if dry else look.line, look.hatch * (1 if dry else 0.7))
    stops = {
        0: faded(NIGHT, 0),
        FILL: fill,
        STRIPE: stripe if look.hatch else fill,
        # A dark edge, without which the line is lost on sand.
        CASING: faded(mixed(NIGHT, look.glow, 0.14), look.strength * 0.85),
        GLOW: faded(look.glow, look.strength),
        LINE: mixed(look.line, "white", 0.75 * hovered),
    }
    table = []
    for (start, first), (end, second) in pairwise(stops.items()):
        for level in range(start, end):
            share = (level - start) / (end - start)
            alpha = first.alphaF() * (1 - share) + second.alphaF() * share
            colour = mixed(first, second, second.alphaF() * share / alpha if alpha else 0)
            table.append(faded(colour, alpha).rgba())
    return [*table, stops[LINE].rgba()]


def _grey(level: int) -> QColor:
    return QColor(level, level, level)


def _inked_rows(mask: QImage) -> tuple[int, int]:
    """The first row that is not blank, and how many reach to the last."""
    data, stride, width = bytes(mask.constBits()), mask.bytesPerLine(), mask.width()
    nothing = bytes(width)
    rows = [row for row in range(mask.height()) if not data.startswith(nothing, row * stride)]
    return (rows[0], rows[-1] - rows[0] + 1) if rows else (0, 0)


def paint_mask(chart: Chart, space: str, pixels: QRect, scale: float, unit: float) -> Mask:
    """The part of a space's mask that lies in a box of the board's pixels at this zoom."""
    region = chart.regions[space]
    window = QTransform.fromScale(1 / scale, 1 / scale).mapRect(QRectF(pixels))
    margin = SPREAD * unit / scale
    window.adjust(-margin, -margin, margin, margin)
    stripes = QBrush(hatching(_grey(FILL).rgb(), _grey(STRIPE).rgb(), round(8 * unit), 0.19))
    stripes.setTransform(QTransform.fromScale(1 / scale, 1 / scale))
    weight = unit * min(max((scale / unit / 0.45) ** 0.5, 0.8), 1.3)
    outline = [
        line.points.translated(shift, 0)
        for shift in chart.shifts(chart.extent, window)
        for line in chart.outline_in(window.translated(-shift, 0), space)
    ]

    image = QImage(pixels.size(), QImage.Format.Format_RGB32)
    image.fill(_grey(0))
    with smooth_painter(image) as painter:
        painter.translate(-pixels.topLeft())
        painter.scale(scale, scale)
        # The outline hides the fill's edge, so that need not be smooth.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for shift in chart.shifts(region.bounds, window):
            painter.fillPath(region.path.translated(shift, 0), stripes)
        for level, width in ((CASING, 5.8), (GLOW, 3.2), (LINE, 1.5)):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, level != CASING)
            painter.setPen(line_pen(_grey(level), width * weight, scale))
            for points in outline:
                painter.drawPolyline(points)
    mask = image.convertToFormat(QImage.Format.Format_Grayscale8)
    mask.reinterpretAsFormat(QImage.Format.Format_Alpha8)
    # Much of a winding space's box is empty, and would cost as much to blend as the rest.
    top, height = _inked_rows(mask)
    if not height:
        return Mask(pixels.topLeft(), None, region.dry)
    left, width = _inked_rows(mask.transformed(QTransform().rotate(90)))
    mask = mask.copy(left, top, width, height)
    mask.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    return Mask(pixels.topLeft() + QPoint(left, top), mask, region.dry)
