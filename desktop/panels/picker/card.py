"""One rule in the picker: its tick box, its text and its options."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLabel, QWidget

from desktop import theme
from desktop.controller.rule_choice import RuleChoice
from desktop.panels.fold import Fold
from desktop.panels.picker.counters import unit_previews
from desktop.panels.picker.options import Options
from desktop.panels.picker.search import Query, Text
from desktop.panels.widgets import (
    RIGHT,
    Button,
    Frame,
    Part,
    box,
    column,
    discard,
    icon,
    label,
    note,
    row,
)
from rules.engine.hooks import Rule
from rules.engine.words import listed
from rules.files.chosen_rules import own_data
from rules.optional.catalogue import needs_of
from rules.optional.packs import credit_of
from rules.optional.reference import technology_lines
from rules.optional.written.base import WrittenRule
from rules.optional.written.prose import Prose

INDENT = 28
UNITS_ACROSS = 3


def small_print(rule: Rule) -> dict[str, Sequence[str]]:
    """What there is to read beyond the description, by heading."""
    lists = {"Technologies": technology_lines(rule), "Rulings": rule.rulings}
    if isinstance(rule, WrittenRule) and (data := own_data(rule)) and data.description:
        lists["Changes"] = Prose(rule).lines()  # what it does, whatever its author says
    return {title: lines for title, lines in lists.items() if lines}


def reconstruction(rule: Rule | type[Rule]) -> list[QLabel]:
    """A label for a rule that is partly or wholly our guess."""
    if rule.reconstructed:
        text, why = "Reconstructed rule", "The source builds on this rule, but does not give it."
    elif any(option.reconstructed for option in rule.options):
        text, why = "Reconstructed numbers", "The source lacks some figures. They are options."
    else:
        return []
    made = label(text, 13, theme.GOLD, wrap=False)
    made.setToolTip(why)
    return [made]


def bullets(lines: Sequence[str]) -> list[QWidget]:
    return [note("\n".join(f"• {line}" for line in lines))]


class RuleCard(Frame):
    def __init__(self, id: str, choice: RuleChoice, buttons: Sequence[Part] = ()) -> None:
        super().__init__("card")
        self._id, self._choice, self._rule = id, choice, choice.rule(id)
        rule = self._rule
        self._tick = QCheckBox(rule.title.replace("&", "&&"))
        self._tick.setObjectName(id)
        self._tick.setAccessibleName(rule.title)
        self._tick.setAccessibleDescription(rule.description)
        self._tick.setFont(theme.font(18, 600))
        self._tick.setCursor(Qt.CursorShape.PointingHandCursor)
        self._tick.clicked.connect(self._clicked)
        self._ties = label("", 14, theme.GOLD)
        self._unfit = label("", 15, theme.GOLD)
        self._why = label("", 15, theme.DANGER)
        swap = Button("Use this one instead", partial(choice.tick, id))
        self._clash = box(
            row(icon("warning", theme.DANGER), self._why, swap, grow=1), "toast", 10, 6
        )
        self._options: Options | None = None
        self._untouched = label("has options", 13, theme.FAINT, wrap=False)
        more = small_print(rule())
        self._folds = {
            Fold(f"{title} ({len(lines)})", partial(bullets, lines)): Text(*lines)
            for title, lines in more.items()
        }
        flags = reconstruction(rule)
        labels = (option.label for option in rule.options)
        self._texts = (
            Text(rule.title),
            Text(
                rule.description, id.replace(".", " "), credit_of(rule), *(w.text() for w in flags)
            ),
            Text(*labels, *(line for lines in more.values() for line in lines)),
        )
        self._body = column(self._clash, label(rule.description), self._ties, self._unfit, gap=3)
        for index, fold in enumerate(self._folds):
            fold.link.setAccessibleName(f"{list(more)[index]} of {rule.title}")
            self._body.addWidget(fold)
        if buttons:
            self._body.addLayout(row(*buttons, None, gap=2))
        self._counters: QWidget = box(row())
        self._drawn_for: dict[str, int] | None = None
        self._body.insertWidget(2, self._counters)
        credit = label(" · ".join(filter(None, [credit_of(rule), id])), 13, theme.FAINT)
        credit.setAlignment(RIGHT)
        head = row(self._tick, *flags, self._untouched, credit, grow=2 + len(flags))
        layout = column(head, row(INDENT, self._body, gap=0), gap=2)
        layout.setContentsMargins(14, 7, 14, 7)
        self.setLayout(layout)
        self.refresh()

    @property
    def ticked(self) -> bool:
        return self._id in self._choice.choices

    @property
    def offered(self) -> bool:
        return not self._choice.why_not(self._id)

    def score(self, query: Query) -> int:
        return query.score(self._texts)

    def unfold_for(self, query: Query) -> None:
        """Open the small print where it is the reason that the rule was found."""
        needed = bool(self.score(query)) and not query.score(self._texts[:-1])
        for fold, text in self._folds.items():
            fold.set_open(needed and query.touches(text))

    def _clicked(self, tick: bool) -> None:
        if not tick:
            self._choice.untick(self._id)
        elif clashes := self._choice.clashes(self._id):
            self._tick.setChecked(False)
            self._why.setText(self._choice.clash_text(clashes))
            self._clash.show()
        else:
            self._choice.tick(self._id)

    def _draw_counters(self) -> None:
        if (values := self._choice.choices.get(self._id, {})) == self._drawn_for:
            return
        self._drawn_for = values
        units, grid = unit_previews(self._rule(**values), 30), QGridLayout()
        for index, unit in enumerate(units):
            grid.addWidget(box(row(unit)), *divmod(index, UNITS_ACROSS))
        for across in range(UNITS_ACROSS):
            grid.setColumnStretch(across, 1)
        old, self._counters = self._counters, box(grid)
        self._body.replaceWidget(old, self._counters)
        discard(old, self)

    def refresh(self) -> None:
        self._draw_counters()
        self._tick.setChecked(self.ticked)
        self._clash.hide()
        why = self._choice.why_not(self._id)
        self._tick.setEnabled(not why)
        self._unfit.setText(f"Not offered. {why}" if why else "")
        self._unfit.setHidden(not why)
        self._counters.setHidden(bool(why) or not self._counters.findChildren(QLabel))
        for fold in self._folds:
            fold.setHidden(bool(why))
        needs = needs_of(self._rule, self._choice.edition)
        ties = (("Needs", needs), ("Needed by", self._choice.needing(self._id)))
        lines = [
            f"{how} {listed(self._choice.rule(i).title for i in ids)}." for how, ids in ties if ids
        ]
        self._ties.setText(" ".join(lines))
        self._ties.setHidden(not lines or bool(why))
        self._untouched.setHidden(self.ticked or not self._rule.options or bool(why))
        if self.ticked and self._rule.options and not self._options:
            choose = partial(self._choice.set_option, self._id)
            self._options = Options(self._id, self._rule.options, choose)
            self._body.addWidget(self._options)
        if self._options:
            self._options.setVisible(self.ticked)
            self._options.show_values(self._choice.choices.get(self._id, {}))
