"""Chips on the board, each in the clearest spot by its arrow or its space."""

from collections.abc import Sequence
from math import inf
from time import perf_counter
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from desktop import theme
from desktop.board.art import faded
from desktop.board.canvas import SLICE
from desktop.board.faces import NIGHT
from desktop.board.picture import Counter
from desktop.board.sprites import counter_pixmap
from desktop.board.view import BoardView
from desktop.odds.faces import Face, chip_pixmap
from desktop.odds.spots import Spot, arrow_heads, clearest, live_head
from desktop.panels.strips import flow

FORCE_WIDTH = 190
NEAR = 16  # counters of this height leave room for whole chips


class Chip(NamedTuple):
    space: str
    face: Face
    brief: Face | None = None  # in its place, from far off
    force: tuple[Counter, ...] = ()  # shown under it while its space is pointed at


class Layer:
    """Chips are known by a key. That of the move in hand is LIVE."""

    LIVE = "live"

    def __init__(self, view: BoardView) -> None:
        self.view = view
        self.chips: dict[str, Chip] = {}
        self._spots: dict[str, Spot] = {}
        self._laid_for: object = None
        self._open = QRectF()  # where a force was last drawn
        view.layers.append(self)
        view.hovered.connect(self._hovered)

    def put(self, key: str, chip: Chip | None) -> None:
        if (old := self.chips.get(key)) == chip:
            return
        self._repaint(key)
        if not (chip and old and chip.space == old.space):
            self._spots.pop(key, None)
        if chip:
            self.chips[key] = chip
            if key != self.LIVE:  # the next frame needs the arrows too, so plan them only once
                self.view.canvas.quiver.shapes(self.view.camera.scale)
            self._place([key])
            self._repaint(key)
        else:
            del self.chips[key]

    def clear(self, prefix: str = "") -> None:
        for key in [key for key in self.chips if key.startswith(prefix)]:
            self.put(key, None)

    @property
    def _counter(self) -> float:
        return self.view.canvas.spread.band.counter_height

    def _height(self, chip: Chip) -> int:
        share = 1.45 if chip.face.look == "attack" else 1.15
        return min(round(max(self._counter, theme.px(14.5)) * share), theme.px(32))

    def _pixmap(self, chip: Chip) -> QPixmap:
        face = chip.brief if chip.brief and self._counter < NEAR else chip.face
        return chip_pixmap(face, self._height(chip), self.view.camera.ratio)

    def boxes(self, key: str = LIVE) -> list[QRectF]:
        """Where a chip shows in the view."""
        if key not in self._spots:
            return []
        box = QRectF(QPointF(), self._pixmap(self.chips[key]).deviceIndependentSize())
        box.moveCenter(self._spots[key].centre * self.view.camera.scale)
        return self.view.canvas.copies(box)

    def _repaint(self, key: str) -> None:
        keys = [key]
        if live := key == self.LIVE and self.chips.get(key):  # it stands in for those there
            keys += [other for other, chip in self.chips.items() if chip.space == live.space]
        for each in keys:
            for box in self.boxes(each):
                end = box.center() + self.tie(each)
                box |= QRectF(end, end).adjusted(-3, -3, 3, 3)
                self.view.viewport().update(box.toAlignedRect().adjusted(-2, -2, 2, 4))
        if key in self.chips and self.chips[key].force:  # it may be open
            self.view.viewport().update()

    def _hovered(self, space: str | None) -> None:
        self.view.viewport().update(self._open.toAlignedRect().adjusted(-2, -2, 2, 2))
        self._open = QRectF()
        for key, chip in self.chips.items():
            if chip.force and chip.space == space:
                for box in self.boxes(key):
                    self.view.viewport().update(self._force(chip, box)[0].toAlignedRect())

    def _place(self, keys: Sequence[str], deadline: float = inf) -> None:
        view = self.view
        laid_for = view.canvas.spread, theme.scale
        if laid_for != self._laid_for:
            self._laid_for, self._spots = laid_for, {}
        for key in keys:
            if key not in self._spots:
                if perf_counter() > deadline:
                    view.viewport().update()  # the rest come with the next frame
                    return
                self._spots[key] = self._find_spot(key, self.chips[key])

    def _find_spot(self, key: str, chip: Chip) -> Spot:
        view, height, live = self.view, self._height(chip), key == self.LIVE
        width = self._pixmap(chip).deviceIndependentSize().width()
        size = QSizeF(width + 2 if chip.brief else max(width, 2.7 * height), height + 2)
        others = [
            spot.centre
            for other, spot in self._spots.items()
            if other != self.LIVE and not (live and self.chips[other].space == chip.space)
        ]
        heads = live_head(view) if live else arrow_heads(view, chip.space)
        spot = clearest(view, chip.space, size, heads, others, chip.face.look == "attack")
        return spot._replace(tie=None) if live else spot  # the pointer shows which space it is

    def tie(self, key: str) -> QPointF:
        """From a chip's middle to the end of its line. Null if it needs none."""
        centre, end = self._spots[key]
        return QPointF() if end is None else (end - centre) * self.view.camera.scale

    def _draw_tie(self, painter: QPainter, key: str) -> None:
        if (tie := self.tie(key)).isNull():
            return
        for box in self.boxes(key):
            end = box.center() + tie
            for colour, width in ((NIGHT, 3.6), ("#FFFFFF", 1.6)):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawLine(box.center(), end)
                painter.drawEllipse(end, 1.2, 1.2)

    def _force(self, chip: Chip, box: QRectF) -> tuple[QRectF, list[tuple[QPointF, QPixmap]]]:
        """Over the chip, since the cursor's own captions hang below."""
        pixmaps = [counter_pixmap(each, 24, self.view.camera.ratio) for each in chip.force]
        places, height = flow(pixmaps, FORCE_WIDTH)
        pairs = list(zip(places, pixmaps, strict=True))
        width = max(at.x() + pixmap.deviceIndependentSize().width() for at, pixmap in pairs)
        area = QRectF(
            box.center().x() - width / 2 - 6, box.top() - height - 15, width + 12, height + 12
        )
        if area.top() < 0:
            area.moveTop(box.bottom() + 3)
        corner = area.topLeft().toPoint().toPointF() + QPointF(6, 6)
        return area, [(corner + QPointF(at), pixmap) for at, pixmap in pairs]

    def draw(self, painter: QPainter) -> None:
        if not self.chips:
            return
        self._place(list(self.chips), perf_counter() + SLICE)
        live, opened = self.chips.get(self.LIVE), []
        shown = {
            key: chip
            for key, chip in self.chips.items()
            if key in self._spots and not (live and key != self.LIVE and chip.space == live.space)
        }
        for key in shown:  # under all the chips
            self._draw_tie(painter, key)
        for key, chip in shown.items():
            for box in self.boxes(key):
                painter.drawPixmap(box.topLeft().toPoint(), self._pixmap(chip))
                if chip.force and chip.space == self.view.hovered_space and not self.view.hand.held:
                    opened.append(self._force(chip, box))
        for self._open, counters in opened:
            painter.setPen(faded("#FFFFFF", 0.6))
            painter.setBrush(faded(NIGHT, 0.95))
            painter.drawRoundedRect(self._open.adjusted(1, 1, -1, -1), 7, 7)
            for at, pixmap in counters:
                painter.drawPixmap(at, pixmap)
