"""Everything that has happened, latest first."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from desktop import theme
from desktop.controller.citations import cite_event
from rules.engine.events import Event
from rules.engine.game import Game

Index = QModelIndex | QPersistentModelIndex
TOP = QModelIndex()
WRAPPED = Qt.TextFlag.TextWordWrap
MARGIN = 18  # room for the scroll bar, whether or not it has come yet


class _Lines(QAbstractListModel):
    def __init__(self, game: Game, parent: QListView) -> None:
        super().__init__(parent)
        self._pos = game.position
        events = (event for entry in reversed(game.history) for event in reversed(entry.events))
        self._events: list[Event] = [event for event in events if event.kind != "phase"]

    def rowCount(self, parent: Index = TOP) -> int:
        return len(self._events)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        event = self._events[index.row()]
        major = event.kind in ("turn", "outcome", "captured", "technology", "victory")
        if role == Qt.ItemDataRole.DisplayRole:
            faces = " ".join(str(die.face) for die in event.dice)
            text = f"{event.text} Rolled {faces}." if faces else event.text
            return f"{text} [{rule}]" if (rule := cite_event(self._pos, event)) else text
        if role == Qt.ItemDataRole.ForegroundRole:
            return QColor(
                theme.GOLD if event.kind == "turn" else theme.TEXT if major else theme.MUTED
            )
        return theme.font(14, 600 if major else 400) if role == Qt.ItemDataRole.FontRole else None


class _Wrapper(QStyledItemDelegate):
    """Measures and draws a line at one width, so that its end is never cut off."""

    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        width = max(self._view.width() - MARGIN, 100)
        metrics = QFontMetrics(index.data(Qt.ItemDataRole.FontRole))
        return QSize(width, metrics.boundingRect(0, 0, width, 0, WRAPPED, index.data()).height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        area = self._view.visualRect(index)
        area.setWidth(self.sizeHint(option, index).width())
        painter.setFont(index.data(Qt.ItemDataRole.FontRole))
        painter.setPen(index.data(Qt.ItemDataRole.ForegroundRole))
        painter.drawText(area, WRAPPED, index.data())


def log_view(game: Game) -> QListView:
    view = QListView(wordWrap=True, spacing=3)
    view.setItemDelegate(_Wrapper(view))
    view.setResizeMode(QListView.ResizeMode.Adjust)
    view.setObjectName("log")
    view.setLayoutMode(QListView.LayoutMode.Batched)
    view.setSelectionMode(QListView.SelectionMode.NoSelection)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
    view.setModel(_Lines(game, view))
    return view
