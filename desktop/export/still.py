"""The board as a still picture. It uses no widgets or pixmaps, so any thread may call it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTransform

from desktop.board.arrows import Quiver
from desktop.board.art import load_fonts
from desktop.board.chart import Chart
from desktop.board.faces import ChipFace
from desktop.board.ground import Ground
from desktop.board.picture import Picture
from desktop.board.pieces import Spread, contents

# A large picture is looked at from afar, so it enlarges the layout of one this wide.
WIDEST_LAYOUT = 3552


class Still:
    """An area of the board, with names and counters laid out for a picture `width` pixels wide."""

    def __init__(self, chart: Chart, picture: Picture, area: QRectF, width: int) -> None:
        load_fonts()
        self._chart, self._owners, self.area = chart, picture.owners, area
        wanted = min(width, WIDEST_LAYOUT) / area.width()
        self._zoom = min(max(wanted, chart.bands[0].scale), chart.bands[-1].scale)
        band, self._growth = chart.band_at(self._zoom)
        self._spread = Spread(chart, band)
        self._quiver = Quiver(chart, self._spread)
        self._quiver.update(picture.arrows, self._spread.update(contents(chart, picture, {})))
        # Type cannot be set a few pixels high, so a narrower picture is a larger one reduced.
        self.least_width = round(area.width() * chart.bands[0].scale)

    def crowded(self) -> list[str]:
        """The spaces in view that have no room for all their counters."""
        chips = (piece for piece in self._spread.pieces if isinstance(piece.face, ChipFace))
        return [chip.space for chip in chips if self._copies(chip.box(1, 1 / self._zoom))]

    def _copies(self, box: QRectF) -> list[int]:
        shifts = self._chart.shifts(box, self.area)
        return [shift for shift in shifts if box.translated(shift, 0).intersects(self.area)]

    def paint(self, painter: QPainter, width: float) -> None:
        """Paint from the painter's origin, as shapes and text that suit any paint device."""
        pixels = width / self.area.width()
        ratio = pixels / self._zoom
        painter.save()
        painter.translate(-(self.area.topLeft() * pixels).toPoint())
        painter.save()
        painter.scale(pixels, pixels)
        Ground(self._chart, pixels, ratio).paint(painter, self.area, self._owners)
        for shape in self._quiver.shapes(self._zoom) or ():
            for shift in self._copies(shape.bounds):
                painter.translate(shift, 0)
                shape.draw(painter)
                painter.translate(-shift, 0)
        painter.restore()

        on_board = QTransform.fromScale(1 / pixels, 1 / pixels)
        for piece in self._spread.pieces:
            box = piece.box(pixels, self._growth * ratio)
            for shift in self._copies(on_board.mapRect(box)):
                piece.face.draw(painter, QRectF(box.translated(shift * pixels, 0).toRect()))
        painter.restore()
