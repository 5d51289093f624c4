"""The small tags that rules put on the map, each in its own space or tied to it by a line."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import hypot, inf
from typing import NamedTuple

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen

from assets import palette
from desktop.board.art import draw_centred, faded, font
from desktop.board.chart import Chart
from desktop.board.faces import NIGHT
from desktop.board.picture import Tag
from maps.layout import Band

_INKS = {"plain": palette.GOLD, "good": "#8FE3B0", "bad": palette.DANGER}
TALL = 1.4  # in type sizes
REACH = 7  # how far a tag may stray from its space's name, in steps of half its height
SHORTEST_LINE = 6
DOT = 2.0  # the radius of a line's end
# What is wrong with a spot, against 1 for each pixel of distance from the name.
OUTSIDE = 90
OVERHANG = 80  # for the whole tag
COVERING = 4  # for each square pixel
MOSTLY = 0.7  # with less than this share inside its space, a tag gets a line
_AROUND = range(-REACH, REACH + 1)
_STEPS = [(across, down, hypot(across, down)) for across in _AROUND for down in _AROUND]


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
        # Small type is wider than its size says, so it may need squeezing between the round ends.
        draw_centred(painter, box.adjusted(radius * 0.6, 0, -radius * 0.6, 0), self.tag.text)


class LineFace(Struct, frozen=True):
    """From a dot in the space to its tag. The ends are shares of the box."""

    tone: str
    dot: tuple[float, float]
    end: tuple[float, float]
    radius: float  # as a share of the height

    def draw(self, painter: QPainter, box: QRectF) -> None:
        dot, end = (
            box.topLeft() + QPointF(x * box.width(), y * box.height())
            for x, y in (self.dot, self.end)
        )
        radius = self.radius * box.height()
        for colour, extra in ((NIGHT, 1.6), (_INKS[self.tone], 0)):
            painter.setPen(QPen(QColor(colour), radius * 0.65 + extra))
            painter.setBrush(QColor(colour))
            painter.drawLine(dot, end)
            painter.drawEllipse(dot, radius * 0.7, radius * 0.7)


class Hanging(NamedTuple):
    """On screen, at the band's own scale."""

    box: QRectF
    tie: QPointF | None = None  # the point of its space that a line leads to


def _nearest(box: QRectF, point: QPointF) -> QPointF:
    inset = box.height() / 3  # its ends are round
    x = min(max(point.x(), box.left() + inset), box.right() - inset)
    return QPointF(x, min(max(point.y(), box.top()), box.bottom()))


def _gap(box: QRectF, point: QPointF) -> float:
    across = max(box.left() - point.x(), point.x() - box.right(), 0)
    return hypot(across, max(box.top() - point.y(), point.y() - box.bottom(), 0))


def leader(tag: Tag, box: QRectF, tie: QPointF) -> tuple[LineFace, QRectF]:
    end = _nearest(box, tie)
    area = QRectF(tie, end).normalized().adjusted(-DOT, -DOT, DOT, DOT)
    dot, far = (
        ((point.x() - area.left()) / area.width(), (point.y() - area.top()) / area.height())
        for point in (tie, end)
    )
    return LineFace(tag.tone, dot, far, DOT / area.height()), area


def covered(box: QRectF, taken: Sequence[QRectF]) -> float:
    shared = (box & other for other in filter(box.intersects, taken))
    return sum(part.width() * part.height() for part in shared)


class Hanger:
    """Finds the spots for one band's tags."""

    def __init__(self, chart: Chart, band: Band) -> None:
        self._chart, self._band = chart, band
        self._height = round(band.type_size * TALL)
        self._step = self._height / 2
        self._insides: dict[str, set[tuple[int, int]]] = {}
        self._ranked: dict[tuple[str, int], list[tuple[float, int, int, bool]]] = {}

    def hang(self, tag: Tag, taken: Sequence[QRectF]) -> Hanging:
        """Inside its space if there is room, and covering as little of `taken` as it can."""
        height, space = self._height, tag.space
        width = round(QFontMetricsF(_type(height)).horizontalAdvance(tag.text) + height * 0.8)
        home = QRectF(0, 0, width, height)
        home.moveCenter(self._home(space))
        reach = (REACH + 1) * self._step
        taken = list(filter(home.adjusted(-reach, -reach, reach, reach).intersects, taken))
        for box in self._by_the_name(space, home):
            corners = (box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight())
            if not covered(box, taken) and all(self._holds(space, point) for point in corners):
                return Hanging(box)
        least, best = inf, Hanging(home)
        for cost, across, down, outside in self._spots(space, width):
            if cost >= least:
                break
            box = home.translated(across * self._step, down * self._step)
            if (cost := cost + COVERING * covered(box, taken)) >= least:
                continue
            tie = self._tie(space, box) if outside else None
            if tie is not None:  # a line is best short, and in plain view
                line = QRectF(tie, _nearest(box, tie)).normalized().adjusted(-1, -1, 1, 1)
                cost += 2 * abs(_gap(box, tie) - SHORTEST_LINE) + min(covered(line, taken), 40)
            if cost < least:
                least, best = cost, Hanging(box, tie)
        return best

    def _holds(self, space: str, point: QPointF) -> bool:
        return self._chart.holds(space, point.x() / self._band.scale, point.y() / self._band.scale)

    def _home(self, space: str) -> QPointF:
        label = self._band.plots[space].label
        named = label and self._chart.holds(space, *label.centre)
        point = QPointF(*label.centre) if label and named else self._chart.regions[space].anchor
        return point * self._band.scale

    def _by_the_name(self, space: str, home: QRectF) -> Iterator[QRectF]:
        if label := self._band.plots[space].label:
            clear = (label.size[1] + self._height) / 2 + 1
            yield from (home.translated(0, dy) for dy in (clear, -clear))

    def _inside(self, space: str) -> set[tuple[int, int]]:
        """The steps from its home that stay in the space."""
        if space not in self._insides:
            scale, holds = self._band.scale, self._chart.holds
            home, step = self._home(space) / scale, self._step / scale
            x, y = home.x(), home.y()
            self._insides[space] = {(0, 0)} | {
                (across, down)
                for across, down, _ in _STEPS
                if holds(space, x + across * step, y + down * step)
            }
        return self._insides[space]

    def _spots(self, space: str, width: int) -> list[tuple[float, int, int, bool]]:
        """Best first, were the board bare: the cost, the steps, and whether it needs a line."""
        half = max(round(width / 2 / self._step) - 1, 1)
        if (space, half) not in self._ranked:
            inside, spots = self._inside(space), []
            probes = ((0, 0), (-half, 0), (half, 0), (0, -1), (0, 1))
            hits = Counter((across + x, down + y) for across, down in inside for x, y in probes)
            for across, down, distance in _STEPS:
                share = hits.get((across, down), 0) / len(probes)
                outside = share < MOSTLY
                cost = OUTSIDE if outside else OVERHANG * (1 - share)
                spots.append((cost + distance * self._step, across, down, outside))
            self._ranked[space, half] = sorted(spots)
        return self._ranked[space, half]

    def _tie(self, space: str, box: QRectF) -> QPointF:
        """A point well inside the space, as near the tag as leaves a line to be seen."""
        inside, home = self._inside(space), self._home(space)
        deep = [
            (x, y)
            for x, y in inside
            if inside.issuperset(((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)))
        ]
        points = (home + QPointF(x, y) * self._step for x, y in deep or [(0, 0)])
        return min(points, key=lambda point: abs(_gap(box, point) - SHORTEST_LINE))
