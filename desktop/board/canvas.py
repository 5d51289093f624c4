"""Paints the picture into the view, and does the slow part of that between frames."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from math import inf
from time import perf_counter

from PySide6.QtCore import QPointF, QRect, QRectF, QTimer
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QWidget

from assets import palette
from desktop.board.arrows import Quiver
from desktop.board.backdrop import Backdrop
from desktop.board.camera import Camera
from desktop.board.chart import Chart
from desktop.board.dress import liveries_of
from desktop.board.lights import Tint
from desktop.board.picture import Light, Picture
from desktop.board.pieces import Piece, Spread, contents, repicked
from desktop.board.stamps import Stamps
from desktop.board.themes import Theme
from desktop.board.tiles import Dressing

SLICE = 0.002  # seconds of slow work allowed in a frame, or between two events
STAMP_SLICE = 0.004
MOST_CHANGES = 60  # more pieces and spaces than this are quicker repainted with the whole view
MOST_RECTS = 4  # more dirty boxes than this are quicker painted as one
ZOOM_REST = 90  # milliseconds without a zoom before tiles are painted for it


class Canvas:
    def __init__(self, chart: Chart, camera: Camera, widget: QWidget) -> None:
        self._chart, self._camera, self._widget = chart, camera, widget
        self.picture = Picture({}, {})
        self.picked: Mapping[str, int] = {}
        self._lights: Mapping[str, Light] = {}
        self._contents = contents(chart, self.picture, self.picked)
        self.lay_out_afresh()
        self._backdrop = Backdrop(chart, camera)
        self._stamps = Stamps()
        self._liveries = liveries_of(chart.board)
        self._rough = QRect()  # painted with stand-ins
        self._found: tuple[object, object, Piece | None] = None, None, None
        self._zoom = (0.0, 0.0)
        self._zooming = self._painted = False
        self.gradual = False  # the first frame is a sketch, so as not to hold the window
        self.in_use = True  # and not only on show, so that work ahead will be wanted
        self._idle = QTimer(widget, singleShot=True)
        self._idle.timeout.connect(self._work)
        self._between_steps = QTimer(widget, singleShot=True)  # of a zoom, while `_idle` waits
        self._between_steps.timeout.connect(self._lay_out_between_steps)

    def lay_out_afresh(self) -> None:
        """Forget the pieces, as when the board's values, capitals or sides have changed."""
        chart = self._chart
        self._spreads = {band.scale: Spread(chart, band) for band in chart.bands}
        self._quivers = {scale: Quiver(chart, spread) for scale, spread in self._spreads.items()}
        self._spread: Spread | None = None
        self._widget.update()

    def retire(self) -> None:
        """The view has moved on to another map."""
        for timer in (self._idle, self._between_steps):
            timer.stop()
            timer.deleteLater()

    def set_theme(self, theme: Theme) -> None:
        self._chart.set_theme(theme)
        self.lay_out_afresh()
        dressing = self._backdrop.dressing
        self._backdrop = Backdrop(self._chart, self._camera)
        self._backdrop.set_owners(self.picture.owners)
        self._dress(dressing.hovered)
        self.settle()

    @property
    def spread(self) -> Spread:
        """The pieces for the camera's zoom."""
        spread = self._spreads[self._chart.band_at(self._camera.scale)[0].scale]
        if spread is not self._spread:
            self._spread = spread
            quiver = self._quivers[spread.band.scale]
            quiver.update(self.picture.arrows, spread.update(self._contents))
            self._backdrop.dressing = replace(self._backdrop.dressing, arrows=quiver)
        return spread

    @property
    def quiver(self) -> Quiver:
        return self._quivers[self.spread.band.scale]

    @property
    def growth(self) -> float:
        return self._chart.band_at(self._camera.scale)[1]

    def show(self, picture: Picture, picked: Mapping[str, int]) -> None:
        spread, before = self.spread, self.picture
        only_picks = picture is before and picked != self.picked
        self.picture, self.picked = picture, picked
        if only_picks:
            self._contents = repicked(self._contents, picked)
        else:
            self._contents = contents(self._chart, picture, picked)
        scale, growth = self._camera.scale, self.growth
        changed = spread.update(self._contents)
        conquered = self._backdrop.set_owners(picture.owners)
        if len(changed) + len(conquered) > MOST_CHANGES:
            self._widget.update()
        else:
            for piece in changed:
                self._repaint(piece.box(scale, growth).adjusted(-10, -10, 10, 10))
            for space in conquered:
                self._repaint_spaces([space])
        if conquered:
            self._wake()
        if rerouted := self.quiver.update(picture.arrows, changed):
            self._widget.update()
        if rerouted or picture.marks != before.marks:
            self._dress(self._backdrop.dressing.hovered)

    def set_lights(self, lights: Mapping[str, Light]) -> None:
        self._lights = dict(lights)
        self._dress(self._backdrop.dressing.hovered)

    def set_hovered(self, space: str | None) -> None:
        self._dress(space)

    def _dress(self, hovered: str | None) -> None:
        old = self._backdrop.dressing
        tints: dict[str, Tint] = {mark.space: mark.style for mark in self.picture.marks}
        if "attack" in self._lights.values():
            tints.clear()  # a battle that is out of reach must not look like a target
        tints.update(self._lights)
        self._backdrop.dressing = Dressing(tints, hovered, self.quiver)
        changed: set[str | None] = {space for space, _ in tints.items() ^ old.tints.items()}
        if hovered != old.hovered:
            changed |= {hovered, old.hovered}
        spaces = list(filter(None, changed))
        for group in [spaces] if len(spaces) > MOST_RECTS else zip(spaces):
            self._repaint_spaces(group)

    def _repaint_spaces(self, spaces: Iterable[str]) -> None:
        """As one box."""
        scale, box = self._camera.scale, QRectF()
        for space in spaces:
            box |= self._chart.regions[space].bounds
        self._repaint(QTransform.fromScale(scale, scale).mapRect(box).adjusted(-6, -6, 6, 6))

    def _repaint(self, box: QRectF) -> None:
        for copy in self.copies(box):
            self._widget.update(copy.toAlignedRect())

    def copies(self, box: QRectF) -> list[QRectF]:
        """Where a box, measured on screen from the board's corner, shows in the view."""
        camera = self._camera
        on_board = QRectF(box.topLeft() / camera.scale, box.size() / camera.scale)
        return [
            box.translated(camera.origin + QPointF(shift * camera.scale, 0))
            for shift in self._chart.shifts(on_board, camera.window)
        ]

    def piece_at(self, pos: QPointF) -> Piece | None:
        camera, growth = self._camera, self.growth
        point, scale = camera.to_board(pos), camera.scale
        x = (point.x() % self._chart.width if self._chart.wrap else point.x()) * scale
        y = point.y() * scale
        pieces, place = self.spread.pieces, (x, y, scale, growth)
        if pieces is not self._found[0] or place != self._found[1]:  # one event asks several times
            under = (
                piece
                for piece in reversed(pieces)
                if abs(piece.y * scale + piece.dy * growth - y) * 2 <= piece.height * growth + 1
                and abs(piece.x * scale + piece.dx * growth - x) * 2 <= piece.width * growth + 1
            )
            self._found = pieces, place, next(under, None)
        return self._found[2]

    def camera_moved(self) -> None:
        zoom = self._camera.scale, self._camera.ratio
        if zoom != self._zoom and self._painted:
            self._zooming = True
            self._stamps.wanted.clear()
            self._idle.start(ZOOM_REST)
            self._between_steps.start(0)
        self._zoom = zoom
        self._backdrop.trim()
        self._widget.update()

    def paint(self, painter: QPainter, rects: list[QRect]) -> None:
        camera, ratio = self._camera, self._camera.ratio
        pieces, scale, growth = self.spread.pieces, camera.scale * ratio, self.growth * ratio
        # At a fractional ratio the widget can start in mid-pixel, which would part the tiles.
        start = painter.deviceTransform().map(QPointF())
        painter.translate((start.toPoint().toPointF() - start) / ratio)
        painter.save()
        painter.scale(1 / ratio, 1 / ratio)
        deadline = 0 if self._zooming else perf_counter() + SLICE
        if self._backdrop.bare:
            deadline = 0 if self.gradual else inf
        for rect in rects:
            clip = QTransform.fromScale(ratio, ratio).mapRect(QRectF(rect)).toAlignedRect()
            clip.adjust(-1, -1, 1, 1)
            painter.setClipRect(clip)
            sharp = self._backdrop.paint(painter, clip, deadline)
            stamp_by = perf_counter() + (SLICE if self._zooming else STAMP_SLICE)
            if not self._painted:
                stamp_by = 0 if self.gradual else inf
            left, top = camera.corner
            first = (clip.left() - left) // camera.period
            turns = range(first, (clip.right() - left) // camera.period + 1)
            for turn in turns if self._chart.wrap else (0,):
                corner = left + turn * camera.period, top
                self._stamps.draw(painter, pieces, scale, growth, corner, clip, stamp_by)
            if not sharp or self._stamps.wanted:
                self._rough |= rect
        painter.restore()
        self._painted = True
        self._wake()

    def _wake(self) -> None:
        if not self._idle.isActive():
            self._idle.start(0)

    def _work(self, seconds: float = SLICE) -> None:
        # Another view's board may be on show by now.
        with palette.wearing(self._liveries):
            self._catch_up(perf_counter() + seconds)

    def _catch_up(self, deadline: float) -> None:
        self._zooming = False
        self._stamps.catch_up(deadline)
        if self._stamps.wanted or not self._backdrop.sharpen(deadline):
            self._idle.start(0)
        elif not self._rough.isEmpty():
            self._widget.update(self._rough)
            self._rough, self.gradual = QRect(), False
        elif self.in_use and not self._work_ahead(deadline):
            self._idle.start(0)
        else:
            self._stamps.trim(self.spread.pieces, self._camera.ratio)

    def _work_ahead(self, deadline: float) -> bool:
        """For the next pan, drag or zoom. Says whether there is nothing left to do."""
        return (
            self._backdrop.prepare(deadline)
            and self._chart.survey(deadline)
            and self._lay_out_ahead(deadline)
        )

    def _lay_out_ahead(self, deadline: float) -> bool:
        return all(each.prepare(self._contents, deadline) for each in self._spreads.values())

    def _lay_out_between_steps(self) -> None:
        with palette.wearing(self._liveries):
            if not self._lay_out_ahead(perf_counter() + SLICE):
                self._between_steps.start(0)

    def settle(self) -> None:
        """Finish now what would be done between frames, so that the next frame is sharp."""
        self._idle.stop()
        self._zooming = self._painted = self.gradual = False
        self._stamps.wanted.clear()
        self.quiver.shapes(self._camera.scale)
        self._backdrop.sharpen(inf)
        self._widget.update()
