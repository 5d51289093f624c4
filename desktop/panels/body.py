"""The side panel's scrolling list. Cards that an action leaves alone are not made again."""

from collections.abc import Callable, Hashable, Sequence
from typing import Protocol, TypeVar, cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from desktop import theme
from desktop.panels.widgets import Part, Scroller, add_parts, box, column, discard

OWN = Qt.FindChildOption.FindDirectChildrenOnly

Card = TypeVar("Card", bound=QWidget)


class Kept(Protocol):
    def __call__(self, facts: Hashable, make: Callable[[], Card]) -> Card: ...


class Body(Scroller):
    def __init__(self, margin: int) -> None:
        super().__init__()
        self._parts = column(gap=5)
        self._sheet = box(self._parts, across=margin)
        self.put(self._sheet)
        self._shown: list[QWidget] = []
        self._kept: dict[Hashable, QWidget] = {}

    def kept(self, facts: Hashable, make: Callable[[], Card]) -> Card:
        """The card on show that was made from the same `facts`, or else a new one."""
        key = facts, theme.light, theme.scale
        if key not in self._kept:
            self._kept[key] = make()
        return cast(Card, self._kept[key])

    def lay(self, parts: Sequence[Part], keep_place: bool) -> None:
        place = self.verticalScrollBar().value() if keep_place else 0
        self._sheet.hide()  # or each part that comes or goes would lay out all the others
        while item := self._parts.takeAt(0):
            if isinstance(item, QLayout):
                item.deleteLater()
        for widget in self._shown:
            if widget not in parts:
                discard(widget, self._sheet)
        self._kept = {key: card for key, card in self._kept.items() if card in parts}
        going = {*self._sheet.findChildren(QWidget, options=OWN)} - {*self._kept.values()}
        add_parts(self._parts, [*parts, None])
        self._shown = [w for w in self._sheet.findChildren(QWidget, options=OWN) if w not in going]
        self._sheet.show()
        self.setWidgetResizable(True)  # which fits the sheet to its parts at once
        self.verticalScrollBar().setValue(place)
