"""The board's window: a view that pans and zooms over the scene."""

from collections import deque
from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QPointF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QResizeEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from desktop import theme
from desktop.board.camera import Camera
from desktop.board.chart import Chart
from desktop.board.scene import BoardScene
from desktop.board.themes import DARK, LIGHT
from desktop.controller.pace import pace
from maps.topology import Board

FRAMING = 1.1  # the nearest zoom that `zoom_to` chooses
LEGIBLE = 0.23  # the farthest zoom at which names can be read
COMFORT = 60  # pixels between a revealed space's middle and the view's edge

_ahead = deque[Chart](maxlen=1)


def chart_ahead(board: Board) -> None:
    """For another thread than the window's, before a view is given a board that it lacks."""
    _ahead.append(Chart(board))


def ready_chart(board: Board) -> Chart | None:
    """The one made ahead, if it is this board's. It is not kept either way."""
    chart = _ahead.pop() if _ahead else None
    return chart if chart and chart.board == board else None


class Surface(QGraphicsView):
    view_changed = Signal()

    def __init__(self, board: Board, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._unroll(ready_chart(board) or Chart(board))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setAcceptDrops(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        self._fitted = True
        self._glide = QVariantAnimation(self)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._glide.valueChanged.connect(self._glide_step)
        self.fit_world()

    def _unroll(self, chart: Chart) -> None:
        if old := self.scene():
            old.deleteLater()
        self.chart = chart
        self.chart.set_theme(LIGHT if theme.light else DARK)
        self.chart.text_scale = theme.scale
        self.camera = Camera(self.chart)
        self.camera.size, self.camera.ratio = self.viewport().size(), self.devicePixelRatioF()
        self.spaces = BoardScene(self.chart, self)
        self.setScene(self.spaces)

    def fit_world(self) -> None:
        """Show the whole board, and keep doing so on resize until the player zooms."""
        self.look_at(QPointF(self.chart.width, self.chart.height) / 2, 0)

    def make_legible(self, space: str) -> None:
        """Move in on a space, if the whole board is too large to be read in this view."""
        if self.camera.scale * self.chart.unit < LEGIBLE:
            self.look_at(self.chart.regions[space].anchor, self.chart.bands[0].scale)

    def look_at(self, centre: QPointF, scale: float | None = None) -> None:
        """Centre a point of the board."""
        self._glide.stop()
        self.camera.look(centre, self.camera.scale if scale is None else scale)
        self._moved()

    def pan_by(self, pixels: QPointF) -> None:
        self.look_at(self.camera.centre + pixels / self.camera.scale)

    def zoom_by(self, factor: float) -> None:
        self.look_at(self.camera.centre, self.camera.scale * factor)

    def zoom_at(self, pos: QPointF, factor: float) -> None:
        self._glide.stop()
        self.camera.zoom_about(pos, self.camera.scale * factor)
        self._moved()

    def zoom_to(self, spaces: Sequence[str]) -> None:
        if spaces:
            box, size = self.chart.around(spaces, self.camera.centre), self.camera.size
            fit = min(size.width() / (box.width() + 160), size.height() / (box.height() + 160))
            self.look_at(box.center(), min(fit, FRAMING))

    def reveal(self, spaces: Sequence[str], animate: bool = True) -> None:
        """Pan to the spaces, unless they are comfortably in view."""
        if not spaces:
            return
        camera, box = self.camera, self.chart.around(spaces, self.camera.centre, whole=False)
        window, margin = camera.window, COMFORT / camera.scale
        # Nothing is gained by panning toward an edge that is already in view.
        side = 0 if window.width() >= self.chart.width - 1 else margin
        top = 0 if window.top() <= 1 else margin
        bottom = 0 if window.bottom() >= self.chart.height - 1 else margin
        if window.adjusted(side, top, -side, -bottom).contains(box):
            self._glide.stop()
        elif animate and self.isVisible() and pace():
            self._glide.stop()
            self._glide.setDuration(round(320 * pace()))
            self._glide.setStartValue(camera.centre)
            self._glide.setEndValue(box.center())
            self._glide.start()
        else:
            self.look_at(box.center())

    def _glide_step(self, centre: QPointF) -> None:
        # Setting the ends of a stopped animation also reports a value.
        if self._glide.state() == QVariantAnimation.State.Running:
            self.camera.look(centre, self.camera.scale)
            self._moved()

    def _moved(self) -> None:
        camera = self.camera
        self._fitted = camera.scale == camera.farthest
        # Qt's own mapping follows the camera, so that mapToScene and itemAt stay true.
        self.setTransform(QTransform.fromScale(camera.scale, camera.scale))
        self.setSceneRect(camera.window)
        self.view_changed.emit()

    def follow_screen(self) -> None:
        """Take up the viewport's size and pixel ratio."""
        camera = self.camera
        camera.size, camera.ratio = self.viewport().size(), self.devicePixelRatioF()
        self.look_at(camera.centre, 0 if self._fitted else camera.scale)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.follow_screen()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        """The camera scrolls; the hidden scroll bars must not move the pixels as well."""
