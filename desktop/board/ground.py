"""Paints the land and the sea: everything that changes only when a territory changes hands."""

from collections.abc import Mapping
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTransform,
)

from desktop.board.art import blank, draws_vectors, faded, mixed, smooth_painter
from desktop.board.chart import Chart, Line, Region
from desktop.board.landmarks import Landmarks
from maps.layout import RELIEF_MARGIN

HATCH = 0.17  # the weight of its lines, as a share of their spacing


@cache
def hatching(ground: int, ink: int, period: int, weight: float) -> QImage:
    """A texture of diagonal lines. The colours are ARGB."""
    image = blank(period, period)
    image.fill(QColor.fromRgba(ground))
    with smooth_painter(image) as painter:
        painter.setPen(QPen(QColor.fromRgba(ink), period * weight))
        for start in (0, period, 2 * period):
            painter.drawLine(start + period, -period, start - 2 * period, 2 * period)
    return image


def line_pen(colour: QColor, pixels: float, scale: float) -> QPen:
    pen = QPen(colour, pixels / scale)
    pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    pen.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
    return pen


def _solid(pen: QPen) -> QPen:
    """A finer line for a fainter one, which a PDF would hold as an outline of twice the points."""
    solid = QPen(pen)
    solid.setColor(faded(pen.color(), 1))
    solid.setWidthF(pen.widthF() * pen.color().alphaF())
    return solid


def land_colour(chart: Chart, owners: Mapping[str, str], region: str) -> QColor:
    if region in owners:
        return QColor(chart.theme.land(owners[region]))
    if region in chart.board.groups.get("impassable", ()):
        return QColor(chart.theme.impassable[0])
    return QColor(chart.theme.neutral[0] if region in chart.board.spaces else chart.theme.scenery)


def paint_plain(painter: QPainter, chart: Chart, window: QRectF, owners: Mapping[str, str]) -> None:
    """The land in flat colours and nothing else, which is quick at any zoom."""
    for region in chart.regions.values():
        for shift in chart.shifts(region.bounds, window) if region.dry else ():
            path = region.path.translated(shift, 0) if shift else region.path
            painter.fillPath(path, land_colour(chart, owners, region.id))


class Hatch:
    """A fill of diagonal lines, `period` pixels apart."""

    def __init__(self, ground: str, ink: str, period: float, scale: float) -> None:
        self._ground, self._ink, self._step = QColor(ground), QColor(ink), period / scale
        texture = hatching(self._ground.rgb(), self._ink.rgb(), max(round(period), 2), HATCH)
        self._brush = QBrush(texture)
        self._brush.setTransform(QTransform.fromScale(1 / scale, 1 / scale))

    def fill(self, painter: QPainter, region: Region) -> None:
        if not draws_vectors(painter):
            painter.fillPath(region.path, self._brush)
            return
        box = region.bounds
        lines = QPainterPath()
        for index in range(int((box.width() + box.height()) / self._step) + 1):
            x = box.left() + index * self._step
            lines.moveTo(x, box.top())
            lines.lineTo(x - box.height(), box.bottom())
        painter.fillPath(region.path, self._ground)
        painter.save()
        painter.setClipPath(region.path, Qt.ClipOperation.IntersectClip)
        painter.strokePath(lines, QPen(self._ink, self._step * HATCH))
        painter.restore()


