"""Lit spaces. Each has one mask, which a colour table turns into any kind of light.

Filling and stroking sixty outlines takes several frames; blending their masks takes part of one.
"""

from functools import cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from desktop.board.art import blank, faded, mixed, smooth_painter
from desktop.board.chart import Chart
from desktop.board.faces import AMBER
from desktop.board.ground import hatching, line_pen
from desktop.board.picture import Light

Tint = Light | Literal["battle", "raid", "warning", "hover"]

# A mask's levels. Those above STRIPE are the outline.
FILL, STRIPE = 48, 80
EDGE_SHADES = 16

_LOOKS: dict[Tint, tuple[str, float, float, str]] = {  # wash, its strength, on stripes, outline
    "move": ("#F2FFFB", 0.17, 0.17, "#B8FFEC"),
    "attack": ("#FF4A36", 0.24, 0.58, "#FF9585"),
    "place": ("#FFE9A8", 0.22, 0.44, AMBER),
    "focus": ("#FFF3CF", 0.16, 0.16, AMBER),
    "battle": ("#FFE2B0", 0.03, 0.22, "#FFC866"),
    "raid": ("#FFE2B0", 0.0, 0.14, "#F7A552"),
    "warning": (AMBER, 0.0, 0.0, AMBER),
    "hover": ("#FFFFFF", 0.0, 0.0, "#FFFFFF"),
}


class Mask(NamedTuple):
    corner: QPoint
    image: QImage | None

    def draw(self, painter: QPainter, tint: Tint, hovered: bool) -> None:
        if self.image is not None:
            self.image.setColorTable(_colour_table(tint, hovered))
            # Converting first is twice as quick as drawing through the table.
            light = self.image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
            painter.drawImage(self.corner, light)


@cache
def _colour_table(tint: Tint, hovered: bool) -> list[int]:
    wash, plain, striped, outline = _LOOKS[tint]
    if hovered:
        lift = 0.07 if tint == "hover" else 0.13
        plain, striped, outline = plain + lift, striped + lift, mixed(outline, "white", 0.7).name()
    rgb = QColor(wash).rgb() & 0xFFFFFF
    alphas = [plain * level / FILL for level in range(FILL)]
    alphas += [plain + (striped - plain) * step / (STRIPE - FILL) for step in range(STRIPE - FILL)]
    table = [round(alpha * 255) << 24 | rgb for alpha in alphas]
    for step in range(EDGE_SHADES):
        share = step / (EDGE_SHADES - 1)
        colour = faded(mixed(wash, outline, share**0.5), striped + (0.97 - striped) * share)
        table += [colour.rgba()] * ((256 - STRIPE) // EDGE_SHADES)
    return table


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
    margin = 3 * unit / scale
    window.adjust(-margin, -margin, margin, margin)
    stripes = QBrush(hatching(FILL << 24, (STRIPE - FILL + 7) << 24, round(8 * unit), 0.25))
    stripes.setTransform(QTransform.fromScale(1 / scale, 1 / scale))

    image = blank(pixels.width(), pixels.height())
    with smooth_painter(image) as painter:
        painter.translate(-pixels.topLeft())
        painter.scale(scale, scale)
        painter.setPen(
            line_pen(QColor("black"), unit * (1.7 if scale < 0.6 * unit else 2.3), scale)
        )
        for shift in chart.shifts(region.bounds, window):
            painter.translate(shift, 0)
            # The outline hides the fill's edge, so that need not be smooth.
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.fillPath(region.path, stripes)
            painter.translate(-shift, 0)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for shift in chart.shifts(chart.extent, window):
            painter.translate(shift, 0)
            for line in chart.outline_in(window.translated(-shift, 0), space):
                painter.drawPolyline(line.points)
            painter.translate(-shift, 0)
    mask = image.convertToFormat(QImage.Format.Format_Alpha8)
    # Much of a winding space's box is empty, and would cost as much to blend as the rest.
    top, height = _inked_rows(mask)
    if not height:
        return Mask(pixels.topLeft(), None)
    left, width = _inked_rows(mask.transformed(QTransform().rotate(90)))
    mask = mask.copy(left, top, width, height)
    mask.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    return Mask(pixels.topLeft() + QPoint(left, top), mask)
