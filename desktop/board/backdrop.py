"""Keeps the right tiles painted, and stretches older ones over any that are not ready."""

from collections.abc import Mapping
from math import inf
from time import perf_counter

from PySide6.QtCore import QMargins, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QRegion

from desktop.board.art import faded, rects_of
from desktop.board.camera import Camera
from desktop.board.chart import Chart
from desktop.board.ground import paint_plain
from desktop.board.tiles import TILE, Dressing, Level

HEM = 36  # pixels over which the board's top and bottom edges fade into open sea
MIRRORED = 24  # board pixels that are drawn out to fill them: too few to hold an island
AHEAD = QMargins(96, 96, 96, 96)  # ground painted beyond the view, ready for a pan


class Backdrop:
    def __init__(self, chart: Chart, camera: Camera) -> None:
        self._chart, self._camera = chart, camera
        self.owners: Mapping[str, str] = {}
        self.dressing = Dressing()
        # Mirrored, territories that run to the top or the bottom would be smeared.
        lands = (chart.regions[id].bounds for id, s in chart.board.spaces.items() if not s.sea)
        cut = any(box.top() < 1 or box.bottom() > chart.height - 1 for box in lands)
        self._framed = cut or not chart.wrap
        self._world: Level | None = None  # complete, so it can stand in for any tile
        self._sharp: Level | None = None  # the last one that filled the view
        self._level: Level | None = None

    @property
    def level(self) -> Level:
        """The tiles for the camera's zoom."""
        zoom = self._camera.scale, self._camera.ratio
        for level in (self._level, self._sharp, self._world):
            if level and (level.scale, level.ratio) == zoom:
                self._level = level
                return level
        self._level = Level(self._chart, *zoom)
        return self._level

    @property
    def bare(self) -> bool:
        """There are no tiles yet that could stand in for others."""
        return self._sharp is None

    def _seen(self) -> QRect:
        camera = self._camera
        return QRect(-QPoint(*camera.corner), camera.size * camera.ratio).adjusted(-2, -2, 2, 2)

    def set_owners(self, owners: Mapping[str, str]) -> set[str]:
        """Return the territories that changed hands."""
        changed = {space for space, _ in owners.items() ^ self.owners.items()}
        self.owners = dict(owners)
        for level in filter(None, {self._world, self._sharp, self._level}):
            for space in changed:
                level.spoil(space)
        return changed

    def paint(self, painter: QPainter, clip: QRect, deadline: float) -> bool:
        """Paint in device pixels, and say whether all of it was up to date."""
        level, corner = self.level, QPoint(*self._camera.corner)
        if deadline == inf:
            self._sharp = self._sharp or level
        board = level.bounds.translated(corner)
        if self._chart.wrap:
            board.setLeft(clip.left())
            board.setRight(clip.right())
        if not board.contains(clip):
            theme = self._chart.theme
            for rect in rects_of(QRegion(clip).subtracted(board)):
                painter.fillRect(rect, QColor(theme.ice[0] if self._framed else theme.sea))

        current, gaps = True, QRegion()
        for place, at in level.places(clip.translated(-corner)):
            tile = level.tiles.get(place)
            if tile or perf_counter() < deadline:
                tile = level.tile(place)
                current &= level.refresh(tile, self.owners, self.dressing, deadline)
            if tile and tile.shown is not None:
                painter.drawImage(at + corner, tile.shown)
            else:
                width = min(TILE, level.bounds.width() - place[0] * TILE)
                gaps += QRect(at.x(), at.y(), width, TILE).translated(corner) & clip & board
        current &= gaps.isEmpty()
        for other in (self._sharp, self._world):
            if other and other is not level and not gaps.isEmpty():
                gaps = self._stretch(painter, other, gaps)
        for rect in rects_of(gaps):
            painter.fillRect(rect, QColor(self._chart.theme.sea))
        if self.bare and not gaps.isEmpty():
            self._sketch(painter, gaps)
        if self._framed:  # a sheet with edges, rather than a world
            painter.setPen(QPen(faded(self._chart.theme.sea_line, 0.5), self._camera.ratio))
            painter.drawRect(board.adjusted(-1, -1, 0, 0))
            return current
        if clip.top() < board.top():
            self._hem(painter, clip, 0, -1)
        if clip.bottom() > board.bottom():
            self._hem(painter, clip, level.bounds.bottom() - 1, 1)  # the last row is part bare
        return current

    def _sketch(self, painter: QPainter, gaps: QRegion) -> None:
        camera = self._camera
        painter.save()
        painter.setClipRegion(gaps)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(*camera.corner)
        painter.scale(camera.scale * camera.ratio, camera.scale * camera.ratio)
        paint_plain(painter, self._chart, camera.window, self.owners)
        painter.restore()

    def _hem(self, painter: QPainter, clip: QRect, edge: int, way: int) -> None:
        """Mirror the board in an edge, for a view that is taller than the world."""
        level, (left, top) = self.level, self._camera.corner
        depth = round(HEM * self._camera.ratio)
        rows = max(round(MIRRORED * self._camera.scale * self._camera.ratio), 1)
        strip = QRect(clip.left() - left, edge - rows + 1 if way > 0 else 0, clip.width(), rows)
        painter.save()
        painter.translate(left, top + edge + (way > 0))
        painter.scale(1, -depth / rows)
        painter.translate(0, -edge - (way > 0))
        painter.setClipRect(strip, Qt.ClipOperation.IntersectClip)
        for place, at in level.places(strip):
            if (tile := level.tiles.get(place)) and tile.ground is not None:
                painter.drawImage(at, tile.ground)
        fade = QLinearGradient(0, edge + (way > 0), 0, edge + (way > 0) - way * rows)
        fade.setColorAt(0, faded(self._chart.theme.sea, 0))
        fade.setColorAt(1, QColor(self._chart.theme.sea))
        painter.fillRect(strip, fade)
        painter.restore()

    def _stretch(self, painter: QPainter, other: Level, gaps: QRegion) -> QRegion:
        """Cover what it can of the gaps with another zoom's tiles, and return the rest."""
        zoom = self._camera.period / other.bounds.width()
        left, top = self._camera.corner
        box = QRectF(gaps.boundingRect().translated(-left, -top))
        area = QRectF(box.topLeft() / zoom, box.size() / zoom).toAlignedRect()
        painter.save()
        painter.setClipRegion(gaps)
        for place, at in other.places(area):
            if (tile := other.tiles.get(place)) and tile.shown is not None:
                x0, y0 = round(at.x() * zoom), round(at.y() * zoom)
                x1 = round((at.x() + tile.pixels.width()) * zoom)
                y1 = round((at.y() + tile.pixels.height()) * zoom)
                target = QRect(x0 + left, y0 + top, x1 - x0, y1 - y0)
                painter.drawImage(target, tile.shown)
                gaps = gaps.subtracted(target)
        painter.restore()
        return gaps

    def sharpen(self, deadline: float) -> bool:
        """Work on the tiles in view, and say whether they are finished."""
        level = self.level
        if self._world and self._world.scale != self._camera.farthest:
            self._world = None  # the window has changed size
        if self._sharp and self._sharp not in (level, self._world):
            self._sharp.retire()
        for place, _ in level.places(self._seen()):
            if not level.refresh(level.tile(place), self.owners, self.dressing, deadline):
                return False
        self._sharp = level
        if level.scale == self._camera.farthest:
            self._world = level
        elif self._world:
            for tile in self._world.tiles.values():
                tile.undress()
        return True

    def prepare(self, deadline: float) -> bool:
        """Work ahead of the player, and say whether there is nothing left to do."""
        level, seen = self.level, self._seen()
        for place, _ in level.places(seen):
            if perf_counter() > deadline:
                return False
            if (tile := level.tile(place)).ground is not None:
                tile.own_image(tile.ground)
            for space in tile.parts.keys() - tile.masks.keys():
                if perf_counter() > deadline:
                    return False
                level.add_mask(tile, space)

        camera = self._camera
        self._world = world = self._world or Level(self._chart, camera.farthest, 1)
        for each, area in ((level, seen + AHEAD), (world, world.bounds)):
            for place, _ in each.places(area):
                if not (tile := each.tile(place)).stale.isEmpty():
                    if perf_counter() > deadline:
                        return False
                    each.paint_ground(tile, self.owners)
        return True

    def trim(self) -> None:
        """Forget the tiles that have scrolled out of reach."""
        level, seen = self.level, self._seen()
        if level.scale != self._camera.farthest and level is not self._world:
            nearby, in_view = dict(level.places(seen + AHEAD)), dict(level.places(seen))
            level.tiles = {place: tile for place, tile in level.tiles.items() if place in nearby}
            for place in level.tiles.keys() - in_view.keys():
                level.tiles[place].undress()
