"""The list of house rules, grouped by author, with a search box and presets."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from desktop import theme
from desktop.controller.rule_choice import RuleChoice
from desktop.panels.picker.card import RuleCard
from desktop.panels.picker.presets import Presets
from desktop.panels.sheet import Sheets
from desktop.panels.widgets import Button, Frame, Part, Scroller, box, column, label, note, row
from rules.optional.catalogue import PACKS
from rules.optional.reference import ids_in

WIDEST = 1180  # longer lines are hard to read


class RulePicker(Frame):
    def __init__(self, choice: RuleChoice, sheets: Sheets, done: Callable[[], None]) -> None:
        super().__init__("picker")
        self._search = QLineEdit(placeholderText="Search: submarine, neutral, Boerke…")
        self._search.setAccessibleName("Search the rules")
        self._search.setClearButtonEnabled(True)
        self._search.textChanged.connect(self._filter)
        self._only_ticked = QCheckBox("Ticked only")
        self._only_ticked.setAccessibleName("Ticked only")
        self._only_ticked.toggled.connect(self._filter)
        self._nothing = note("No rule matches.")
        self._groups: list[tuple[QWidget, list[RuleCard]]] = []
        parts: list[Part] = []
        for id, pack in PACKS.items():
            title = label(pack.title, 22, theme.GOLD, 600, wrap=False)
            head = box(row(title, note(pack.credit, wrap=False), None, gap=12), down=4)
            self._groups.append((head, [RuleCard(rule, choice) for rule in ids_in(id)]))
            parts += [head, *self._groups[-1][1]]
        self._list = Scroller()
        self._list.put(box(column(self._nothing, *parts, None, gap=8), across=4))
        title = label("House rules", 28, weight=600, wrap=False)
        top = row(title, 20, self._search, self._only_ticked, Button("Done", done, "gold"), gap=14)
        below = row(Presets(choice, sheets, self._show_first_ticked), self._list, gap=16, grow=1)
        page = box(column(top, below, gap=14), across=22, down=20)
        page.setMaximumWidth(WIDEST)
        self.setLayout(row(page))
        self.setFocusProxy(self._search)
        choice.changed.connect(self._filter)
        self._filter()

    def _show_first_ticked(self) -> None:
        heads = (head for head, cards in self._groups if any(card.ticked for card in cards))
        if head := next(heads, None):
            QTimer.singleShot(0, head, lambda: self._list.verticalScrollBar().setValue(head.y()))

    def _filter(self) -> None:
        words = self._search.text().casefold().split()
        for head, cards in self._groups:
            for card in cards:
                found = all(word in card.words.casefold() for word in words)
                card.setVisible(found and (card.ticked or not self._only_ticked.isChecked()))
            head.setHidden(all(card.isHidden() for card in cards))
        self._nothing.setVisible(all(head.isHidden() for head, _ in self._groups))
