"""Type, colours and SVG art for any painter, on any thread."""

import re
import threading
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import cast

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QFont, QFontDatabase, QImage, QPaintEngine, QPainter, QRegion
from PySide6.QtSvg import QSvgRenderer

import assets

# A renderer is a QObject, so each thread keeps its own.
_thread = threading.local()


@cache
def load_fonts() -> None:
    for path in assets.FONT_FILES:
        QFontDatabase.addApplicationFont(str(path))


def font(size: float, weight: int = 600, italic: bool = False) -> QFont:
    face = QFont(assets.FONT_FAMILY, -1, weight, italic)
    face.setPixelSize(max(round(size), 1))
    face.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    face.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return face


def faded(colour: str | QColor, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(alpha)
    return result


def mixed(first: str | QColor, second: str | QColor, share: float) -> QColor:
    """`first` with a share of `second` in it."""
    a, b = QColor(first), QColor(second)
    pairs = (a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue())
    red, green, blue = (round(x + (y - x) * share) for x, y in pairs)
    return QColor(red, green, blue)


def blank(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    return image


def smooth_painter(image: QImage) -> QPainter:
    painter = QPainter(image)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


def draws_vectors(painter: QPainter) -> bool:
    """Whether this is an SVG or a PDF, which takes shapes where the screen takes pixels."""
    return painter.paintEngine().type() != QPaintEngine.Type.Raster


def rects_of(region: QRegion) -> list[QRect]:
    return list(cast(Iterable[QRect], region))  # PySide's stubs do not say that it iterates


def _renderer(path: Path, colour: str | None) -> tuple[QSvgRenderer, QRectF]:
    """The art, with its black made `colour`, and the box that its ink fills."""
    known: dict[object, tuple[QSvgRenderer, QRectF]] = vars(_thread).setdefault("renderers", {})
    if (path, colour) not in known:
        text = path.read_text(encoding="utf-8")
        if colour:
            text = re.sub(r'"(#000|#000000|black|currentColor)"', f'"{colour}"', text)
            fill = "" if re.search(r"<svg[^>]* fill=", text) else f' fill="{colour}"'
            text = re.sub(r"(<svg[^>]*>)", rf'\1<g id="ink"{fill}>', text, count=1)
            text = text.replace("</svg>", "</g></svg>")
        renderer = QSvgRenderer(text.encode())
        ink = renderer.boundsOnElement("ink") if colour else renderer.viewBoxF()
        known[path, colour] = renderer, ink
    return known[path, colour]


def draw_art(painter: QPainter, path: Path, box: QRectF, colour: str | None = None) -> None:
    _renderer(path, colour)[0].render(painter, box)


def draw_fitted(painter: QPainter, path: Path, box: QRectF, colour: str) -> None:
    """Draw black art in a colour, as large as the box allows once its margins are trimmed."""
    renderer, ink = _renderer(path, colour)
    scale = min(box.width() / ink.width(), box.height() / ink.height())
    sheet = renderer.viewBoxF()
    corner = box.center() - (ink.center() - sheet.topLeft()) * scale
    renderer.render(painter, QRectF(corner, sheet.size() * scale))


def draw_centred(painter: QPainter, box: QRectF, text: str) -> None:
    """Centre capitals or figures by their own height, squeezed if the box is too narrow."""
    metrics = painter.fontMetrics()
    width = max(metrics.horizontalAdvance(text), 1)
    squeeze = min(box.width() / width, 1)
    baseline = round(box.center().y() + painter.font().pixelSize() * 0.35)
    painter.save()
    painter.translate(round(box.center().x() - width * squeeze / 2), baseline)
    painter.scale(squeeze, 1)
    painter.drawText(0, 0, text)
    painter.restore()
