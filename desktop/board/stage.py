"""What stands on the board's surface, and where in the view each thing is."""

from collections.abc import Mapping
from math import cos, sin, sqrt

from PySide6.QtCore import QPoint, QPointF, QRectF, Signal
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.board.art import load_fonts
from desktop.board.canvas import Canvas
from desktop.board.faces import ChipFace
from desktop.board.names import NameFace
from desktop.board.picture import Counter, Light, Picture
from desktop.board.pieces import Piece, with_cargo
from desktop.board.pointer import Pointer
from desktop.board.surface import Surface
from desktop.board.themes import DARK, LIGHT, Theme
from desktop.board.tray import Tray
from maps.topology import Board


class Stage(Surface):
    owners_changed = Signal()

    def __init__(self, board: Board, parent: QWidget | None = None) -> None:
        load_fonts()
        super().__init__(board, parent)
        self.tray: Tray | None = None
        self.lights: Mapping[str, Light] = {}
        self._stretch_canvas()

    def _stretch_canvas(self) -> None:
        self._canvas = Canvas(self.chart, self.camera, self.viewport())

    # What is shown

    @property
    def picture(self) -> Picture:
        return self._canvas.picture

    def show_picture(self, picture: Picture) -> None:
        conquered = picture.owners != self.picture.owners
        self._canvas.show(picture, self._canvas.picked)
        self._refill_tray()
        if conquered:
            self.owners_changed.emit()

    @property
    def picked(self) -> Mapping[str, int]:
        return self._canvas.picked

    def set_picked(self, picked: Mapping[str, int]) -> None:
        """How many units are picked, by counter key."""
        if picked != self._canvas.picked:
            self._canvas.show(self.picture, dict(picked))
            self._refill_tray()

    def set_theme(self, theme: Theme) -> None:
        self._canvas.set_theme(theme)
        self.view_changed.emit()  # the minimap follows

    def follow_theme(self) -> None:
        """Take up the window's theme and size of text."""
        self.chart.text_scale = theme.scale
        self.set_theme(LIGHT if theme.light else DARK)

    def set_lights(self, lights: Mapping[str, Light]) -> None:
        self.lights = dict(lights)
        self._canvas.set_lights(lights)

    def settle(self) -> None:
        """Make the next frame sharp, however long that takes. For screenshots."""
        self._canvas.settle()

    # Finding things

    def pointer_at(self, pos: QPointF) -> Pointer:
        pos = QPointF(pos)
        if not QRectF(self.viewport().rect()).contains(pos):
            return Pointer(pos, None)
        if self.tray and self.tray.box.contains(pos):
            return Pointer(pos, self.tray.space, self.tray.counter_at(pos))
        if piece := self._canvas.piece_at(pos):
            return Pointer(pos, piece.space, piece.counter)
        return Pointer(pos, self.spaces.space_at(self.camera.to_board(pos)))

    def point_of(self, space: str) -> QPoint:
        """A point that hits the space and no counter. It is outside the view if the space is."""
        middle = self._in_view(self.chart.regions[space].anchor)
        hidden = None
        for step in range(900):
            # A sunflower's spiral covers the ground evenly.
            angle, radius = step * 2.4, 2.5 * sqrt(step)
            point = (middle + QPointF(cos(angle), sin(angle)) * radius).toPoint()
            pos = QPointF(point)
            piece = self._canvas.piece_at(pos)
            if piece and (piece.counter or isinstance(piece.face, ChipFace)):
                continue
            if self.tray and self.tray.box.contains(pos):
                continue
            if (piece.space if piece else self.spaces.space_at(self.camera.to_board(pos))) == space:
                if self.viewport().rect().contains(point):
                    return point
                hidden = point if hidden is None else hidden
        return middle.toPoint() if hidden is None else hidden

    def point_of_counter(self, key: str) -> QPoint | None:
        """The middle of a counter. One that has overflowed is found by opening its tray."""
        if self.tray and (pos := self.tray.point_of(key)) is not None:
            return pos.toPoint()
        self.close_tray()
        for piece in self._canvas.spread.pieces:
            if piece.counter and piece.counter.key == key:
                return self._box_of(piece).center().toPoint()
        for space, counters in self.picture.counters.items():
            if any(counter.key == key for counter in with_cargo(counters)):
                self._open_tray(space)
                return self.point_of_counter(key) if self.tray else None
        return None

    def counter_box(self, counter: Counter) -> QRectF:
        """Where a counter is drawn, or the chip that stands for it."""
        if self.tray and (middle := self.tray.point_of(counter.key)) is not None:
            return QRectF(middle - QPointF(28, 13), middle + QPointF(28, 13))
        pieces = self._canvas.spread.by_space[counter.space]
        own = [p for p in pieces if p.counter and p.counter.key == counter.key]
        own += [p for p in pieces if isinstance(p.face, ChipFace)]
        return self._box_of(own[0]) if own else self.name_box(counter.space)

    def name_box(self, space: str) -> QRectF:
        """Where a space's name is drawn. One with no name has a box at its middle."""
        for piece in self._canvas.spread.by_space[space]:
            if isinstance(piece.face, NameFace):
                return self._box_of(piece)
        middle = self._in_view(self.chart.regions[space].anchor)
        return QRectF(middle - QPointF(10, 10), middle + QPointF(10, 10))

    def _in_view(self, point: QPointF) -> QPointF:
        return self.camera.to_view(self.chart.near(point, self.camera.centre))

    def _box_of(self, piece: Piece) -> QRectF:
        return piece.box(0, self._canvas.growth).translated(
            self._in_view(QPointF(piece.x, piece.y))
        )

    # The overflow tray

    def offer_tray(self, pos: QPointF, may_open: bool = True) -> None:
        """Open the tray of a chip under the cursor, or close one that the cursor has left."""
        if self.tray and self.tray.holds(pos):
            return
        self.close_tray()
        piece = self._canvas.piece_at(pos)
        if piece and isinstance(piece.face, ChipFace) and may_open:
            self._open_tray(piece.space, pos)

    def close_tray(self) -> None:
        if self.tray:
            self.viewport().update(self.tray.bounds.toAlignedRect())
            self.tray = None

    def _open_tray(self, space: str, near: QPointF | None = None) -> None:
        self.close_tray()
        canvas, camera = self._canvas, self.camera
        for piece in canvas.spread.by_space[space]:
            if isinstance(piece.face, ChipFace):
                chip = self._box_of(piece)
                if near is not None:
                    middle = camera.to_board(chip.center())
                    chip.moveCenter(camera.to_view(self.chart.near(middle, camera.to_board(near))))
                title, counters = self.chart.board.spaces[space].name, self.picture.counters[space]
                self.tray = Tray(
                    space, title, counters, canvas.picked, chip, camera.size, camera.ratio
                )
                self.viewport().update(self.tray.bounds.toAlignedRect())

    def _refill_tray(self) -> None:
        if self.tray:
            self._open_tray(self.tray.space, self.tray.chip.center())
