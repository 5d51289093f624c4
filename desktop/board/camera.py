"""Which part of the board the view shows, and how large."""

from PySide6.QtCore import QPointF, QRectF, QSize

from desktop.board.chart import Chart

NEAREST = 2.4


class Camera:
    """The board's width and corner always fall on whole device pixels, so tiles join exactly."""

    def __init__(self, chart: Chart) -> None:
        self._chart = chart
        self.nearest = NEAREST / min(chart.unit, 1)
        self.size = QSize(1, 1)
        self.ratio = 1.0
        self.scale = 1.0
        self.centre = QPointF()  # in board pixels
        self.period = 1  # the board's width, in device pixels
        self.corner = (0, 0)  # where the board's corner is drawn, in device pixels

    @property
    def farthest(self) -> float:
        """The zoom that shows the whole world."""
        chart = self._chart
        fit = min(self.size.width() / chart.width, self.size.height() / chart.height)
        return self._snapped(min(max(fit, 0.02), self.nearest))

    def _snapped(self, scale: float) -> float:
        pixels = self._chart.width * self.ratio
        return round(scale * pixels) / pixels

    def limited(self, scale: float) -> float:
        return self._snapped(min(max(scale, self.farthest), self.nearest))

    def look(self, centre: QPointF, scale: float) -> None:
        chart = self._chart
        self.scale = scale = self.limited(scale)
        width, height = self.size.width() / scale, self.size.height() / scale
        x = centre.x() % chart.width if chart.wrap else _within(centre.x(), width, chart.width)
        y = _within(centre.y(), height, chart.height)
        self.centre = QPointF(x, y)
        pixels = scale * self.ratio
        self.period = round(chart.width * pixels)
        self.corner = round((width / 2 - x) * pixels), round((height / 2 - y) * pixels)

    def zoom_about(self, pos: QPointF, scale: float) -> None:
        """Zoom, keeping the same spot of the board under a point of the view."""
        scale = self.limited(scale)
        away = pos - QPointF(self.size.width(), self.size.height()) / 2
        self.look(self.centre + away / self.scale - away / scale, scale)

    @property
    def origin(self) -> QPointF:
        return QPointF(*self.corner) / self.ratio

    def to_board(self, pos: QPointF) -> QPointF:
        return (pos - self.origin) / self.scale

    def to_view(self, point: QPointF) -> QPointF:
        return point * self.scale + self.origin

    @property
    def window(self) -> QRectF:
        """The part of the board in view. It can run past the seam."""
        return QRectF(self.to_board(QPointF()), self.size.toSizeF() / self.scale)


def _within(middle: float, seen: float, whole: float) -> float:
    return whole / 2 if seen >= whole else min(max(middle, seen / 2), whole - seen / 2)
