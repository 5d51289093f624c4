"""The small tags that rules put on the map, each in a clear spot near its space's name."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from assets import palette
from desktop.board.art import draw_centred, faded, font
from desktop.board.faces import NIGHT
from desktop.board.picture import Tag
from maps.layout import Band

_INKS = {"plain": palette.GOLD, "good": "#8FE3B0", "bad": palette.DANGER}
TALL = 1.4  # in type sizes


def _type(height: float) -> QFont:
    return font(height / TALL, 600)


class TagFace(Struct, frozen=True):
    tag: Tag

    def draw(self, painter: QPainter, box: QRectF) -> None:
        ink = _INKS[self.tag.tone]
        painter.setPen(QPen(faded(ink, 0.75), max(box.height() / 18, 1)))
        painter.setBrush(faded(NIGHT, 0.9))
        radius = box.height() / 2
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
        painter.setPen(QColor(ink))
        painter.setFont(_type(box.height()))
        draw_centred(painter, box, self.tag.text)


def _spots(band: Band, space: str, height: float) -> Iterator[QPointF]:
    """Best first: under the name, over it, then in the rows of counters."""
    plot = band.plots[space]
    if label := plot.label:
        centre, clear = QPointF(*label.centre) * band.scale, (label.size[1] + height) / 2 + 1
        yield from (centre + QPointF(0, dy) for dy in (clear, -clear, clear + height + 1))
    for row in plot.rows:
        yield QPointF(plot.axis * band.scale + (row.left + row.right) / 2, row.y * band.scale)
    mark = QPointF(*plot.mark) * band.scale
    yield from (mark + QPointF(0, dy * height) for dy in (0, 1, -1, 2, -2))


def tag_box(band: Band, tag: Tag, taken: Sequence[QRectF]) -> QRectF:
    """On screen at the band's own scale, covering as little of `taken` as it can."""
    height = round(band.type_size * TALL)
    width = round(QFontMetricsF(_type(height)).horizontalAdvance(tag.text) + height * 0.7)
    boxes = [
        QRectF(spot.x() - width / 2, spot.y() - height / 2, width, height)
        for spot in _spots(band, tag.space, height)
    ]

    def covered(box: QRectF) -> float:
        shared = (box & other for other in taken if box.intersects(other))
        return sum(part.width() * part.height() for part in shared)

    return min(boxes, key=covered)
