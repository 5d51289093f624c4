"""What the board's tools share."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from desktop.board.art import faded
from desktop.board.faces import NIGHT
from desktop.board.pointer import Pointer
from desktop.designer.tools import DesignTool, Kit
from desktop.designer.view import DesignView
from rules.files.setups import Design

ADDED, REMOVED, WATER = "#8FE3B0", "#FF7A6B", "#CDEBF7"  # on a dark casing, in either theme


def stroke(
    painter: QPainter, path: QPainterPath, ink: str, width: float, dashed: bool = False
) -> None:
    """On a dark casing, and as wide on screen at any zoom."""
    for colour, wide in ((faded(NIGHT, 0.75), width + 2.5), (QColor(ink), width)):
        pen = QPen(colour, wide, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        pen.setCosmetic(True)
        if dashed and wide == width:
            pen.setDashPattern([2, 2.5])
        painter.strokePath(path, pen)


def through(*points: QPointF) -> QPainterPath:
    path = QPainterPath(points[0])
    for point in points[1:]:
        path.lineTo(point)
    return path


def copies(painter: QPainter, view: DesignView, bounds: QRectF) -> Iterator[None]:
    """Puts the painter in board pixels, once for each copy of `bounds` that is in view."""
    camera = view.camera
    for shift in view.chart.shifts(bounds.adjusted(-40, -40, 40, 40), camera.window):
        painter.save()
        painter.translate(camera.to_view(QPointF(shift, 0)))
        painter.scale(camera.scale, camera.scale)
        yield
        painter.restore()


class RedrawingTool(DesignTool):
    """It is a layer of the view too, while it is in hand."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.draft.redrawn.connect(self._redrawn)

    def pick_up(self) -> None:
        board = self.draft.design.board

        def warm_up() -> None:
            from maps.editing.reshaping import ground_of  # it loads shapely

            ground_of(board)

        self.draft.errands.run(warm_up)
        self.view.layers.append(self)

    def put_down(self) -> None:
        self.forget()
        self.view.layers.remove(self)

    def forget(self) -> None:
        """Drop what was begun."""

    def _redrawn(self, before: Design | None) -> None:
        if self.view.tool is self:
            self.finished(before)

    def finished(self, before: Design | None) -> None:
        """An edit has been made to the design `before`, or refused."""

    def wheel(self, at: Pointer, steps: int) -> bool:
        return False

    def key(self, key: int) -> bool:
        return key not in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and super().key(key)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def boxes(self) -> list[QRectF]:
        return []
