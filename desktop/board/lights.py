"""Lit spaces. Each has one mask, which a colour table turns into any kind of light.

Filling and stroking sixty outlines takes several frames; blending their masks takes part of one.
"""

from functools import cache
from typing import Literal

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QTransform

from desktop.board.art import blank, faded, mixed, smooth_painter
from desktop.board.chart import Chart
from desktop.board.faces import AMBER
from desktop.board.ground import hatching, line_pen
from desktop.board.picture import Light

Tint = Light | Literal["battle", "raid", "warning", "hover"]

# A mask's levels.
FILL, STRIPE, OUTLINE = 48, 80, 255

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


@cache
def colour_table(tint: Tint, hovered: bool) -> list[int]:
    wash, plain, striped, outline = _LOOKS[tint]
    if hovered:
        lift = 0.07 if tint == "hover" else 0.13
        plain, striped, outline = plain + lift, striped + lift, mixed(outline, "white", 0.7).name()
    table = [faded(wash, plain * level / FILL) for level in range(FILL)]
    for level in range(STRIPE - FILL):
        table.append(faded(wash, plain + (striped - plain) * level / (STRIPE - FILL)))
    for level in range(OUTLINE - STRIPE + 1):
        share = level / (OUTLINE - STRIPE)
        table.append(faded(mixed(wash, outline, share**0.5), striped + (0.97 - striped) * share))
    return [colour.rgba() for colour in table]


def paint_mask(chart: Chart, space: str, pixels: QRect, scale: float, unit: float) -> QImage:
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
    mask.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    return mask
