"""Paints the land and the sea: everything that changes only when a territory changes hands."""

from collections.abc import Mapping
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QPolygonF, QTransform

from assets import palette
from desktop.board.art import blank, faded, smooth_painter
from desktop.board.chart import Chart, Line, Region
from maps.layout import RELIEF_MARGIN, RELIEF_STEP

SCENERY = "#2B3B49"
ICE = "#0D1823"
OUTLINE = "#12171E"
SURF = "#4A8CA8"
SEA_LINE = "#7FA6BC"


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


def land_colour(chart: Chart, owners: Mapping[str, str], region: str) -> QColor:
    if region in owners:
        return QColor(palette.colours(owners[region]).land)
    return QColor(palette.NEUTRAL if region in chart.board.spaces else SCENERY)


class Ground:
    """The painter of the board at one zoom: `scale` pixels to a board pixel.

    `unit` is the width of a fine line in pixels.
    """

    def __init__(self, chart: Chart, scale: float, unit: float) -> None:
        self.chart, self.scale, self.unit = chart, scale, unit
        weight = unit * min(max((scale / unit / 0.45) ** 0.4, 0.85), 1.7)
        self._pens = {
            "surf": line_pen(faded(SURF, 0.5), 3.2 * weight, scale),
            "sea": line_pen(faded(SEA_LINE, 0.46), unit, scale),
            "province": line_pen(faded(OUTLINE, 0.55), max(0.8 * weight, unit), scale),
            "coast": line_pen(faded(OUTLINE, 0.9), max(0.85 * weight, unit), scale),
            "front": line_pen(faded(OUTLINE, 0.92), 1.5 * weight, scale),
        }
        self._neutral = self._hatched(palette.NEUTRAL, "#A6AAB1", 5 * weight)
        self._ice = self._hatched(ICE, "#182736", 7 * weight)

    def _hatched(self, ground: str, ink: str, period: float) -> QBrush:
        brush = QBrush(hatching(QColor(ground).rgb(), QColor(ink).rgb(), round(period), 0.17))
        brush.setTransform(QTransform.fromScale(1 / self.scale, 1 / self.scale))
        return brush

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
        self._spread(painter, chart.glow)
        for shift, regions, lines in copies:
            painter.translate(shift, 0)
            for region in regions:
                if not region.dry and region.id not in chart.board.spaces:
                    painter.fillPath(region.path, self._ice)
            self._stroke(painter, lines, "sea", "surf")
            for region in regions:
                if region.dry:
                    painter.fillPath(region.path, self._land(region, owners))
            painter.translate(-shift, 0)
        if any(region.dry for _, regions, _ in copies for region in regions):
            self._spread(painter, chart.shade)
        for shift, _, lines in copies:
            painter.translate(shift, 0)
            self._stroke(painter, lines, "province", "coast", "front")
            painter.translate(-shift, 0)
        self._paint_canals(painter)

    def _land(self, region: Region, owners: Mapping[str, str]) -> QBrush | QColor:
        if region.id in self.chart.board.spaces and region.id not in owners:
            return self._neutral
        return land_colour(self.chart, owners, region.id)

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
            painter.setPen(self._pens[kind])
            for points in lines[kind]:
                painter.drawPolyline(points)

    def _spread(self, painter: QPainter, relief: QImage) -> None:
        margin = RELIEF_MARGIN * RELIEF_STEP
        whole = QRectF(-margin, 0, self.chart.width + 2 * margin, self.chart.height)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(whole, relief)
        painter.restore()

    def _paint_canals(self, painter: QPainter) -> None:
        reach = self.unit / self.scale * (3 + 3 * min(self.scale / self.unit, 1.3))
        corners = [QPointF(reach, 0), QPointF(0, reach), QPointF(-reach, 0), QPointF(0, -reach)]
        painter.setPen(line_pen(QColor(OUTLINE), 1.3 * self.unit, self.scale))
        painter.setBrush(QColor("#CDEBF7"))
        for canal in self.chart.board.canals.values():
            if gate := self.chart.gate(*canal.between):
                painter.drawPolygon(QPolygonF(corners).translated(gate))
