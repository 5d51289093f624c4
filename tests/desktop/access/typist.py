"""A player with no mouse. Keys go to the window, and so to whatever has the focus."""

from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


class Typist:
    def __init__(self, player):
        self.player = player
        player.window.activateWindow()
        assert QTest.qWaitForWindowActive(player.window)

    @property
    def focus(self):
        return QApplication.focusWidget().accessibleName()

    @property
    def said(self):
        return self.player.view.accessibleDescription()

    def _hit(self, key):
        stroke = QKeySequence(key)[0]
        window = QApplication.activePopupWidget() or QApplication.activeWindow()
        QTest.keyClick(window.windowHandle(), stroke.key(), stroke.keyboardModifiers())

    def keys(self, *keys):
        for key in keys:
            self._hit(key)
            self.player.wait()

    def write(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def find(self, name):
        self.keys("F")
        self.write(name)
        self.keys("Return")

    def stack(self, words):
        for _ in range(12):
            if f"On {words}" in self.said:
                return
            self.keys("U")
        raise AssertionError(self.said)

    def tab_to(self, name):
        passed = []
        for _ in range(90):
            if self.focus.startswith(name):
                return
            passed.append(self.focus)
            self._hit("Tab")
        raise AssertionError(f"Tab never reaches {name!r}: {passed}")

    def press(self, name):
        self.tab_to(name)
        self.keys("Return")
