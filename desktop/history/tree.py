"""The history as a tree. A turn's rows are made only when it is opened."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QTreeView

from desktop.controller.session import Session
from desktop.history.lines import Line, lines_of, round_line, turn_line
from desktop.history.rows import INDENT, LINE, Index, Rows
from desktop.history.viewer import Viewer
from rules.engine.timeline import Turn

FOLLOW_DELAY = 30  # milliseconds: the board is drawn first


def _item(line: Line) -> QStandardItem:
    item = QStandardItem(line.spoken)
    item.setData(line, LINE)
    return item


class HistoryTree(QTreeView):
    def __init__(self, session: Session, viewer: Viewer) -> None:
        super().__init__(indentation=0, headerHidden=True, expandsOnDoubleClick=False)
        self._session, self._viewer = session, viewer
        self._model = QStandardItemModel(self)
        self._turns: dict[Turn, QStandardItem] = {}
        self._leading = self._following = False
        self.setObjectName("history")
        self.setAccessibleName("What has happened")
        self.setModel(self._model)
        self.setItemDelegate(Rows(self))
        self.setMouseTracking(True)
        self.setEditTriggers(QTreeView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QTreeView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(20)
        self.delay = QTimer(self, singleShot=True, interval=FOLLOW_DELAY)
        self.delay.timeout.connect(self.follow)
        self.selectionModel().currentChanged.connect(self._chosen)
        viewer.moved.connect(self._moved)

    def fill(self) -> None:
        timeline = self._viewer.timeline
        self._model.clear()
        self._turns.clear()
        for number, turns in timeline.rounds.items():
            heading = _item(round_line(timeline, number))
            for turn in turns:
                self._turns[turn] = _item(turn_line(self._session.game, timeline, turn))
                heading.appendRow(self._turns[turn])
            self._model.appendRow(heading)
        self.follow()

    def _filled(self, turn: Turn) -> QStandardItem:
        item = self._turns[turn]
        if not item.hasChildren():
            lines = lines_of(self._session.game, self._viewer.timeline, turn)
            item.appendRows([_item(line) for line in lines])
        return item

    def _moved(self) -> None:
        if self._viewer.seeking:
            self.delay.stop()
        elif not self._leading and self.isVisible():
            self.delay.start()

    def follow(self) -> None:
        """Open the turn that is on the board, and mark the last thing done in it."""
        self.delay.stop()
        timeline, moment = self._viewer.timeline, self._viewer.moment
        turns = (timeline.turn_at(max(moment - 1, 0)), timeline.turn_at(moment))
        items = [self._filled(turn) for turn in turns]
        wanted = [index for item in items for index in (item.parent().index(), item.index())]
        if not all(map(self.isExpanded, wanted)):
            self.collapseAll()
            for index in wanted:
                self.expand(index)
        rows = [items[-1].child(row) for row in range(items[-1].rowCount())]
        done = [row for row in rows if row.data(LINE).moment <= moment]
        index = (done[-1] if done else items[-1]).index()
        self._following = True
        self.setCurrentIndex(index)
        self._following = False
        self.scrollTo(index, QTreeView.ScrollHint.PositionAtCenter)

    def _chosen(self, index: Index) -> None:
        if self._following or not index.isValid() or not self.isVisible():
            return
        line = index.data(LINE)
        if line.turn:
            self._filled(line.turn)
        self.delay.stop()
        self._leading = True
        self._viewer.go(line.moment)
        self._leading = False
        if line.event:
            self._viewer.reveal(line.event.space)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A heading's chevron folds it, and leaves the board as it is."""
        index = self.indexAt(event.position().toPoint())
        line = index.data(LINE)
        if not line or line.style not in ("round", "turn"):
            super().mousePressEvent(event)
            self._chosen(index)  # it may have been the current row already
            return
        if line.turn:
            self._filled(line.turn)
        folding = event.position().x() < INDENT or index == self.currentIndex()
        self.setExpanded(index, not (folding and self.isExpanded(index)))
        if not folding:
            self.setCurrentIndex(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has done it all."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_Space):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()
