"""Chooses the line that an arrow takes: through each border of its path, clear of what is there.

Points are complex numbers in board pixels, which makes turning them a multiplication.
"""

from cmath import rect
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product
from math import inf, radians

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QRegion

from desktop.board.chart import Chart

Course = tuple[complex, ...]  # from tail to tip

HEAD = 1.05  # its length, in sizes
LANE = 1.15  # between arrows side by side, in sizes
MOST_CROSSINGS = 9  # tried on one border


def _ways(reaches: dict[float, float], turns: dict[int, float]) -> list[tuple[float, complex]]:
    """Every reach and turn as one step, with what it costs, cheapest first."""
    pairs = product(reaches.items(), turns.items())
    ways = [(a + b, rect(reach, radians(turn))) for (reach, a), (turn, b) in pairs]
    return sorted(ways, key=lambda way: way[0])


_TIPS = _ways(
    {1.7: 0, 1.2: 0.4, 0.8: 1, 2.4: 1.1, 0.45: 2}, {0: 0, 28: 0.4, -28: 0.4, 55: 1.2, -55: 1.2}
)
# A tail that is turned a little gives the arrow its sweep.
_TAILS = _ways(
    {2.3: 0, 1.7: 0.4, 1.2: 1.2, 0.8: 2.6}, {28: 0, -28: 0.05, 0: 0.4, 55: 0.6, -55: 0.6}
)
# A cost, a place back from the tip, and the square there that must be clear; with none, the
# place must be in the space.
_HEAD_FAULTS = (
    (5, 0.62, 0.8),
    (12, 0.05, 0),
    (8, 0.55, 0.35),
    (4, 0.15, 0.3),
    (3, 1.5, 0.5),
    (1, 0.6, 0),
    (0.9, 0.45j, 0),
    (0.9, -0.45j, 0),
)
_SAMPLES = tuple(n / 8 for n in range(1, 8))


def point(at: complex) -> QPointF:
    return QPointF(at.real, at.imag)


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


def _number(at: QPointF) -> complex:
    return complex(at.x(), at.y())


def stops(chart: Chart, path: tuple[str, ...]) -> list[QPointF]:
    """The middle of each space on a path, carried on across the seam."""
    points = [chart.regions[space].anchor for space in path[:1]]
    for space in path[1:]:
        points.append(chart.near(chart.regions[space].anchor, points[-1]))
    return points


def smoothed(points: list[complex]) -> Course:
    for _ in range(4 if len(points) < 7 else 3):
        cut = [a + (b - a) * share for a, b in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cut[1:-1], points[-1]]
    return tuple(points)


def _parts(start: complex, end: complex, one: complex, other: complex) -> bool:
    """Whether the line through `start` and `end` runs between two points."""
    back = (end - start).conjugate()
    return ((one - start) * back).imag * ((other - start) * back).imag < 0


def _near(start: complex, end: complex, at: complex, reach: float) -> bool:
    along = (at - start) / unit(end - start)
    return 0 < along.real < abs(end - start) and abs(along.imag) < reach


def _square(at: complex, side: float) -> QRect:
    return QRect(round(at.real - side / 2), round(at.imag - side / 2), round(side), round(side))


def footprint(course: Course, size: float) -> Iterator[QRectF]:
    """Boxes that roughly cover an arrow."""
    last = course[-1] - unit(course[-1] - course[-2]) * size * HEAD * 0.55
    yield QRectF(_square(last, size * 0.9))
    for start, end in pairwise(course[::-1]):
        steps = int(abs(end - start) / size * 2) + 1
        for step in range(steps):
            if abs((at := start + (end - start) * step / steps) - last) > size * 0.5:
                last = at
                yield QRectF(_square(at, size * 0.5))


