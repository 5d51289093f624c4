"""Counters, emblems and icons as pixmaps, for panels and the cursor."""

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap

import assets
from desktop.board.art import blank, draw_art, load_fonts, smooth_painter
from desktop.board.dress import forgetters
from desktop.board.faces import SHIPS, CounterFace, draw_emblem
from desktop.board.picture import Counter
from maps.layout import LAND_SLOT, SEA_SLOT

__all__ = ["counter_pixmap", "counter_width", "emblem_pixmap", "icon_pixmap", "load_fonts"]


def _pixmap(
    width: int, height: int, ratio: float, draw: Callable[[QPainter, QRectF], None]
) -> QPixmap:
    load_fonts()
    image = blank(round(width * ratio), round(height * ratio))
    with smooth_painter(image) as painter:
        draw(painter, QRectF(image.rect()))
    image.setDevicePixelRatio(ratio)
    return QPixmap.fromImage(image)


def counter_width(counter: Counter, height: int) -> int:
    """A counter's natural width. One with no number is shorter by the number's tab."""
    heights = SEA_SLOT if counter.silhouette in SHIPS else LAND_SLOT + 0.1
    return round(height * (heights if CounterFace.of(counter).number else heights - 0.55))


@lru_cache(maxsize=256)
def _face_pixmap(face: CounterFace, width: int, height: int, ratio: float) -> QPixmap:
    return _pixmap(width, height, ratio, face.draw)


def counter_pixmap(counter: Counter, height: int, ratio: float) -> QPixmap:
    """The counter without its cargo. A count of 0 draws no number."""
    width = counter_width(counter, height)
    face = replace(CounterFace.of(counter), badge=bool(counter.count))
    return QPixmap(_face_pixmap(face, width, height, ratio))


@lru_cache(maxsize=64)
def emblem_pixmap(power: str, size: int, ratio: float) -> QPixmap:
    return _pixmap(size, size, ratio, lambda painter, box: draw_emblem(painter, box, power))


@lru_cache(maxsize=128)
def icon_pixmap(name: str, colour: str, size: int, ratio: float) -> QPixmap:
    art = assets.icon(name)
    return _pixmap(size, size, ratio, lambda painter, box: draw_art(painter, art, box, colour))


forgetters += [_face_pixmap.cache_clear, emblem_pixmap.cache_clear]
