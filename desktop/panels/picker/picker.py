"""The list of house rules, grouped by author, with a search box and presets."""

from collections.abc import Callable
from functools import partial
from math import inf
from time import perf_counter

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication, QCheckBox, QLineEdit, QWidget

from desktop import theme
from desktop.controller.rule_choice import RuleChoice
from desktop.panels.fold import link
from desktop.panels.picker.card import RuleCard
from desktop.panels.picker.own import OwnRules
from desktop.panels.picker.presets import Presets
from desktop.panels.picker.search import Query
from desktop.panels.sheet import Sheets
from desktop.panels.widgets import (
    Button,
    Frame,
    Part,
    Scroller,
    box,
    column,
    discard,
    label,
    note,
    row,
)
from rules.editions import TITLES
from rules.optional.packs import JOINED, PACKS
from rules.optional.reference import ids_in

WIDEST = 1180  # longer lines are hard to read
SLICE = 0.02  # seconds of making cards between two frames
SETTLING = 4  # layouts between a card's text and the scroll bar, each waiting for the last


class RulePicker(Frame):
    def __init__(
        self,
        choice: RuleChoice,
        sheets: Sheets,
        done: Callable[[], None],
        study: Callable[[], None],
    ) -> None:
        super().__init__("picker")
        self._choice = choice
        self._search = QLineEdit(placeholderText="Search: submarine, neutral, Boerke…")
        self._search.setAccessibleName("Search the rules")
        self._search.setClearButtonEnabled(True)
        self._search.textChanged.connect(self._searched)
        self._only_ticked = QCheckBox("Ticked only")
        self._only_ticked.setAccessibleName("Ticked only")
        self._only_ticked.toggled.connect(self._filter)
        self._nothing = note("No rule matches.")
        self._groups: list[tuple[QWidget, list[RuleCard]]] = []
        self._own = OwnRules(self, choice, sheets)
        self._listed: object = None
        self._own.form_wanted.connect(self._show_form)
        self._form: QWidget | None = None
        self._problems = label("", 14, theme.DANGER)
        write = Button("Write a rule…", self._own.write, "gold", "plus")
        add = Button("Add a rule file…", self._own.ask_for_file, glyph="folder")
        yours = row(label("Your own rules", 22, theme.GOLD, 600, wrap=False), None, write, add)
        self._own_head = box(column(yours, self._problems), down=4)
        self._groups.append((self._own_head, []))
        parts: list[Part] = [self._own_head]
        jumps: list[Part] = [link("Your own", partial(self._jump_to, self._own_head))]
        self._edition = ""
        self._unmade: list[tuple[str, list[RuleCard]]] = []  # each with its pack's cards
        for id, pack in PACKS.items():
            title = label(pack.title, 22, theme.GOLD, 600, wrap=False)
            head = box(row(title, note(pack.credit, wrap=False), None, gap=12), down=4)
            self._groups.append((head, []))
            self._unmade += [(rule, self._groups[-1][1]) for rule in ids_in(id)]
            parts.append(head)
            jumps.append(jump := link(pack.short, partial(self._jump_to, head)))
            jump.setAccessibleName(f"Go to {pack.title}")
            if id == JOINED:  # its options come first in the joined game, and in no other
                self._joined, self._to_joined = self._groups[-1], jump
        self._list = Scroller()
        self._cards = column(self._nothing, *parts, None, gap=6)
        self._list.put(box(self._cards, across=4))
        self._news = label("", 14)
        self._undo = Button("Undo", choice.undo, glyph="undo", repeats=True)
        self._last_change = box(row(self._news, self._undo, grow=0), "card", 12, 5)
        self._title = label("", 28, weight=600, wrap=False)
        measure = Button("Balance…", study, glyph="chart")
        measure.setToolTip("Measure the ticked rules in computer games")
        ends = measure, Button("Done", done, "gold")
        top = row(self._title, 20, self._search, self._only_ticked, *ends, gap=14)
        go_to = row(4, label("Go to", 14, theme.FAINT, wrap=False), *jumps, None, gap=4)
        rules = column(go_to, self._list, self._last_change)
        below = row(Presets(choice, sheets, self._show_first_ticked), rules, gap=12, grow=1)
        self._front = box(column(top, below, gap=10))
        self._pages = column(self._front)
        page = box(self._pages, across=22, down=16)
        page.setMaximumWidth(WIDEST)
        self.setLayout(row(page))
        self.setFocusProxy(self._search)
        choice.changed.connect(self._refresh)
        self._making = QTimer(self)
        self._making.setObjectName("making cards")
        self._making.timeout.connect(self._make_cards)
        self._making.start()
        self._refresh()

    def _make_cards(self, seconds: float = SLICE) -> None:
        """Each loads its rule, and all at once would hold the window up."""
        deadline = perf_counter() + seconds
        while self._unmade and perf_counter() < deadline:
            id, cards = self._unmade.pop(0)
            cards.append(card := RuleCard(id, self._choice))
            card.unfold_for(Query(self._search.text()))
        if not self._unmade:
            self._making.stop()
        self._arrange()

    def _refresh(self) -> None:
        choice = self._choice
        self._list_own()
        for _, cards in self._groups:
            for card in cards:
                card.refresh()
        if self._edition != choice.edition:
            self._edition = choice.edition
            self._title.setText(f"House rules: {TITLES[choice.edition]}")
            joined_game = not choice.why_not(ids_in(JOINED)[0])
            self._to_joined.setHidden(not joined_game)
            if joined_game:
                self._unmade.sort(key=lambda unmade: unmade[1] is not self._joined[1])
            self._searched()
        self._news.setText(choice.news)
        self._news.setStyleSheet(f"color: {theme.GOLD if choice.surprising else theme.MUTED}")
        self._undo.setEnabled(choice.can_undo)
        self._last_change.setHidden(not choice.news)
        self._filter()

    def _list_own(self) -> None:
        if (listed := (self._choice.own, self._own.shelf)) == self._listed:
            return
        self._listed, cards = listed, self._groups[0][1]
        for card in cards:
            self._cards.removeWidget(card)
            discard(card, self)
        ids = sorted(self._choice.own, key=lambda id: self._choice.rule(id).title.casefold())
        cards[:] = [RuleCard(id, self._choice, self._own.buttons(id)) for id in ids]
        for index, card in enumerate(cards, self._cards.indexOf(self._own_head) + 1):
            self._cards.insertWidget(index, card)
        self._problems.setText("\n".join(self._own.shelf.problems))
        self._problems.setHidden(not self._own.shelf.problems)

    @property
    def writing(self) -> bool:
        return bool(self._form and self.isVisible())

    def _show_form(self, form: QWidget | None) -> None:
        if self._form:
            self._pages.removeWidget(self._form)
            discard(self._form, self)
        self._form = form
        self._front.setHidden(bool(form))
        if form:
            self._pages.addWidget(form)
        else:
            self._jump_to(self._own_head)

    def _show_first_ticked(self) -> None:
        self._make_cards(inf)
        heads = (head for head, cards in self._groups if any(card.ticked for card in cards))
        if head := next(heads, None):
            self._jump_to(head)

    def _jump_to(self, head: QWidget) -> None:
        self._make_cards(inf)
        self._search.clear()
        if head.isHidden():
            self._only_ticked.setChecked(False)

        def scroll() -> None:
            for _ in range(SETTLING):
                QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            self._list.verticalScrollBar().setValue(head.y())

        QTimer.singleShot(0, head, scroll)

    def _searched(self) -> None:
        query = Query(self._search.text())
        for _, cards in self._groups:
            for card in cards:
                card.unfold_for(query)
        self._arrange()
        self._list.verticalScrollBar().setValue(0)

    def _arrange(self) -> None:
        """A search lists the best matches first, whoever wrote them."""
        query = Query(self._search.text())
        cards = [card for _, group in self._groups for card in group]
        order: list[QWidget] = [
            part
            for head, group in sorted(self._groups, key=lambda group: group is not self._joined)
            for part in (head, *sorted(group, key=lambda card: not card.offered))
        ]
        if query:
            order = [*sorted(cards, key=lambda card: (not card.offered, -card.score(query)))]
        for index, part in enumerate(order):
            if self._cards.indexOf(part) != index:
                self._cards.removeWidget(part)
                self._cards.insertWidget(index, part)
        self._filter()

    def _filter(self) -> None:
        query, anything = Query(self._search.text()), False
        for head, cards in self._groups:
            for card in cards:
                found = not query or card.score(query) > 0
                found &= card.offered or head is not self._joined[0]
                card.setVisible(found and (card.ticked or not self._only_ticked.isChecked()))
            shown = not all(card.isHidden() for card in cards)
            head.setVisible((shown or head is self._own_head) and not query)
            anything |= shown
        self._nothing.setHidden(anything or bool(self._unmade))
