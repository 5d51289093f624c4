"""The page on which a rule is written, with what it will be beside it."""

from collections.abc import Callable, Container
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from desktop import theme
from desktop.panels.picker.counters import unit_previews
from desktop.panels.picker.form.cards import CARDS, starting_values
from desktop.panels.picker.form.draft import NEW_UNIT, ONCE, Change, Draft
from desktop.panels.picker.form.fields import Fields
from desktop.panels.sheet import Sheets
from desktop.panels.widgets import Button, Part, Scroller, box, card, column, heading, label, row
from maps.topology import Board
from rules.engine.hooks import Rule
from rules.files.errors import FileProblem
from rules.files.rule_fields import MAX_PROSE
from rules.files.sources import open_source
from rules.optional.catalogue import choose
from rules.optional.own import written_rule
from rules.optional.written.data import RuleData
from rules.optional.written.prose import Prose

PREVIEW_WIDTH = 270
BUTTONS_ACROSS = 3


def _won_already(rule: Rule, data: RuleData) -> list[Part]:
    """A warning if a side meets one of its goals before anyone has moved."""
    if not data.victory.goals:
        return []
    needed = choose({id: {} for id in data.needs}, edition=data.edition)
    pos = open_source(data.edition, [*needed, rule]).position
    for part in (rule, *rule.parts()):
        if won := part.victory(pos, "turn-end", None) or part.victory(pos, "round-end", None):
            return [label(f"This is won from the start. {won.reason}", 14, theme.DANGER)]
    return []


class RuleForm(QWidget):
    def __init__(
        self,
        data: RuleData | None,
        taken: Container[str],
        sheets: Sheets,
        save: Callable[[RuleData], None],
        leave: Callable[[], None],
        edition: str = "classic",
        board: Board | None = None,
    ) -> None:
        """`taken` has the ids that a new rule may not get."""
        super().__init__()
        self._draft = Draft(data, edition, board)
        self._taken, self._sheets, self._leave = taken, sheets, leave
        self._fresh = not data
        if self._fresh:
            self._draft.add(NEW_UNIT, starting_values(NEW_UNIT, self._draft))
        self._cards, self._preview = Scroller(), Scroller()
        self._preview.setFixedWidth(PREVIEW_WIDTH)
        self._save = Button("Save the rule", lambda: save(self._draft.data()), "gold", "check")
        text = f"{'Edit' if data else 'Write'} a rule for {self._draft.game.board.name}"
        title = label(text, 28, weight=600, wrap=False)
        top = row(title, None, Button("Cancel", self._cancel), self._save)
        self.setLayout(column(top, row(self._cards, self._preview, gap=14, grow=0), gap=10))
        self._build()
        self._touched = False
        self._ask_for_name()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._cancel()
        else:
            event.ignore()

    def _ask_for_name(self) -> None:
        if field := self._fields.unnamed:
            QTimer.singleShot(0, field, field.setFocus)

    def _build(self) -> None:
        draft = self._draft
        self._fields = fields = Fields(draft, self._show, self._build)
        about = row(
            fields.text(draft.rest, "title", "Title", "Tigers"),
            fields.text(draft.rest, "credit", "Author", "Your name", 200),
        )
        hint = "Leave it empty, and the changes speak for themselves"
        parts = [about, fields.text(draft.rest, "description", "Description", hint, MAX_PROSE), 4]
        parts += map(self._card, draft.changes)
        grid = QGridLayout()
        grid.setSpacing(4)
        for index, sort in enumerate(CARDS):
            button = Button(sort, partial(self._add, sort), "row", "plus")
            button.setEnabled(sort not in ONCE or all(c.sort != sort for c in draft.changes))
            grid.addWidget(button, *divmod(index, BUTTONS_ACROSS))
        page = column(*parts, 4, heading("Add a change"), grid, None)
        self._cards.put(box(page, across=2), keep_place=True)
        self._show()

    def _card(self, change: Change) -> Part:
        def remove() -> None:
            self._draft.changes.remove(change)
            self._build()

        close = Button("", remove, "quiet", "close")
        close.setAccessibleName(f"Remove the {change.sort.lower()}")
        head = row(label(change.sort, 17, theme.GOLD, 600), close, grow=0)
        return card(head, *CARDS[change.sort](self._fields, change))

    def _add(self, sort: str) -> None:
        if self._fresh and not self._touched:
            self._draft.changes.clear()  # the blank unit was only a suggestion
        self._draft.add(sort, starting_values(sort, self._draft))
        self._build()
        self._ask_for_name()
        bar = self._cards.verticalScrollBar()
        QTimer.singleShot(0, bar, lambda: bar.setValue(bar.maximum()))

    def _show(self) -> None:
        self._touched = True
        self._fields.refresh()
        try:
            data = self._draft.data()
            if data.id in self._taken and "id" not in self._draft.rest:
                raise FileProblem(f"You already have a rule called {data.title}. Change the title.")
        except FileProblem as problem:
            parts: list[Part] = [label(str(problem), 15, theme.GOLD)]
            self._save.setEnabled(False)
        else:
            rule = written_rule(data, self._draft.board)
            lines = [label(line, 14) for line in Prose(rule()).lines()]
            parts = [label(data.title, 20, weight=600), *unit_previews(rule(), 44), *lines]
            parts += [] if self._draft.board else _won_already(rule(), data)
            self._save.setEnabled(True)
        self._preview.put(
            box(column(card(heading("Preview"), *parts, gap=8), None)), keep_place=True
        )

    def _cancel(self) -> None:
        if self._touched:
            lines = ["What you have changed here will be lost."]
            self._sheets.confirm("Leave without saving?", lines, "Leave", self._leave)
        else:
            self._leave()