class Ground:
    """The painter of the board at one zoom: `scale` pixels to a board pixel.

    `unit` is the width of a fine line in pixels.
    """

    def __init__(self, chart: Chart, scale: float, unit: float) -> None:
        self.chart, self.scale, self.unit = chart, scale, unit
        weight = unit * min(max((scale / unit / 0.45) ** 0.4, 0.85), 1.7)
        theme = chart.theme
        self._pens = {
            "surf": line_pen(faded(theme.surf, 0.5), 3.2 * weight, scale),
            "sea": line_pen(faded(theme.sea_line, 0.46), unit, scale),
            "province": line_pen(faded(theme.outline, 0.55), max(0.8 * weight, unit), scale),
            "coast": line_pen(faded(theme.outline, 0.9), max(0.85 * weight, unit), scale),
            "front": line_pen(faded(theme.outline, 0.92), 1.5 * weight, scale),
        }
        self._neutral = Hatch(*theme.neutral, 5 * weight, scale)
        self._impassable = Hatch(*theme.impassable, 7 * weight, scale)
        self._landmarks = Landmarks(chart, scale / unit, weight / unit)
        self._ice = Hatch(*theme.ice, 7 * weight, scale)

    def paint(self, painter: QPainter, window: QRectF, owners: Mapping[str, str]) -> None:
        """Paint a window of the board, with a painter that counts in board pixels."""
        chart = self.chart
        margin = 4 * self.unit / self.scale
        wider = window.adjusted(-margin, -margin, margin, margin)
        copies = []
        for shift in chart.shifts(chart.extent, wider):
            seen = wider.translated(-shift, 0)
            regions = chart.regions_in(seen)
            lines: dict[str, list[QPolygonF]] = {kind: [] for kind in self._pens}
            for line in chart.lines_in(seen, regions):
                for kind in self._kinds(line, owners):
                    lines[kind].append(line.points)
            copies.append((shift, regions, lines))

        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        flat = draws_vectors(painter)  # the relief is made of pixels
        if flat:
            painter.fillRect(window, mixed(chart.theme.sea, chart.theme.shallows, 0.18))
        else:
            self._spread(painter, chart.glow, window)
        for shift, regions, lines in copies:
            painter.translate(shift, 0)
            for region in regions:
                if not region.dry and region.id not in chart.board.spaces:
                    self._ice.fill(painter, region)
            self._landmarks.paint_sea(painter, wider.translated(-shift, 0), regions, owners)
            self._stroke(painter, lines, *(("sea",) if flat else ("sea", "surf")))
            for region in regions:
                if region.dry:
                    self._fill_land(painter, region, owners)
            painter.translate(-shift, 0)
        if not flat and any(region.dry for _, regions, _ in copies for region in regions):
            self._spread(painter, chart.shade, window)
        for shift, _, lines in copies:
            painter.translate(shift, 0)
            self._stroke(painter, lines, "province", "coast", "front")
            self._paint_canals(painter)
            painter.translate(-shift, 0)
        self._landmarks.paint_tracks(painter, wider)

    def _fill_land(self, painter: QPainter, region: Region, owners: Mapping[str, str]) -> None:
        if region.id in self.chart.board.groups.get("impassable", ()):
            self._impassable.fill(painter, region)
        elif region.id in self.chart.board.spaces and region.id not in owners:
            self._neutral.fill(painter, region)
        else:
            painter.fillPath(region.path, land_colour(self.chart, owners, region.id))

    def _kinds(self, line: Line, owners: Mapping[str, str]) -> tuple[str, ...]:
        regions, spaces = self.chart.regions, self.chart.board.spaces
        dry = regions[line.a].dry + regions[line.b].dry
        if dry == 2:
            return ("province" if owners.get(line.a) == owners.get(line.b) else "front",)
        if dry == 1:
            return ("surf", "coast") if line.a in spaces and line.b in spaces else ("coast",)
        return ("sea",)

    def _stroke(self, painter: QPainter, lines: dict[str, list[QPolygonF]], *kinds: str) -> None:
        for kind in kinds:
            pen = self._pens[kind]
            painter.setPen(_solid(pen) if kind != "sea" and draws_vectors(painter) else pen)
            for points in lines[kind]:
                painter.drawPolyline(points)

    def _spread(self, painter: QPainter, relief: QImage, window: QRectF) -> None:
        chart, step = self.chart, self.chart.relief_step
        margin = RELIEF_MARGIN * step
        board = QRectF(0, 0, chart.width, chart.height)
        forms = QImage.Format
        kind = forms.Format_ARGB32_Premultiplied if relief is chart.shade else forms.Format_RGB32
        for shift in chart.shifts(board, window):
            painter.save()
            painter.translate(shift, 0)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            # Where two copies meet, their margins must not both darken the land.
            painter.setClipRect(board.adjusted(0, 0, 0, margin), Qt.ClipOperation.IntersectClip)
            painter.translate(-margin, 0)
            painter.scale(step, step)
            seen = window.translated(margin - shift, 0).adjusted(-margin, -margin, margin, margin)
            part = QRectF(seen.topLeft() / step, seen.size() / step).toAlignedRect()
            if not (part := part & relief.rect()).isEmpty():
                painter.drawImage(part.topLeft(), relief.copy(part).convertToFormat(kind))
            painter.restore()

    def _paint_canals(self, painter: QPainter) -> None:
        reach = self.unit / self.scale * (3 + 3 * min(self.scale / self.unit, 1.3))
        corners = [QPointF(reach, 0), QPointF(0, reach), QPointF(-reach, 0), QPointF(0, -reach)]
        painter.setPen(line_pen(QColor(self.chart.theme.outline), 1.3 * self.unit, self.scale))
        painter.setBrush(QColor("#CDEBF7"))
        for canal in self.chart.board.canals.values():
            if gate := self.chart.gate(*canal.between):
                painter.drawPolygon(QPolygonF(corners).translated(gate))
