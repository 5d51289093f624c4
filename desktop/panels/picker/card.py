"""One rule in the picker: its tick box, its text and its options."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSpinBox, QWidget

from desktop import theme
from desktop.controller.rule_choice import RuleChoice
from desktop.panels.widgets import Button, Frame, box, column, heading, icon, label, note, row
from rules.engine.hooks import Rule, Setting
from rules.engine.words import listed
from rules.optional.catalogue import credit_of, rule_named
from rules.optional.reference import technology_lines

INDENT = 28
OPTION_COLUMNS = 2


def rule_text(rule: Rule) -> list[QWidget]:
    parts: list[QWidget] = [label(rule.description)]
    for title, lines in (("Technologies", technology_lines(rule)), ("Rulings", rule.rulings)):
        if lines:
            parts += [heading(title, theme.FAINT), note("\n".join(f"• {line}" for line in lines))]
    return parts


def option_label(option: Setting) -> str:
    return option.label + " (reconstructed)" * option.reconstructed


class _Number(QSpinBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """The wheel scrolls the list. It changes a number only once that is clicked."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class RuleCard(Frame):
    def __init__(self, id: str, choice: RuleChoice) -> None:
        super().__init__("card")
        self._id, self._choice, self._rule = id, choice, rule_named(id)
        rule = self._rule
        self._tick = QCheckBox(rule.title.replace("&", "&&"))
        self._tick.setAccessibleName(id)
        self._tick.setFont(theme.font(18, 600))
        self._tick.setCursor(Qt.CursorShape.PointingHandCursor)
        self._tick.clicked.connect(self._clicked)
        self._ties = label("", 14, theme.GOLD)
        self._why = label("", 15, theme.DANGER)
        swap = Button("Use this one instead", partial(choice.tick, id))
        self._clash = box(
            row(icon("warning", theme.DANGER), self._why, swap, grow=1), "toast", 10, 6
        )
        self._controls: dict[Setting, QCheckBox | QSpinBox] = {}
        self._options = box(grid := QGridLayout())
        self._grid = grid
        words = rule_text(rule())
        self.words = " ".join([id, rule.title, credit_of(id), rule.description, *rule.rulings])
        self.words += " ".join(["", *technology_lines(rule()), *(o.label for o in rule.options)])
        body = column(self._clash, *words, self._ties, self._options, gap=4)
        head = row(self._tick, None, label(f"{credit_of(id)} · {id}", 13, theme.FAINT, wrap=False))
        layout = column(head, row(INDENT, body, gap=0), gap=3)
        layout.setContentsMargins(14, 10, 14, 12)
        self.setLayout(layout)
        choice.changed.connect(self._refresh)
        self._refresh()

    @property
    def ticked(self) -> bool:
        return self._id in self._choice.choices

    def _clicked(self, tick: bool) -> None:
        if not tick:
            self._choice.untick(self._id)
        elif clashes := self._choice.clashes(self._id):
            self._tick.setChecked(False)
            titled = ((rule_named(a).title, rule_named(b).title, why) for a, b, why in clashes)
            self._why.setText("\n".join(f"“{a}” clashes with “{b}”. {why}" for a, b, why in titled))
            self._clash.show()
        else:
            self._choice.tick(self._id)

    def _refresh(self) -> None:
        self._tick.setChecked(self.ticked)
        self._clash.hide()
        ties = (("Needs", self._rule.needs), ("Needed by", self._choice.needing(self._id)))
        lines = [f"{how} {listed(rule_named(i).title for i in ids)}." for how, ids in ties if ids]
        if self._rule.options and not self.ticked:
            lines.append("Tick it to set its options.")
        self._ties.setText(" ".join(lines))
        self._ties.setHidden(not lines)
        self._options.setHidden(not (self.ticked and self._rule.options))
        if self.ticked:
            self._show_options(self._choice.choices[self._id])

    def _show_options(self, values: dict[str, int]) -> None:
        for index, option in enumerate(self._rule.options):
            control = self._controls.get(option) or self._add_control(option, index)
            with QSignalBlocker(control):
                value = values.get(option.id, option.default)
                if isinstance(control, QCheckBox):
                    control.setChecked(bool(value))
                elif control.value() != value:
                    control.setValue(value)

    def _add_control(self, option: Setting, index: int) -> QCheckBox | QSpinBox:
        choose = partial(self._choice.set_option, self._id, option.id)
        control: QCheckBox | QSpinBox
        if isinstance(option.default, bool):
            control = QCheckBox()
            control.toggled.connect(lambda ticked: choose(bool(ticked)))
        else:
            control = _Number()
            control.setRange(option.least, option.most)
            control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            control.setFixedWidth(62)
            control.valueChanged.connect(choose)
        control.setAccessibleName(f"{self._id}:{option.id}")
        line = row(control, label(option_label(option), 14), grow=1)
        self._grid.addLayout(line, *divmod(index, OPTION_COLUMNS))
        self._grid.setColumnStretch(index % OPTION_COLUMNS, 1)
        self._controls[option] = control
        return control
