"""The board at one zoom, as tiles that are painted a little at a time. All in device pixels."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil
from time import perf_counter

from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QTransform

from desktop.board.arrows import Quiver, Shape
from desktop.board.chart import Chart
from desktop.board.ground import Ground
from desktop.board.lights import SPREAD, Mask, Tint, paint_mask

TILE = 256


@dataclass(frozen=True, eq=False)
class Dressing:
    """What is painted over the ground and under the pieces."""

    tints: Mapping[str, Tint] = field(default_factory=dict)
    hovered: str | None = None
    arrows: Quiver | None = None


@dataclass
class Tile:
    pixels: QRect
    window: QRectF  # the same, in board pixels
    parts: dict[str, QRect]  # the spaces that reach into it
    stale: QRect  # ground that must be painted
    ground: QImage | None = None
    masks: dict[str, Mask] = field(default_factory=dict)
    shown: QImage | None = None  # the ground with its dressing
    dressing: Dressing | None = None
    outfit: object = None  # the part of the dressing that touches this tile

    def own_image(self, ground: QImage) -> QImage:
        """To be dressed, and made ahead: fresh memory for a screen of tiles costs a frame."""
        if self.shown is None or self.shown is ground:
            self.shown = ground.copy()
        return self.shown

    def undress(self) -> None:
        """Keep only the ground."""
        self.masks, self.shown, self.dressing, self.outfit = {}, self.ground, None, None


class Level:
    def __init__(self, chart: Chart, scale: float, ratio: float) -> None:
        self.chart, self.scale, self.ratio = chart, scale, ratio
        self._pixels = pixels = scale * ratio
        self.bounds = QRect(0, 0, round(chart.width * pixels), ceil(chart.height * pixels))
        self.tiles: dict[tuple[int, int], Tile] = {}
        self._ground = Ground(chart, pixels, ratio)

    @cached_property
    def _boxes(self) -> list[tuple[str, QRect]]:
        """The pixels that each space and its outline can touch: two boxes across the seam."""
        chart, margin = self.chart, SPREAD * self.ratio / self._pixels
        zoom = QTransform.fromScale(self._pixels, self._pixels)
        whole, boxes = QRectF(0, 0, chart.width, chart.height), []
        for space in chart.board.spaces:
            bounds = chart.regions[space].bounds.adjusted(-margin, -margin, margin, margin)
            for shift in chart.shifts(bounds, whole):
                boxes.append((space, zoom.mapRect(bounds.translated(shift, 0)).toAlignedRect()))
        return boxes

    def places(self, area: QRect) -> Iterator[tuple[tuple[int, int], QPoint]]:
        """The tiles that cover an area, which may run past the seam, and where each goes."""
        period = self.bounds.width()
        turns = range(area.left() // period, area.right() // period + 1)
        for turn in turns if self.chart.wrap else (0,):
            part = area.translated(-turn * period, 0) & self.bounds
            if not part.isEmpty():
                for row in range(part.top() // TILE, part.bottom() // TILE + 1):
                    for column in range(part.left() // TILE, part.right() // TILE + 1):
                        yield (column, row), QPoint(column * TILE + turn * period, row * TILE)

    def tile(self, place: tuple[int, int]) -> Tile:
        if place not in self.tiles:
            pixels = QRect(place[0] * TILE, place[1] * TILE, TILE, TILE) & self.bounds
            parts: dict[str, QRect] = {}
            for space, box in [each for each in self._boxes if pixels.intersects(each[1])]:
                parts[space] = parts.get(space, QRect()) | (box & pixels)
            self.tiles[place] = Tile(pixels, self._window(pixels), parts, pixels)
        return self.tiles[place]

    def _window(self, pixels: QRect) -> QRectF:
        return QTransform.fromScale(1 / self._pixels, 1 / self._pixels).mapRect(QRectF(pixels))

    def spoil(self, space: str) -> None:
        """A territory has changed hands."""
        for tile in self.tiles.values():
            if space in tile.parts:
                tile.stale = tile.stale | tile.parts[space]

    def retire(self) -> None:
        """Keep only what is needed to stand in for another zoom."""
        for tile in self.tiles.values():
            tile.ground, tile.masks, tile.stale = None, {}, tile.pixels

    def paint_ground(self, tile: Tile, owners: Mapping[str, str]) -> None:
        if tile.ground is None:
            tile.shown = tile.ground = QImage(tile.pixels.size(), QImage.Format.Format_RGB32)
            tile.ground.fill(QColor(self.chart.theme.sea))
        with QPainter(tile.ground) as painter:
            painter.translate(-tile.pixels.topLeft())
            painter.setClipRect(tile.stale)
            painter.scale(self._pixels, self._pixels)
            self._ground.paint(painter, self._window(tile.stale), owners)
        tile.stale, tile.dressing, tile.outfit = QRect(), None, None

    def add_mask(self, tile: Tile, space: str) -> None:
        part = tile.parts[space]
        tile.masks[space] = paint_mask(self.chart, space, part, self._pixels, self.ratio)

    def refresh(
        self, tile: Tile, owners: Mapping[str, str], dressing: Dressing, deadline: float
    ) -> bool:
        """Bring `tile.shown` up to date, unless that needs slow work after the deadline."""
        if not tile.stale.isEmpty():
            if perf_counter() > deadline:
                return False
            self.paint_ground(tile, owners)
        if tile.dressing is dressing:
            return True

        tints = {
            space: (dressing.tints.get(space, "hover"), space == dressing.hovered)
            for space in tile.parts
            if space in dressing.tints or space == dressing.hovered
        }
        shapes = dressing.arrows.shapes(self.scale, deadline) if dressing.arrows else []
        if shapes is None:
            return False
        arrows = [
            (shape, shift)
            for shape in shapes
            for shift in self.chart.shifts(shape.bounds, tile.window)
        ]
        if tile.outfit != (tints, arrows):
            for space in tints.keys() - tile.masks.keys():
                if perf_counter() > deadline:
                    return False
                self.add_mask(tile, space)
            if tints or arrows or tile.shown is not tile.ground:
                self._dress(tile, tints, arrows)
        tile.dressing, tile.outfit = dressing, (tints, arrows)
        return True

    def _dress(
        self, tile: Tile, tints: dict[str, tuple[Tint, bool]], arrows: list[tuple[Shape, int]]
    ) -> None:
        if tile.ground is None:
            return
        with QPainter(tile.own_image(tile.ground)) as painter:
            painter.drawImage(0, 0, tile.ground)
            painter.translate(-tile.pixels.topLeft())
            # Where outlines meet, the last one wins.
            for space in sorted(tints, key=lambda name: (tints[name][1], tints[name][0] != "move")):
                tile.masks[space].draw(painter, *tints[space])
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._pixels, self._pixels)
            for shape, shift in arrows:
                painter.translate(shift, 0)
                shape.draw(painter)
                painter.translate(-shift, 0)
