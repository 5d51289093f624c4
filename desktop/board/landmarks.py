"""What a board's own facts put on the ground: convoys, kamikaze zones, links and the Burma Road."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from assets import palette
from desktop.board.art import draw_centred, faded, font, mixed
from desktop.board.badges import KAMIKAZE
from desktop.board.barriers import barriers
from desktop.board.chart import Chart, Line, Region
from desktop.board.courses import point, smoothed
from desktop.board.faces import NIGHT
from maps.topology import Link

# The ink, the width in fine lines, and a dash and its gap in widths.
TRACKS = {
    "road": ("#FFE9B0", 2.0, (2.2, 1.6)),
    "air link": ("#9CD6FF", 1.7, (3.0, 2.6)),
    "sea link": ("#9FF0D2", 1.7, (3.0, 2.6)),
    "route": (palette.PAPER, 1.7, (0.05, 2.4)),
    "border": (palette.PAPER, 1.3, (2.0, 2.4)),  # between spaces that do not touch
    "barrier": (palette.DANGER, 1.9, (0.8, 1.9)),  # between spaces that touch, with no border
}


class Track(NamedTuple):
    style: str
    points: QPolygonF
    cost: int = 0  # in movement, for a link


def draw_track(painter: QPainter, track: Track, fine: float) -> None:
    """`fine` is the width of a fine line, in the painter's units."""
    ink, width, dashes = TRACKS[track.style]
    points, cap = track.points, Qt.PenCapStyle.RoundCap
    casing = faded(NIGHT, 0.8 if track.style in ("road", "barrier") else 0.45)
    painter.setPen(QPen(casing, (width + 2) * fine))
    painter.drawPolyline(points)
    pen = QPen(QColor(ink), width * fine, c=cap)
    pen.setDashPattern(dashes)
    painter.setPen(pen)
    painter.drawPolyline(points)
    if track.cost:
        painter.setPen(QPen(QColor(ink), 1.2 * fine))
        painter.setBrush(QColor(NIGHT))
        for end in (points.first(), points.last()):
            painter.drawEllipse(end, 3 * fine, 3 * fine)
        painter.save()
        painter.translate(points.at(points.size() // 2))
        painter.scale(fine / 4, fine / 4)  # type is set in whole pixels
        painter.setPen(QPen(QColor(ink), 5))
        painter.drawRoundedRect(plate := QRectF(-36, -28, 72, 56), 28, 28)
        painter.setFont(font(44, 700))
        draw_centred(painter, plate, str(track.cost))
        painter.restore()


def link_style(link: Link) -> str:
    return "sea link" if "sea" in link.domains else "air link"


def _curve(points: list[QPointF]) -> QPolygonF:
    return QPolygonF([point(at) for at in smoothed([complex(*at.toTuple()) for at in points])])


def _tracks(chart: Chart, zoom: float) -> Iterator[Track]:
    board, (band, growth) = chart.board, chart.band_at(zoom)
    road = board.groups.get("burma-road", ())
    if gates := [gate for a, b in pairwise(road) if (gate := chart.gate(a, b))]:
        start, end = (chart.regions[space].anchor for space in (road[0], road[-1]))
        yield Track("road", _curve([(start + gates[0]) / 2, *gates, (end + gates[-1]) / 2]))
    for link in board.links:
        yield Track(link_style(link), _curve(chart.way(*link.between)), link.cost)
    for ends in chart.leaps.values():
        yield Track("border", QPolygonF(list(ends)))
    for path in barriers(chart).values():
        yield from (Track("barrier", run) for run in path.toSubpathPolygons())
    for name, space in board.spaces.items():
        if space.route and (land := band.plots[name].label):
            zone = band.plots[space.route].label or land
            start, span = QPointF(*land.centre), QPointF(*zone.centre) - QPointF(*land.centre)
            # The shares of the way between the two names that each of them covers.
            near, far = (
                growth / zoom / 2 / max(abs(span.x()) / width, abs(span.y()) / height, 1e-6)
                for width, height in (land.size, zone.size)
            )
            if near + far < 1:
                yield Track("route", QPolygonF([start + span * near, start + span * (1 - far)]))


class Landmarks:
    """For one zoom, in screen pixels to a board pixel."""

    def __init__(self, chart: Chart, zoom: float, weight: float) -> None:
        self._chart, self._zoom = chart, zoom
        self._fine = weight / max(zoom, chart.bands[0].scale)  # from afar they shrink, as names do
        self._kamikaze = set(chart.board.groups.get("kamikaze", ()))

    @cached_property
    def _tracks(self) -> list[tuple[Track, QRectF]]:
        """Only when first painted: most steps of a zoom paint no ground."""
        room = 10 * self._fine
        return [
            (track, track.points.boundingRect().adjusted(-room, -room, room, room))
            for track in _tracks(self._chart, self._zoom)
        ]

    def paint_sea(
        self, painter: QPainter, seen: QRectF, regions: list[Region], owners: Mapping[str, str]
    ) -> None:
        """Tint and frame the convoy centres, and fence the kamikaze zones."""
        chart = self._chart
        for region in regions:
            if region.id in self._kamikaze:
                pen = QPen(faded(KAMIKAZE, 0.85), 1.6 * self._fine, c=Qt.PenCapStyle.FlatCap)
                self._stroke(painter, pen, chart.outline_in(seen, region.id), self._kamikaze)
            if not region.dry and region.id in owners and chart.board.spaces[region.id].value:
                colour = palette.colours(owners[region.id])
                painter.fillPath(region.path, faded(colour.land, 0.13))
                pen = QPen(mixed(colour.land, colour.counter, 0.4), 1.6 * self._fine)
                self._stroke(painter, pen, chart.outline_in(seen, region.id), {region.id})

    def _stroke(self, painter: QPainter, pen: QPen, lines: list[Line], group: set[str]) -> None:
        """The lines that part a group of zones from the rest of the sea."""
        painter.setPen(pen)
        for line in lines:
            other = line.b if line.a in group else line.a
            if other not in group and not self._chart.regions[other].dry:
                painter.drawPolyline(line.points)

    def paint_tracks(self, painter: QPainter, window: QRectF) -> None:
        for track, bounds in self._tracks:
            for shift in self._chart.shifts(bounds, window):
                if window.intersects(bounds.translated(shift, 0)):
                    painter.translate(shift, 0)
                    draw_track(painter, track, self._fine)
                    painter.translate(-shift, 0)
