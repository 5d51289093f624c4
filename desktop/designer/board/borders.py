"""The borders, drawn over the map. Those that differ from the shapes stand out."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from desktop.board.barriers import Pair, barriers, shared_lines
from desktop.board.chart import Chart
from desktop.board.faces import NIGHT
from desktop.board.surface import LEGIBLE
from desktop.designer.board.base import ADDED, REMOVED, WATER, copies, stroke, through
from desktop.designer.tools import BORDERS, SELECT, Kit
from maps.topology import Board


class Borders(NamedTuple):
    plain: dict[Pair, QPointF]  # where each is crossed
    added: dict[Pair, QPainterPath]  # from middle to middle
    removed: dict[Pair, QPainterPath]  # the line that the two share


def borders_on(chart: Chart, board: Board) -> Borders:
    shared = shared_lines(chart)
    wanted = {(a, b) for a, space in board.spaces.items() for b in space.borders if a < b}
    added = {}
    for a, b in sorted(wanted - shared.keys()):
        start = chart.regions[a].anchor
        added[a, b] = through(start, chart.near(chart.regions[b].anchor, start))
    return Borders(
        {p: chart.gate(*p) or shared[p].pointAtPercent(0.5) for p in wanted & shared.keys()},
        added,
        {pair: path for pair, path in shared.items() if pair not in wanted},
    )


class BorderLayer:
    def __init__(self, kit: Kit) -> None:
        self._kit, self._view, self._draft = kit, kit.view, kit.draft
        self._known: tuple[Chart, Board, Borders] | None = None
        for signal in (kit.view.hovered, kit.draft.changed, kit.draft.selected, kit.changed):
            signal.connect(self._repaint)

    @property
    def borders(self) -> Borders:
        chart, board = self._view.chart, self._draft.design.board
        if not (self._known and self._known[0] is chart and self._known[1] is board):
            self._known = chart, board, borders_on(chart, board)
        return self._known[2]

    def show(self, shown: bool) -> None:
        layers = self._view.layers
        if shown != (self in layers):
            layers.insert(0, self) if shown else layers.remove(self)
            self._view.viewport().update()

    def _repaint(self) -> None:
        if self in self._view.layers:
            self._view.viewport().update()

    def boxes(self) -> list[QRectF]:
        return []

    def draw(self, painter: QPainter) -> None:
        view, borders = self._view, self.borders
        chart, scale = view.chart, view.camera.scale
        canals = {
            tuple(sorted(canal.between)) for canal in self._draft.design.board.canals.values()
        }
        spokes, tool = QPainterPath(), self._kit.tool
        lit = {view.hovered_space} if tool == BORDERS else set()
        lit.update(self._draft.selection[:1] if tool in (SELECT, BORDERS) else ())
        for pair, gate in borders.plain.items():
            if lit.intersection(pair):
                a, b = (chart.near(chart.regions[space].anchor, gate) for space in pair)
                spokes.addPath(through(a, gate, b))
        zoom = scale * chart.unit
        dot, far = min(0.8 + 6 * zoom, 4) / scale, zoom < LEGIBLE
        mark = min(max(zoom / 0.35, 0.6), 1) / scale
        for _ in copies(painter, view, chart.extent):
            stroke(painter, spokes, "#FFFFFF", 1.2)
            painter.setPen(QPen(QColor(NIGHT), 1 / scale))
            painter.setBrush(QColor("#FFFFFF"))
            for pair, gate in borders.plain.items():
                # The map has its own sign for a canal. From afar, all the dots would be a rash.
                if pair not in canals and (not far or lit.intersection(pair)):
                    painter.drawEllipse(gate, dot, dot)
            for pair, path in borders.removed.items():
                if far and pair not in barriers(chart):
                    continue
                stroke(painter, path, REMOVED, 3)
                _badge(painter, chart.gate(*pair) or path.pointAtPercent(0.5), REMOVED, mark)
            for pair, path in borders.added.items():
                stroke(painter, path, ink := WATER if pair in canals else ADDED, 2.5, dashed=True)
                _badge(painter, path.pointAtPercent(0.5), ink, mark)


def _badge(painter: QPainter, at: QPointF, ink: str, size: float) -> None:
    """A plus or a cross, so that colour is not all that tells them apart."""
    painter.save()
    painter.translate(at)
    painter.scale(size, size)
    painter.rotate(45 * (ink == REMOVED))
    painter.setPen(QPen(QColor(ink), 1.8))
    painter.setBrush(QColor(NIGHT))
    painter.drawEllipse(QPointF(), 8, 8)
    painter.drawLine(QPointF(-4, 0), QPointF(4, 0))
    painter.drawLine(QPointF(0, -4), QPointF(0, 4))
    painter.restore()
