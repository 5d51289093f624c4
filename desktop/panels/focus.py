"""Where the keyboard is, and what a screen reader is told."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QLayout, QScrollArea, QWidget


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    for place in range(layout.count() if layout else 0):
        if layout and (item := layout.itemAt(place)):
            widget = item.widget()
            yield from [widget] if widget else _laid_out(item.layout())


def _within(area: QWidget) -> Iterator[QWidget]:
    """In reading order, which Qt's own chain loses when panels are filled afresh."""
    children = area.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    for child in dict.fromkeys([*_laid_out(area.layout()), *children]):
        if child.isVisibleTo(area) and not child.isWindow():
            yield child
            yield from _within(child)


def stops(area: QWidget) -> list[QWidget]:
    """The controls in an area that Tab can reach."""
    return [
        each
        for each in _within(area)
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus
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


def tab_round(area: QWidget, forward: bool) -> bool:
    found, now = stops(area), QApplication.focusWidget()
    if now and not (now.isVisible() and now.isEnabled()):
        area.setFocus()  # Qt is moving it off a control that has gone, and nobody pressed Tab
    elif found:
        place = found.index(now) + (1 if forward else -1) if now in found else 0
        go_to(found[place % len(found)])
    return bool(found)


@contextmanager
def keeping_focus(area: QWidget, gone: Callable[[], object] | None = None) -> Iterator[None]:
    """While an area is filled afresh, the keyboard stays on the control of the same name."""
    held = QApplication.focusWidget()
    if not (held and area.isAncestorOf(held)):
        yield
        return
    name = held.accessibleName()
    place = [each for each in area.findChildren(type(held)) if each.accessibleName() == name]
    index = place.index(held)
    held.clearFocus()  # or Qt would pass it on, to a control that may act on getting it
    yield
    if twins := [each for each in stops(area) if each.accessibleName() == name]:
        twins[min(index, len(twins) - 1)].setFocus()
    elif gone:
        gone()
    elif others := stops(area):
        others[0].setFocus()


def announce(source: QWidget, text: str) -> None:
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
