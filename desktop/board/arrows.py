"""The shapes of arrows: a tail that swells along a smooth course, and a barbed head."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, pairwise
from math import inf
from time import perf_counter

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF

from assets import palette
from desktop.board.art import faded
from desktop.board.chart import SQUEEZE, Chart
from desktop.board.courses import HEAD, Course, Planner, footprint, point, unit
from desktop.board.faces import NIGHT
from desktop.board.lines import LINE_STYLES, LineShape
from desktop.board.picture import Arrow
from desktop.board.pieces import Piece, Spread

_COLOURS = {  # tail, head, edge
    "attack": ("#F2AE45", "#FFF0BE", NIGHT),
    "move": ("#B9CBD8", "#FFFFFF", NIGHT),
    "air": ("#4FB4F0", "#CDEFFF", NIGHT),
    "refused": ("#2A1416", "#2A1416", palette.DANGER),
}


class ArrowShape:
    """An arrow in board pixels, in proportion to counters `size` board pixels high."""

    def __init__(self, style: str, course: Course, size: float) -> None:
        self.style, self.course, self.size = style, course, size
        *points, tip = course
        head = size * HEAD * (0.88 if style == "air" else 1)
        while len(points) > 1 and abs(tip - points[-1]) < head:
            points.pop()
        ahead = unit(tip - points[-1]) * head
        neck = tip - ahead * 0.82
        points.append(neck)

        lengths = [0, *accumulate(abs(b - a) for a, b in pairwise(points))]
        left, right = [], []
        for index, at in enumerate(points[:-1]):
            swell = (lengths[index] / lengths[-1]) ** (0.9 if lengths[-1] < 6 * size else 0.5)
            aside = unit(points[index + 1] - points[max(index - 1, 0)]) * 1j * head
            left.append(at + aside * (0.075 + 0.165 * swell))
            right.append(at - aside * (0.075 + 0.165 * swell))
        aside, barb = ahead * 1j, tip - ahead
        barbs = [neck + aside * 0.24, barb + aside * 0.6, tip, barb - aside * 0.6]
        outline = [*left, *barbs, neck - aside * 0.24, *reversed(right)]
        self.body = QPolygonF([point(at) for at in outline])
        self.head = QPolygonF([point(at) for at in barbs]).boundingRect()
        self.bounds = self.body.boundingRect().adjusted(-size / 3, -size / 3, size / 3, size / 3)

    def draw(self, painter: QPainter) -> None:
        tail, head, edge = _COLOURS[self.style]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(NIGHT, 0.35))
        painter.drawPolygon(self.body.translated(0, self.size * 0.13), Qt.FillRule.WindingFill)
        fill = QLinearGradient(point(self.course[0]), point(self.course[-1]))
        fill.setColorAt(0, QColor(tail))
        fill.setColorAt(1, QColor(head))
        painter.setPen(QPen(faded(edge, 0.9), self.size * (0.065 if edge == NIGHT else 0.1)))
        painter.setBrush(fill)
        painter.drawPolygon(self.body, Qt.FillRule.WindingFill)


Shape = ArrowShape | LineShape


class Quiver:
    """A picture's arrows in one band, each planned around the pieces and the arrows before it.

    Those into a space keep their courses until one comes or goes, or something hides a head.
    """

    def __init__(self, chart: Chart, spread: Spread) -> None:
        self._chart, self._spread, band = chart, spread, spread.band
        # Pieces take most of the board at the far end of their band.
        self._scale = band.scale * (1 + SQUEEZE) / 2
        self._growth = chart.band_at(self._scale)[1]
        self._size = max(band.counter_height * 1.05, 15) / band.scale
        self._arrows: tuple[Arrow, ...] = ()
        self._courses: dict[Arrow, Course] = {}
        self._prints: dict[Arrow, list[QRectF]] = {}
        self._shapes: dict[Arrow, Shape] = {}
        self._standing: dict[str, list[QRectF]] = {}
        self._zoom = 0.0

    def update(self, arrows: Iterable[Arrow], changed: Sequence[Piece]) -> bool:
        """Take new arrows and the pieces that came or went, and say whether to repaint."""
        before = self._arrows, len(self._courses)
        # The longest are planned first, as a short one can bend to suit them.
        wanted = dict.fromkeys(arrow for arrow in arrows if len(arrow.path) > 1)
        self._arrows = tuple(sorted(wanted, key=lambda a: (-len(a.path), a.style == "air")))
        stirred = {piece.space for piece in changed}
        for space in stirred:
            self._standing.pop(space, None)
        stirred &= {arrow.path[-1] for arrow in self._courses if self._hidden(arrow, stirred)}
        stirred |= {arrow.path[-1] for arrow in wanted.keys() ^ set(before[0])}
        for arrow in [arrow for arrow in self._courses if arrow.path[-1] in stirred]:
            del self._courses[arrow], self._prints[arrow]
            self._shapes.pop(arrow, None)
        return before != (self._arrows, len(self._courses))

    def _hidden(self, arrow: Arrow, among: set[str]) -> bool:
        head = self._prints[arrow][0]
        return arrow.path[-1] in among and any(map(head.intersects, self._boxes(arrow.path[-1])))

    def _boxes(self, space: str) -> list[QRectF]:
        if space not in self._standing:
            growth, pieces = self._growth / self._scale, self._spread.by_space[space]
            self._standing[space] = [piece.box(1, growth) for piece in pieces]
        return self._standing[space]

    def _plan(self, arrow: Arrow, others: Mapping[Arrow, Course], join: bool = True) -> Course:
        path, spaces = arrow.path, self._chart.board.spaces
        nearby = {*path, *(set(spaces[path[-1]].borders) | set(spaces[path[0]].borders))}
        busy = [box for space in nearby for box in self._boxes(space)]
        for other in others:
            if not nearby.isdisjoint(other.path):
                busy += self._prints[other]
        # Arrows over one border run side by side, or share a head if they are alike and cramped.
        fellows = [other for other in others if other.path[-2:] == path[-2:]]
        planner = Planner(self._chart, path, self._size, busy, [others[each] for each in fellows])
        like = next((other for other in fellows if other.style == arrow.style), None)
        if like and join:
            if planner.is_clear(own := planner.course()):
                return own
            # With no room for its own, it is part of an arrow that comes through its space.
            through = like.path[-len(path) :] == path
            return others[like] if through else planner.course(joining=others[like])
        twin = next((others[other] for other in fellows if other.path == path), None)
        return (twin and planner.beside(twin)) or planner.course()

    def _shape(self, arrow: Arrow, course: Course, scale: float) -> Shape:
        size = self._size * self._spread.band.scale * self._chart.band_at(scale)[1] / scale
        return (LineShape if arrow.style in LINE_STYLES else ArrowShape)(arrow.style, course, size)

    def shapes(self, scale: float, deadline: float = inf) -> list[Shape] | None:
        """The arrows at a zoom, or None if they were not all planned in time."""
        if scale != self._zoom:
            self._zoom, self._shapes = scale, {}
        for arrow in self._arrows:
            if arrow not in self._shapes:
                if perf_counter() > deadline:
                    return None
                if arrow not in self._courses:
                    self._courses[arrow] = course = self._plan(arrow, self._courses)
                    self._prints[arrow] = list(footprint(course, self._size))
                self._shapes[arrow] = self._shape(arrow, self._courses[arrow], scale)
        shapes = (self._shapes[arrow] for arrow in self._arrows)
        return list({id(shape.course): shape for shape in shapes}.values())

    def trial(self, arrow: Arrow, scale: float) -> Shape | None:
        """The shape that one more arrow would have. A path that goes nowhere has none."""
        if len(arrow.path) < 2:
            return None
        if scale == self._zoom and arrow in self._shapes:
            return self._shapes[arrow]
        course = self._courses.get(arrow) or self._plan(arrow, self._courses, join=False)
        return self._shape(arrow, course, scale)
