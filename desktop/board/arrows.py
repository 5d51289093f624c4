"""The shapes of arrows, which cross each border of their path at its gate."""

from itertools import pairwise, product
from math import hypot

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF, QTransform

from assets import palette
from desktop.board.art import faded
from desktop.board.chart import Chart
from desktop.board.faces import NIGHT
from desktop.board.picture import Arrow
from maps.layout import Band

_COLOURS = {  # tail, head
    "attack": ("#F0A93C", "#FFEBB0"),
    "move": ("#B9CBD8", "#FFFFFF"),
    "air": ("#A8E1FF", "#A8E1FF"),
    "refused": (palette.DANGER, palette.DANGER),
}
# Other places for a head, best first: a share of the straight way in, and degrees off it.
_TRIES = sorted(
    product((1, 0.75, 0.55, 0.35), (0, 22, -22, 45, -45)),
    key=lambda way: (1 - way[0]) * 100 + abs(way[1]),
)


def _length(vector: QPointF) -> float:
    return hypot(vector.x(), vector.y()) or 1e-6


def _toward(start: QPointF, end: QPointF, least: float, most: float) -> QPointF:
    """Part of the way to `end`: an arrow stops short of the counters there when it can."""
    distance = _length(end - start)
    return start + (end - start) * min(max(0.55 * distance, least), most, distance) / distance


def stops(chart: Chart, path: tuple[str, ...]) -> list[QPointF]:
    """The middle of each space on a path, carried on across the seam."""
    points = [chart.regions[space].anchor for space in path[:1]]
    for space in path[1:]:
        points.append(chart.near(chart.regions[space].anchor, points[-1]))
    return points


def _landing(chart: Chart, band: Band, space: str, gate: QPointF, size: float) -> QPointF:
    """A place for the arrow's head that the space's name and first counters leave bare."""
    region, plot = chart.regions[space], band.plots[space]
    start = chart.near(gate, region.anchor)
    slot = band.slot_size(chart.board.spaces[space].sea)
    boxes = [(centre, slot) for centre in plot.slots[:6]]
    boxes += [(plot.label.centre, plot.label.size)] if plot.label else []
    unit = size / band.counter_height
    busy = [
        QRectF(x - width * unit / 2, y - height * unit / 2, width * unit, height * unit)
        for (x, y), (width, height) in boxes
    ]
    straight = _toward(start, region.anchor, 1.3 * size, 5 * size) - start
    for share, turn in _TRIES:
        way = QTransform().rotate(turn).map(straight) * share
        head = [start + way - way / _length(way) * size * back for back in (-0.1, 0.4, 0.8)]
        bare = not any(box.contains(chart.near(at, box.center())) for box in busy for at in head)
        if bare and _length(way) > 0.6 * size and region.path.contains(start + way):
            return gate + way
    return gate + straight / _length(straight) * min(0.8 * size, _length(straight))


def _course(chart: Chart, band: Band, path: tuple[str, ...], size: float) -> list[QPointF]:
    middles = stops(chart, path)
    points = middles[:1]
    for (a, b), (start, end) in zip(pairwise(path), pairwise(middles), strict=True):
        gate = chart.gate(a, b)
        points += [chart.near(gate, start) if gate else (start + end) / 2, end]
    points[0] = _toward(points[1], points[0], 1.3 * size, 5 * size)
    points[-1] = _landing(chart, band, path[-1], points[-2], size)
    if len(points) == 3:
        # A single step bows a little, so that arrows both ways across a border stay apart.
        span = points[2] - points[0]
        points[1] += QPointF(span.y(), -span.x()) * 0.14
    for _ in range(3):
        cut = [a + (b - a) * share for a, b in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cut[1:-1], points[-1]]
    return points


class ArrowShape:
    """An arrow in board pixels, in proportion to counters `size` board pixels high."""

    def __init__(self, chart: Chart, band: Band, arrow: Arrow, size: float) -> None:
        self.style, self.size = arrow.style, size
        self.dashed = arrow.style in ("air", "refused")
        points = _course(chart, band, arrow.path, size)
        self.tail, self.tip = points[0], points[-1]
        head = size * (0.68 if self.dashed else 0.85)
        while len(points) > 1 and _length(self.tip - points[-1]) < head:
            points.pop()
        ahead = (self.tip - points[-1]) / _length(self.tip - points[-1])
        neck, aside = self.tip - ahead * head, QPointF(-ahead.y(), ahead.x()) * head
        points.append(neck)
        self.spine = QPolygonF(points)

        left, right = [], []
        for index, point in enumerate([] if self.dashed else points[:-1]):
            way = points[index + 1] - points[max(index - 1, 0)]
            width = size * (0.08 + 0.15 * index / len(points)) / _length(way)
            left.append(point + QPointF(-way.y(), way.x()) * width)
            right.append(point - QPointF(-way.y(), way.x()) * width)
        barb = neck - ahead * head * 0.14
        tip = [neck + aside * 0.24, barb + aside * 0.62, self.tip]
        tip += [barb - aside * 0.62, neck - aside * 0.24]
        self.body = QPolygonF([*left, *tip, *reversed(right)])
        bounds = self.spine.boundingRect() | self.body.boundingRect()
        self.bounds = bounds.adjusted(-size / 2, -size / 2, size / 2, size / 2)

    def draw(self, painter: QPainter) -> None:
        tail, head = _COLOURS[self.style]
        edge = faded(NIGHT, 0.85)
        if self.dashed:
            for colour, share in ((edge, 0.27), (QColor(tail), 0.15)):
                pen = QPen(colour, self.size * share)
                pen.setCapStyle(Qt.PenCapStyle.RoundCap)
                pen.setDashPattern([0.3 / share, 0.34 / share])
                painter.setPen(pen)
                painter.drawPolyline(self.spine)
        fill = QLinearGradient(self.tail, self.tip)
        fill.setColorAt(0, QColor(tail))
        fill.setColorAt(1, QColor(head))
        painter.setPen(QPen(edge, self.size * 0.06))
        painter.setBrush(fill)
        painter.drawPolygon(self.body, Qt.FillRule.WindingFill)


def arrow_shape(chart: Chart, arrow: Arrow, scale: float) -> ArrowShape | None:
    """An arrow as drawn at a zoom. A path that goes nowhere has no shape."""
    if len(arrow.path) < 2:
        return None
    band, growth = chart.band_at(scale)
    return ArrowShape(chart, band, arrow, band.counter_height * growth / scale)
