"""The tool that splits a space along a line, which is clicked out or dragged."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from desktop.board.art import faded
from desktop.board.faces import AMBER, NIGHT
from desktop.board.pointer import Pointer
from desktop.designer.board.base import RedrawingTool, copies, stroke, through
from desktop.designer.tools import RIGHT, SELECT, Kit
from desktop.panels.widgets import ENTER
from maps.shapes import Point
from rules.design import redrawing
from rules.engine.actions import Refused
from rules.files.setups import Design

GRAB = 7  # pixels: a click so near an end of the line is on it
STEP = 5  # pixels between the points of a dragged line
MOST_POINTS = 1_000


class Preview(NamedTuple):
    text: str
    parted: QPainterPath | None = None  # none if the line splits nothing


def _preview(design: Design, path: list[Point], chosen: str | None) -> Preview:
    try:
        name, rings = redrawing.parted_by(design, path, chosen)
    except Refused as refusal:
        return Preview(refusal.reason)
    parted = QPainterPath()
    for ring in rings:
        parted.addPolygon(QPolygonF([QPointF(*point) for point in ring]))
    return Preview(f"Split {name}", parted)


class SplitTool(RedrawingTool):
    hint = "Drag a line across a space, or click its points and double-click the last."

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self._points: list[QPointF] = []  # on the board, running on past the seam
        self._cursor: QPointF | None = None
        self._pos = QPointF()  # in the view
        self._dragging = self._freehand = self._asking = self._cutting = False
        self.preview: Preview | None = None

    def _on_board(self, at: Pointer) -> QPointF:
        self._pos, point = at.pos, self.view.camera.to_board(at.pos)
        return self.view.chart.near(point, self._points[-1]) if self._points else point

    def _on(self, point: QPointF, other: QPointF, reach: float = GRAB) -> bool:
        return (point - other).manhattanLength() * self.view.camera.scale < reach

    def _add(self, point: QPointF) -> None:
        if len(self._points) < MOST_POINTS:
            self._points.append(point)
        self._follow()

    def click(self, at: Pointer) -> None:
        point, points = self._on_board(at), self._points
        if self._cutting:
            return
        if at.button == RIGHT:
            self._take_back() if points else self.cancel()
        elif points and self._on(point, points[-1]):
            self._cut() if points[1:] else None
        elif points[2:] and self._on(point, points[0]):
            points.append(points[0])
            self._cut()
        else:
            self._add(point)

    def double_click(self, at: Pointer) -> None:
        if self._points:  # or else its first click has made the cut
            self.click(at)
            if at.button != RIGHT and self._points[1:]:
                self._cut()

    def start_drag(self, at: Pointer) -> bool:
        if self._cutting:
            return False
        self._dragging, self._freehand, self._cursor = True, not self._points, None
        self._add(self._on_board(at))
        return True

    def drag(self, at: Pointer) -> None:
        point = self._on_board(at)
        if at.modifiers & Qt.KeyboardModifier.ShiftModifier:
            self.hover(at)  # a straight line
        elif self._points and not self._on(point, self._points[-1], STEP):
            self._cursor = None
            self._add(point)

    def drop(self, at: Pointer) -> None:
        """A drag alone is the whole line. After clicks, it is one stretch of it."""
        self._dragging, point, points = False, self._on_board(at), self._points
        if points[3:] and self._on(point, points[0], 3 * GRAB):
            self._add(points[0])
        elif points and not self._on(point, points[-1], STEP):
            self._add(point)
        if self._freehand:
            self._cut()

    def hover(self, at: Pointer) -> None:
        if self._points and not self._cutting:
            inside = self.view.viewport().rect().contains(at.pos.toPoint())
            self._cursor = self._on_board(at) if inside else None
            self._follow()

    def key(self, key: int) -> bool:
        if self._points and key in ENTER:
            self._points = self._line()
            self._cut()
        elif self._points and key == Qt.Key.Key_Backspace:
            self._take_back()
        else:
            return super().key(key)
        return True

    def _take_back(self) -> None:
        if not self._cutting:
            self._points.pop()
            self._follow() if self._points else self.forget()

    def cancel(self) -> None:
        self.forget() if self._points else self.kit.take(SELECT)

    def forget(self) -> None:
        self._points, self._cursor, self.preview = [], None, None
        self._dragging = self._cutting = self.view.drawing = False
        self.view.set_caption("", None)
        self.view.viewport().update()

    def _line(self) -> list[QPointF]:
        points, cursor = self._points, self._cursor
        if cursor is None or not points or self._on(cursor, points[-1]):
            return points
        return [*points, points[0] if points[2:] and self._on(cursor, points[0]) else cursor]

    def _request(self) -> tuple[list[Point], str | None]:
        selection = self.draft.selection
        chosen = selection[0] if len(selection) == 1 else None
        return [(point.x(), point.y()) for point in self._line()], chosen

    def _follow(self) -> None:
        """The line is drawn at once. Its halves are worked out for the latest line only."""
        self.view.drawing = True
        self.view.viewport().update()
        if self._asking or not self._line()[1:]:
            return
        design, request, self._asking = self.draft.design, self._request(), True

        def show(preview: Preview) -> None:
            self._asking = False
            if self._points and not self._cutting:
                self.preview = preview
                more = "" if self._dragging or not preview.parted else ": double-click to cut"
                self.view.set_caption(preview.text + more, self._pos, bad=not preview.parted)
                self._follow() if request != self._request() else self.view.viewport().update()

        self.draft.errands.run(lambda: _preview(design, *request), show)

    def _cut(self) -> None:
        if not self._cutting:
            self._cursor, self._cutting = None, True
            path, chosen = self._request()
            self.view.set_caption("Splitting…", self._pos)
            self.draft.redraw("split a space", lambda d: redrawing.split(d, path, chosen))

    def finished(self, before: Design | None) -> None:
        if self._cutting:
            self.forget()
        spaces = self.draft.design.board.spaces
        if before and (new := [id for id in spaces if id not in before.board.spaces]):
            self.draft.select(new)
            self.draft.done.emit(f"{spaces[new[0]].name} is new. You can rename it on the right.")

    def draw(self, painter: QPainter) -> None:
        if not self._points:
            return
        if self.preview and (parted := self.preview.parted) and self._line()[1:]:
            for _ in copies(painter, self.view, parted.boundingRect()):
                painter.fillPath(parted, faded(AMBER, 0.4))
                stroke(painter, parted, AMBER, 1.2)
        line, size = through(*self._line()), 3.5 / self.view.camera.scale
        for _ in copies(painter, self.view, line.controlPointRect()):
            stroke(painter, line, "#FFFFFF", 2, dashed=not self._cutting)
            painter.setPen(QPen(QColor(NIGHT), size / 2.5))
            painter.setBrush(QColor(AMBER))
            for point in self._points[:1] if self._freehand and self._dragging else self._points:
                painter.drawEllipse(point, size, size)
