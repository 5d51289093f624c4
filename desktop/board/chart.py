"""A board's shapes, lines and layout as Qt geometry, in board pixels."""

import struct
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, pairwise
from math import floor
from time import perf_counter
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QDataStream, QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPolygonF

from desktop.board.art import faded, mixed
from desktop.board.themes import DARK, Theme
from maps.drawn import prepare
from maps.layout import Band, gate_name
from maps.shapes import sheet_of
from maps.topology import Board

SQUEEZE = 0.9  # a band serves down to this share of its scale
GROWTH = 1.25  # the most that a band's counters grow as the board does
GRAIN = 4  # board pixels to a cell of the grids behind `holds`


class Region(NamedTuple):
    id: str
    dry: bool
    path: QPainterPath
    bounds: QRectF
    anchor: QPointF


class Line(NamedTuple):
    a: str
    b: str
    points: QPolygonF
    bounds: QRectF


def _polygons(runs: Sequence[bytes]) -> Iterator[QPolygonF]:
    """From points packed as an edge's are. A stream is far quicker than making each of them."""
    data = QByteArray(b"".join((len(run) // 8).to_bytes(4) + run for run in runs))
    stream = QDataStream(data)
    stream.setFloatingPointPrecision(QDataStream.FloatingPointPrecision.SinglePrecision)
    for _ in runs:
        stream >> (polygon := QPolygonF())
        yield polygon


def _nearest(lines: list[Line], to: QPointF) -> QPointF:
    """The point of an outline that is nearest another, looking only at its closest runs."""
    runs = sorted(lines, key=lambda line: QLineF(line.bounds.center(), to).length())[:3]
    here, places = complex(to.x(), to.y()), []
    for run in runs:
        for start, end in pairwise(complex(at.x(), at.y()) for at in run.points.toList()):
            along = ((here - start) / (end - start)).real if end != start else 0
            places.append(start + min(max(along, 0), 1) * (end - start))
    best = min(places, key=lambda place: abs(place - here), default=here)
    return QPointF(best.real, best.imag)


def _relief(png: bytes) -> QImage:
    """At a byte a pixel. Only the part that is being painted is made any larger."""
    image = QImage.fromData(png)
    image.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    return image


@cache
def _relief_colours(sea: str, shallows: str, depth: float) -> tuple[list[int], list[int]]:
    water = [mixed(sea, shallows, level / 255).rgb() for level in range(256)]
    return water, [faded("#1A0F14", depth * level / 255).rgba() for level in range(256)]


class Chart:
    def __init__(self, board: Board, theme: Theme = DARK) -> None:
        self.board = board
        shapes, drawn = sheet_of(board), prepare(board)
        lines, self.glow, self.shade = drawn.lines, _relief(drawn.glow), _relief(drawn.shade)
        self.unit, self.relief_step = drawn.unit, drawn.relief_step
        self.width, self.height = shapes.size
        self.wrap = shapes.wrap
        self.text_scale = 1.0
        self.bands = drawn.bands
        self._gates, self._ways = lines.gates, lines.ways
        self._crossings: dict[str, list[QPointF]] = {}
        self._grids: dict[str, QImage] = {}
        self._unsurveyed = list(board.spaces)

        self.regions: dict[str, Region] = {}
        for area in shapes.areas():
            path = QPainterPath()
            rings = [struct.pack(f">{2 * len(r)}f", *chain(*r)) for r in chain(*area.polygons)]
            for ring in _polygons(rings):
                path.addPolygon(ring)
            anchor = QPointF(*area.properties.anchor)
            self.regions[area.id] = Region(area.id, area.dry, path, path.boundingRect(), anchor)
        self.extent = QRectF()
        for region in self.regions.values():
            self.extent |= region.bounds

        self._lines: dict[str, list[Line]] = {name: [] for name in self.regions}
        runs = _polygons([edge.points for edge in lines.edges])
        for edge, points in zip(lines.edges, runs, strict=True):
            bounds = points.boundingRect().adjusted(-0.5, -0.5, 0.5, 0.5)
            line = Line(edge.a, edge.b, points, bounds)
            self._lines[edge.a].append(line)
            self._lines[edge.b].append(line)

        # Borders that the shapes do not show.
        self.leaps = {
            name: self.leap(a, b)
            for a, space in (board.spaces.items() if board.own else ())
            for b in space.borders
            if a < b and (name := gate_name(a, b)) not in self._gates
        }
        self.set_theme(theme)

    def set_theme(self, theme: Theme) -> None:
        self.theme = theme
        water, dusk = _relief_colours(theme.sea, theme.shallows, theme.relief)
        self.glow.setColorTable(water)
        self.shade.setColorTable(dusk)

    def shifts(self, bounds: QRectF, window: QRectF) -> Iterator[int]:
        """The offsets that bring a copy of `bounds` into the window."""
        turns = range(1)
        if self.wrap:
            first = floor((window.left() - bounds.right()) / self.width) + 1
            turns = range(first, floor((window.right() - bounds.left()) / self.width) + 1)
        if bounds.top() < window.bottom() and bounds.bottom() > window.top():
            yield from (turn * self.width for turn in turns)

    def regions_in(self, window: QRectF) -> list[Region]:
        return [region for region in self.regions.values() if window.intersects(region.bounds)]

    def lines_in(self, window: QRectF, regions: list[Region]) -> list[Line]:
        return [
            line
            for region in regions
            for line in self._lines[region.id]
            if line.a == region.id and window.intersects(line.bounds)
        ]

    def outline_in(self, window: QRectF, space: str) -> list[Line]:
        return [line for line in self._lines[space] if window.intersects(line.bounds)]

    def near(self, point: QPointF, to: QPointF) -> QPointF:
        """The copy of a point that is nearest another."""
        turns = round((to.x() - point.x()) / self.width) if self.wrap else 0
        return QPointF(point.x() + turns * self.width, point.y())

    def around(self, spaces: Sequence[str], near: QPointF, whole: bool = True) -> QRectF:
        """A box around the nearest copies of some spaces, or only of their middles."""
        box, first = QRectF(), self.near(self.regions[spaces[0]].anchor, near)
        for space in spaces:
            region = self.regions[space]
            middle = self.near(region.anchor, first)
            part = region.bounds if whole else QRectF(region.anchor, region.anchor + QPointF(1, 1))
            box |= part.translated(middle - region.anchor)
        return box

    def gate(self, a: str, b: str) -> QPointF | None:
        """Where routes cross the border between two spaces, if they have one."""
        if ends := self.leaps.get(name := gate_name(a, b)):
            return (ends[0] + ends[1]) / 2
        gate = self._gates.get(name)
        return QPointF(*gate) if gate else None

    def leap(self, a: str, b: str) -> tuple[QPointF, QPointF]:
        """The shortest way, near enough, between two spaces that do not touch."""
        shift = self.near(self.regions[b].anchor, self.regions[a].anchor) - self.regions[b].anchor
        ends = [self.regions[a].anchor]
        for space, offset in ((b, shift), (a, QPointF()), (b, shift)):
            ends.append(_nearest(self._lines[space], ends[-1] - offset) + offset)
        return ends[-2], ends[-1]

    def way(self, a: str, b: str) -> list[QPointF]:
        """The points that a link passes on its way from one space to another, if there is one."""
        way = [QPointF(*at) for at in self._ways.get(gate_name(a, b), ())]
        if not way and any({a, b} == set(link.between) for link in self.board.links):
            start, end = self.leap(*sorted((a, b)))
            way = [start, (start + end) / 2 + QPointF(0, -QLineF(start, end).length() / 8), end]
        return way if a < b else way[::-1]

    def crossings(self, a: str, b: str) -> list[QPointF]:
        """Points along the border between two spaces, from its gate outward."""
        name, gate = gate_name(a, b), self.gate(a, b)
        if gate and name not in self._crossings:
            around = QRectF(gate, gate).adjusted(-150, -150, 150, 150)
            points = [gate]
            for line in self.outline_in(around, a):
                if b in (line.a, line.b):
                    run = QPainterPath()
                    run.addPolygon(line.points)
                    count = int(run.length() / 30) + 1
                    points += [run.pointAtPercent((n + 0.5) / count) for n in range(count)]
            points.sort(key=lambda point: (point - gate).manhattanLength())
            self._crossings[name] = [point for point in points if around.contains(point)]
        return self._crossings.get(name, [])

    def holds(self, space: str, x: float, y: float) -> bool:
        """Roughly whether a point is in a space: far quicker than asking its outline."""
        bounds = self.regions[space].bounds
        if (grid := self._grids.get(space)) is None:
            grid = QImage((bounds.size() / GRAIN).toSize(), QImage.Format.Format_Alpha8)
            grid.fill(0)
            with QPainter(grid) as painter:
                painter.scale(1 / GRAIN, 1 / GRAIN)
                painter.translate(-bounds.topLeft())
                painter.fillPath(self.regions[space].path, QColor("black"))
            self._grids[space] = grid
        x -= bounds.left()
        cell = (
            floor((x % self.width if self.wrap else x) / GRAIN),
            floor((y - bounds.top()) / GRAIN),
        )
        return grid.valid(*cell) and grid.pixel(*cell) != 0

    def survey(self, deadline: float) -> bool:
        """Prepare `holds` and `crossings` ahead of the first drag, and say whether that is done."""
        while self._unsurveyed and perf_counter() < deadline:
            space = self._unsurveyed.pop()
            self.holds(space, 0, 0)
            for other in self.board.spaces[space].borders:
                self.crossings(space, other)
        return not self._unsurveyed

    def band_at(self, scale: float) -> tuple[Band, float]:
        """The layout for a zoom, and how much to enlarge its names and counters.

        They grow more slowly than the board and shrink as fast, so they never collide.
        """
        # For larger text, the layout of a farther zoom is magnified.
        fitting = [band for band in self.bands if band.scale * SQUEEZE <= scale / self.text_scale]
        band = fitting[-1] if fitting else self.bands[0]
        zoom = scale / band.scale
        # In whole steps of type size, so that every name is set alike.
        return band, max(
            floor(
                min(zoom, (zoom * self.text_scale) ** 0.5, GROWTH * self.text_scale)
                * band.type_size
                + 0.25
            ),
            1,
        ) / band.type_size
