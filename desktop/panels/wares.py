"""A unit's row in the shop. A purchase changes only its counts, so it is kept."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.board.picture import Counter
from desktop.panels.page import counter_icon
from desktop.panels.stepper import Stepper
from desktop.panels.widgets import Part, column, label, row


class Ware(NamedTuple):
    counter: Counter
    plural: str
    values: str
    price: int
    within_means: bool
    room_colour: str
    bar: str  # why it is not for sale
    changes: str  # that rules make
    note: str


class WareRow(QWidget):
    def __init__(self, ware: Ware, buy: Callable[[int], object]) -> None:
        super().__init__()
        ink, gold = (theme.TEXT, theme.GOLD) if ware.within_means else (theme.FAINT, theme.FAINT)
        name = label(ware.counter.name, 15, ink, 500, wrap=False)
        values = [label(ware.values, 13, theme.MUTED, wrap=False)] if ware.values else []
        self._room = label("", 13, ware.room_colour, wrap=False)
        cost = label(f"{ware.price} IPCs", 14, gold, 600, wrap=False)
        self._stepper = None if ware.bar else Stepper(f"Buy {ware.plural}", 0, 0)
        if self._stepper:
            self._stepper.picked.connect(buy)
        lines: list[Part] = [
            row(name, *values, None, self._room, cost, gap=5),
            self._stepper or label(ware.bar, 13, theme.MUTED),
        ]
        small_print = (ware.changes, theme.GOLD), (ware.note, theme.MUTED)
        lines += [label(text, 12, colour) for text, colour in small_print if text]
        self.setLayout(row(counter_icon(ware.counter, 25), column(*lines, gap=0), gap=4, grow=1))

    def set_counts(self, bought: int, most: int, room: str) -> None:
        if self._stepper:
            self._stepper.most = most
            self._stepper.set_value(bought)
        self._room.setText(room)
        self._room.setVisible(bool(room))
