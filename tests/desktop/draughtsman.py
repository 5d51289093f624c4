"""A hand on the mouse in the set-up designer."""

from time import sleep

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from tests.desktop.export.driver import Exporter
from tests.desktop.player import LEFT, NO_KEYS, Player


class Draughtsman(Player):
    pick = Exporter.pick

    def __init__(self, window):
        self.window, self.gestures = window, 0
        self.wait()

    @property
    def view(self):
        return (self.window.designer or self.window.table).view

    @property
    def draft(self):
        return self.window.designer.draft

    @property
    def design(self):
        return self.draft.design

    @property
    def pos(self):
        return self.draft.pos if self.window.designer else self.window.session.pos

    @property
    def toast(self):
        return (self.window.designer or self.window.table).toasts.text

    def wait(self):
        self.until(lambda: not self.window.documents.busy)
        super().wait()
        while self.window.designer and (self.draft.errands.busy or self.draft.rest.isActive()):
            self.draft.errands.finish()
            self.draft.rest.stop()
            self.draft.rested.emit()
        super().wait()  # the panels are laid out, even if they followed only just now

    def until(self, done):
        for _ in range(6000):
            QApplication.processEvents()
            if done():
                return
            sleep(0.005)  # QTest.qWait would keep Python's lock from the workers
        raise AssertionError(f"It never came:\n{self.reads()}")

    def begin(self, start):
        self.press("Design a set-up")
        self.press(start)

    def tap(self, name):
        self.click(self.on(self.widget(name)))

    def click_with(self, keys, point):
        QTest.mouseClick(self.window.windowHandle(), LEFT, keys, point)
        self.wait()

    def stroke(self, *points, keys=NO_KEYS):
        handle = self.window.windowHandle()
        self.hover(points[0])
        QTest.mousePress(handle, LEFT, keys, points[0])
        for point in (points[0] + QPoint(6, 6), *points[1:]):
            self.hover(point)
        QTest.mouseRelease(handle, LEFT, keys, points[-1])
        self.wait()

    def bring(self, unit, space):
        self.stroke(self.on(self.button(f"Palette {unit}")), self.space(space))

    def name_the_file(self, path):
        dialog = next(d for d in self.window.findChildren(QFileDialog) if d.isVisible())
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.wait()
