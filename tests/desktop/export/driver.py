"""A hand on the mouse in the export dialog."""

from time import sleep

from PySide6.QtCore import QEvent, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QFileDialog, QLineEdit

from desktop.export.dialog import SnapshotDialog
from tests.desktop.player import LEFT, NO_KEYS, Player


class Exporter(Player):
    def __init__(self, window):
        """Takes up the dialog that is open over a window."""
        self.window = next(d for d in window.findChildren(SnapshotDialog) if d.isVisible())
        self.gestures = 0
        QTest.qWaitForWindowExposed(self.window)
        self.wait()

    def wait(self):
        QApplication.processEvents()
        while self.window.busy:
            # Not QTest.qWait, which would keep Python's lock from the worker.
            QApplication.processEvents()
            sleep(0.005)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()

    def tick(self, name):
        box = self.widget(name)
        self.click(self.on(box, QPointF(9, box.height() / 2).toPoint()))

    def pick(self, name, text):
        choice = self.widget(name, QComboBox)
        QTest.mouseClick(choice, LEFT)
        index = choice.model().index(choice.findText(text), 0)
        assert index.isValid(), [choice.itemText(row) for row in range(choice.count())]
        choice.view().scrollTo(index)
        point = choice.view().visualRect(index).center()
        QTest.mouseMove(choice.view().viewport(), point)
        QTest.mouseClick(choice.view().viewport(), LEFT, NO_KEYS, point)
        self.wait()

    def on_map(self, across, down):
        """A point of the preview, in shares of its map."""
        box = self.window.preview.board_box
        point = box.topLeft() + QPointF(across * box.width(), down * box.height())
        return self.on(self.window.preview, point.toPoint())

    def name_the_file(self, path):
        self.press("Export…")
        chooser = next(d for d in self.window.findChildren(QFileDialog) if d.isVisible())
        chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        chooser.accept()

    def export(self, path):
        self.name_the_file(path)
        self.wait()


def export(window, format, path):
    exporter = Exporter(window)
    exporter.press(format)
    exporter.export(path)