class Planner:
    """Plans one arrow. `size` is a counter's height, `busy` the boxes to keep off, and
    `fellows` the courses not to cross.
    """

    def __init__(
        self,
        chart: Chart,
        path: tuple[str, ...],
        size: float,
        busy: Iterable[QRectF],
        fellows: Sequence[Course] = (),
    ) -> None:
        self._chart, self._path, self._size = chart, path, size
        self._chords = [(course[0], course[-1]) for course in fellows]
        self._middles = [_number(at) for at in stops(chart, path)]
        self._gates = [self._crossings(step) for step in range(len(path) - 1)]
        area = QRectF()
        for at in (at for gates in self._gates for at in gates):
            area |= QRectF(_square(at, size * 7))
        self._busy = QRegion()
        wraps = area.left() < 0 or area.right() > chart.width
        for box in busy:
            for shift in chart.shifts(box, area) if wraps else (0,) * area.intersects(box):
                self._busy += box.translated(shift, 0).toRect()

    def _way(self, step: int) -> list[complex]:
        """The points of a link, if that is what a step takes."""
        if not (way := self._chart.way(*self._path[step : step + 2])):
            return []
        shift = self._chart.near(way[0], point(self._middles[step])) - way[0]
        return [_number(at + shift) for at in way]

    def _crossings(self, step: int) -> list[complex]:
        """Places on a border of the path, its gate first."""
        chart, (start, end) = self._chart, self._middles[step : step + 2]
        if way := self._way(step):
            return way[-1:]
        places = chart.crossings(*self._path[step : step + 2])
        crossings, origin, apart = list[complex](), point(start), self._size * 0.5
        for at in (_number(chart.near(at, origin)) for at in places):
            if all(abs(at - other) > apart for other in reversed(crossings)):
                crossings.append(at)
                if len(crossings) == MOST_CROSSINGS:
                    break
        return crossings or [(start + end) / 2]

    def _covers(self, at: complex, side: float) -> bool:
        return self._busy.intersects(_square(at, side * self._size))

    def _strays(self, at: complex, step: int) -> bool:
        return not self._chart.holds(self._path[step], at.real, at.imag)

    def _crosses(self, start: complex, end: complex) -> bool:
        return any(
            _parts(start, end, *chord) and _parts(*chord, start, end) for chord in self._chords
        )

    def _head_cost(self, tip: complex, way: complex, enough: float = inf) -> float:
        """The count stops once it reaches `enough`."""
        back, cost = unit(way) * self._size * HEAD, 0.0
        for weight, at, side in _HEAD_FAULTS:
            spot = tip - back * at
            cost += weight * (self._covers(spot, side) if side else self._strays(spot, -1))
            if cost >= enough:
                break
        return cost

    def _landing(self) -> tuple[complex, complex]:
        """Where the last border is crossed, and the tip."""
        size, (before, goal) = self._size, self._middles[-2:]
        if len(self._gates) > 1:
            before = (before + self._gates[-2][0]) / 2
        if link := self._way(len(self._gates) - 1):
            before = link[-2]
        best, lowest = (self._gates[-1][0], goal), inf
        for gate in self._gates[-1]:
            ahead = unit(unit(goal - gate) + unit(gate - before)) * size
            detour = (abs(goal - gate) + abs(gate - before) - abs(goal - before)) / size
            base = 0.6 * detour + 0.15 * abs(gate - self._gates[-1][0]) / size
            if base >= lowest:
                continue
            base += 1.5 * self._covers(gate, 0.4)
            coming = unit(gate - before)
            base += sum(self._covers(gate - coming * size * back, 0.5) for back in (0.8, 1.6))
            for cost, way in _TIPS:
                if base + cost >= lowest:
                    break
                tip = gate + ahead * way
                cost += base + 2.5 * (1 - (unit(tip - gate) / coming).real)  # a hook reads badly
                if (cost := cost + self._head_cost(tip, tip - gate, lowest - cost)) < lowest:
                    best, lowest = (gate, tip), cost
        return best

    def _tail(self, gate: complex, onward: complex) -> complex:
        back = unit(unit(gate - onward) + unit(self._middles[0] - gate) * 0.4) * self._size
        best, lowest = gate + back, inf
        for cost, way in _TAILS:
            if cost >= lowest:
                break
            step = back * way
            cost += 4 * self._crosses(gate, gate + step)
            cost += 2 * sum(self._covers(gate + step * share, 0.35) for share in (0.4, 0.7, 1))
            if (cost := cost + 5 * self._strays(gate + step, 0)) < lowest:
                best, lowest = gate + step, cost
        return best

    def _through(self, step: int, before: complex, after: complex) -> complex:
        def cost(at: complex) -> float:
            length = abs(at - before) + abs(after - at) + 0.3 * abs(at - self._gates[step][0])
            way = unit(after - before) * self._size
            hidden = sum(self._covers(at + way * along, 0.5) for along in (-1.5, -0.7, 0, 1))
            close = any(_near(at, after, tip, self._size * 0.8) for _, tip in self._chords)
            return length / self._size + 1.5 * hidden + 8 * (close or self._crosses(at, after))

        return min(self._gates[step], key=cost)

    def _bend(self, step: int, start: complex, end: complex) -> list[complex]:
        """A point to go round by, where the straight way across a space would leave it."""
        span, half = end - start, (start + end) / 2
        if abs(span) < self._size * 2.5:
            return []

        def cost(by: complex) -> float:
            curve = (start + span * t + (by - half) * 2.8 * t * (1 - t) for t in _SAMPLES)
            return sum(self._strays(at, step) for at in curve) + 5 * abs(by - half) / abs(span)

        if cost(half) < 2:
            return []
        asides = (half + span * 1j * share for share in (0.2, -0.2, 0.35, -0.35, 0.5, -0.5))
        best = min(half, *asides, self._middles[step], key=cost)
        return [] if best == half else [best]

    def course(self, joining: Course | None = None) -> Course:
        """With `joining`, an arrow over the same last border, it flows into that one's head."""
        if joining:
            tip = _number(self._chart.near(point(joining[-1]), point(self._middles[-1])))
            gate = tip - unit(joining[-1] - joining[-2]) * self._size * 1.9
        else:
            gate, tip = self._landing()
        points = [tip, gate, *self._way(len(self._gates) - 1)[-2::-1]]
        for step in range(len(self._gates) - 2, -1, -1):
            before = self._gates[step - 1][0] if step else self._middles[0]
            gate = self._through(step, before, points[-1])
            points += [*self._bend(step + 1, gate, points[-1]), gate, *self._way(step)[-2::-1]]
        return smoothed([self._tail(points[-1], points[-2]), *reversed(points)])

    def is_clear(self, course: Course) -> bool:
        """Whether an arrow would be seen whole, but for the end of its tail."""
        boxes = list(footprint(course, self._size))
        return not any(
            self._busy.intersects(box.toRect()) for box in boxes[: max(len(boxes) - 1, 1)]
        )

    def beside(self, course: Course) -> Course | None:
        """A lane next to an arrow with the same path, if its head can be seen there."""
        lanes = []
        for side in (1j, -1j):
            lane = _shifted(course, side * LANE * self._size)
            hidden = 10 * sum(self._covers(at, 0.2) for at in lane[::3]) / len(lane[::3])
            end = lane[-1]
            for cut in (0, 0.4, 0.8):
                while len(lane) > 4 and abs(lane[-1] - end) < cut * self._size:
                    lane = lane[:-1]
                cost = self._head_cost(lane[-1], lane[-1] - lane[-2]) + cut + hidden
                lanes.append((cost, lane))
        cost, lane = min(lanes, key=lambda each: each[0])
        return tuple(lane) if cost < 9 else None


def _shifted(course: Sequence[complex], by: complex) -> list[complex]:
    last = len(course) - 1
    return [
        at + unit(course[min(index + 2, last)] - course[max(index - 2, 0)]) * by
        for index, at in enumerate(course)
    ]
