"""A player's hand on the mouse. Events go to the window, so anything in the way gets them."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QPushButton, QScrollArea, QWidget

from desktop.panels.sheet import Sheet
from desktop.panels.stepper import Stepper

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


class Player:
    def __init__(self, window):
        self.window = window
        self.view = window.table.view
        self.gestures = 0
        self.wait()

    # Looking.

    @property
    def pos(self):
        return self.window.session.pos

    @property
    def state(self):
        return self.pos.state

    @property
    def toast(self):
        return self.window.table.toasts.text

    @property
    def lit(self):
        return set(self.view.tool.lights)

    @property
    def sheet(self):
        return next((s for s in self.window.findChildren(Sheet) if s.isVisible()), None)

    def units(self, space, power):
        kinds = [unit.kind for unit in self.pos.units(space) if unit.owner == power]
        return {kind: kinds.count(kind) for kind in kinds}

    def visible(self, kind):
        return [w for w in (self.sheet or self.window).findChildren(kind) if w.isVisible()]

    def reads(self):
        """All the text in view."""
        return "\n".join(w.text() for w in self.visible(QLabel) + self.visible(QPushButton))

    def history(self):
        """Opens the history, and gives the lines of this turn and the last, latest first."""
        self.press("History")
        tree, lines = self.window.table.history.panel.tree, []
        index = tree.model().index(0, 0)
        while index.isValid():
            if index.data(Qt.ItemDataRole.UserRole).style not in ("round", "turn", "phase"):
                lines.append(index.data())
            index = tree.indexBelow(index)
        return lines[::-1]

    def widget(self, name, kind=QWidget):
        widgets = self.visible(kind)
        found = [w for w in widgets if w.accessibleName().startswith(name)]
        found = found or [w for w in widgets if w.objectName() == name]  # as a rule is by its id
        assert found, f"nothing called {name!r} among:\n{self.reads()}"
        return found[0]

    def button(self, name):
        return self.widget(name, QPushButton)

    def wait(self):
        while True:
            self.window.autosave.wait()
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            timers = self.window.table.hand_timer, *self.window.findChildren(QTimer, "making cards")
            if not (any(timer.isActive() for timer in timers) or self.window.documents.busy):
                break
            QTest.qWait(5)
        QApplication.processEvents()

    # Finding points in the window.

    def on(self, widget, point=None):
        parent = widget.parentWidget()
        while parent and not isinstance(parent, QScrollArea):
            parent = parent.parentWidget()
        if parent:
            parent.ensureWidgetVisible(widget, 0, 0)
        return widget.mapTo(self.window, widget.rect().center() if point is None else point)

    def space(self, space):
        return self.on(self.view.viewport(), self.view.point_of(space))

    def counter(self, space, kind, power=None, index=0):
        power = power or self.state.turn[0]
        found = [
            counter
            for top in self.view.picture.counters[space]
            for counter in (top, *top.cargo)
            if (counter.power, counter.silhouette) == (power, kind)
        ]
        return self.on(self.view.viewport(), self.view.point_of_counter(found[index].key))

    # Gestures.

    def hover(self, point):
        QTest.mouseMove(self.window.windowHandle(), point)

    def click(self, point, button=LEFT):
        self.gestures += 1
        self.hover(point)
        QTest.mouseClick(self.window.windowHandle(), button, NO_KEYS, point)
        self.wait()

    def double_click(self, point):
        self.gestures += 1
        QTest.mouseDClick(self.window.windowHandle(), LEFT, NO_KEYS, point)
        self.wait()

    def press(self, name):
        button = self.button(name)
        assert button.isEnabled(), f"{name!r} is disabled"
        self.click(self.on(button))

    def set(self, name, number):
        stepper = self.widget(name, Stepper)
        self.click(self.on(stepper, stepper.point_of(str(number))))

    def wheel(self, point, steps):
        self.gestures += 1
        self.hover(point)
        viewport = self.view.viewport()
        at, everywhere = viewport.mapFrom(self.window, point), self.window.mapToGlobal(point)
        turn, phase = QPoint(0, 120 * steps), Qt.ScrollPhase.NoScrollPhase
        held = QApplication.mouseButtons()
        event = QWheelEvent(
            QPointF(at), QPointF(everywhere), QPoint(), turn, held, NO_KEYS, phase, False
        )
        QApplication.sendEvent(viewport, event)
        self.wait()

    def lift(self, point):
        self.gestures += 1
        self.hover(point)
        QTest.mousePress(self.window.windowHandle(), LEFT, NO_KEYS, point)
        self.hover(point + QPoint(8, 8))

    def let_go(self, point):
        self.hover(point)
        QTest.mouseRelease(self.window.windowHandle(), LEFT, NO_KEYS, point)
        self.wait()

    def drag(self, origin, kind, target, index=0):
        self.lift(self.counter(origin, kind, index=index))
        self.let_go(self.space(target))

    def move(self, origin, kind, target, index=0):
        """A drag that must be accepted."""
        before = self.state
        self.drag(origin, kind, target, index)
        assert self.state != before, self.toast

    def place(self, name, space):
        self.lift(self.on(self.widget(f"Tray {name}"), QPoint(30, 25)))
        self.let_go(self.space(space))

    def pick_from(self, box, row):
        """Through the list's window. Qt ignores a quick release unless it sees the mouse move."""
        self.click(self.on(box))
        view, index = box.view(), box.model().index(row, 0)
        view.scrollTo(index)
        point = view.viewport().mapTo(view.window(), view.visualRect(index).center())
        windows = QApplication.topLevelWindows()
        popup = next(w for w in windows if w.isVisible() and w.type() == Qt.WindowType.Popup)
        QTest.mouseMove(popup, point)
        QTest.mouseClick(popup, LEFT, NO_KEYS, point)
        self.wait()
        assert box.currentIndex() == row

    def choices(self):
        menu = QApplication.activePopupWidget()
        return [action.text() for action in menu.actions()] if isinstance(menu, QMenu) else []

    def choose(self, text):
        """Click an entry of the open menu."""
        self.gestures += 1
        menu = QApplication.activePopupWidget()
        action = next(a for a in menu.actions() if text in a.text().replace("&", ""))
        assert action.isEnabled(), f"{text!r} is disabled"
        QTest.mouseClick(menu, LEFT, NO_KEYS, menu.actionGeometry(action).center())
        self.wait()

    def menu(self, title, text):
        bar = self.window.menuBar()
        action = next(a for a in bar.actions() if a.text().replace("&", "") == title)
        QTest.mouseClick(bar, LEFT, NO_KEYS, bar.actionGeometry(action).center())
        self.choose(text)
