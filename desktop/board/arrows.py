"""The shapes of arrows, which cross each border of their path at its gate."""

from itertools import pairwise
from math import hypot

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF

from assets import palette
from desktop.board.art import faded
from desktop.board.chart import Chart
from desktop.board.faces import NIGHT
from desktop.board.picture import Arrow

_COLOURS = {  # tail, head
    "attack": ("#F0A93C", "#FFEBB0"),
    "move": ("#B9CBD8", "#FFFFFF"),
    "air": ("#A8E1FF", "#A8E1FF"),
    "refused": (palette.DANGER, palette.DANGER),
}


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


def _course(chart: Chart, path: tuple[str, ...], size: float) -> list[QPointF]:
    middles = stops(chart, path)
    points = middles[:1]
    for (a, b), (start, end) in zip(pairwise(path), pairwise(middles), strict=True):
        gate = chart.gate(a, b)
        points += [chart.near(gate, start) if gate else (start + end) / 2, end]
    points[0] = _toward(points[1], points[0], 1.3 * size, 5 * size)
    points[-1] = _toward(points[-2], points[-1], 1.3 * size, 5 * size)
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

    def __init__(self, chart: Chart, arrow: Arrow, size: float) -> None:
        self.style, self.size = arrow.style, size
        self.dashed = arrow.style in ("air", "refused")
        points = _course(chart, arrow.path, size)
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
            width = size * (0.06 + 0.15 * index / len(points)) / _length(way)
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
    return ArrowShape(chart, arrow, band.counter_height * growth / scale)
