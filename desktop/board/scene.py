"""The spaces as scene items. They answer clicks; cached tiles do their painting."""

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsScene

from desktop.board.chart import Chart, Region


class SpaceItem(QGraphicsPathItem):
    def __init__(self, region: Region) -> None:
        super().__init__(region.path)
        self.space = region.id
        self.setPen(Qt.PenStyle.NoPen)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)


class BoardScene(QGraphicsScene):
    def __init__(self, chart: Chart, parent: QObject) -> None:
        super().__init__(chart.extent, parent)
        self._chart = chart
        self.spaces = {space: SpaceItem(chart.regions[space]) for space in chart.board.spaces}
        for item in self.spaces.values():
            self.addItem(item)

    def space_at(self, point: QPointF) -> str | None:
        """The space at a point of the board, or of any copy of it east or west."""
        chart = self._chart
        for shift in chart.shifts(chart.extent, QRectF(point, point)):
            copy = point - QPointF(shift, 0)
            # The scene's own test by shape intersects whole paths, and is thirty times slower.
            for item in self.items(copy, Qt.ItemSelectionMode.IntersectsItemBoundingRect):
                if isinstance(item, SpaceItem) and item.contains(copy):
                    return item.space
        return None
