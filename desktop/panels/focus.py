"""Where the keyboard is, and what a screen reader is told."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget


def stops(area: QWidget) -> list[QWidget]:
    """The controls in an area that Tab can reach."""
    return [
        each
        for each in area.findChildren(QWidget)
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus
        and each.isVisibleTo(area)
        and each.isEnabled()
        and not each.focusProxy()
    ]


def go_to(control: QWidget) -> None:
    control.setFocus(Qt.FocusReason.TabFocusReason)
    parent = control.parentWidget()
    while parent:
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(control, 0, 0)
        parent = parent.parentWidget()


@contextmanager
def keeping_focus(area: QWidget) -> Iterator[None]:
    """While an area is filled afresh, the keyboard stays on the control of the same name."""
    held = QApplication.focusWidget()
    if not (held and area.isAncestorOf(held)):
        yield
        return
    name = held.accessibleName()
    place = [each for each in area.findChildren(type(held)) if each.accessibleName() == name]
    index = place.index(held)
    yield
    if twins := [each for each in stops(area) if each.accessibleName() == name]:
        twins[min(index, len(twins) - 1)].setFocus()


def announce(source: QWidget, text: str) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
