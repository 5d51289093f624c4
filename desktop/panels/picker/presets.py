"""The picker's column of presets: each author's, and the player's own."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from desktop import theme
from desktop.controller.folders import preset_folder
from desktop.controller.rule_choice import RuleChoice
from desktop.panels.fold import Fold
from desktop.panels.sheet import Sheets, titled
from desktop.panels.widgets import Button, Part, Scroller, box, column, heading, label, note, row
from rules.engine.hooks import Rule
from rules.engine.words import counted
from rules.files import presets, writing
from rules.files.errors import FileProblem
from rules.files.presets import Preset
from rules.optional.catalogue import Choices, choices_of
from rules.optional.packs import TERMS

WIDTH = 256
LONGEST_TITLE = 40


class _Named(Button):
    """A name that is too long ends in an ellipsis."""

    def __init__(self, title: str, pressed: Callable[[], object]) -> None:
        super().__init__(title, pressed, "row")
        self._title = title
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.width() - 26
        shown = self.fontMetrics().elidedText(self._title, Qt.TextElideMode.ElideRight, room)
        self.setText(shown.replace("&", "&&"))
        self.setToolTip("" if shown == self._title else self._title)


def _house(rules: list[Rule]) -> Choices:
    return choices_of(rule for rule in rules if rule.id != TERMS)


def _contents(rules: list[Rule]) -> list[Part]:
    return [label(rule.title, 13) for rule in rules]


class Presets(Scroller):
    def __init__(self, choice: RuleChoice, sheets: Sheets, loaded: Callable[[], None]) -> None:
        super().__init__()
        self._choice, self._sheets, self._loaded = choice, sheets, loaded
        self._buttons: list[tuple[Button, Choices]] = []
        self.setFixedWidth(WIDTH)
        choice.changed.connect(self._follow)
        self._fill()

    def _fill(self) -> None:
        self._buttons, self._edition = [], self._choice.edition
        parts: list[Part] = [heading("Presets"), self._button("No house rules", [])]
        authors = presets.authors_presets()
        parts += [self._entry(each) for each in authors if self._choice.fitting(each.rules)]
        parts += [10, heading("Your presets")]
        for path in sorted(preset_folder().glob("*.yaml")):
            try:
                preset = presets.read_preset(path)
            except FileProblem as problem:
                parts.append(label(str(problem), 13, theme.DANGER))
                continue
            delete = Button("", partial(self._ask_to_delete, preset), "quiet", "close")
            delete.setAccessibleName(f"Delete {preset.title}")
            parts.append(self._entry(preset, delete))
        self._save = Button("Save these rules…", self._ask_for_title, glyph="plus")
        self.put(box(column(*parts, self._save, None), across=2), keep_place=True)
        self._mark()

    def _entry(self, preset: Preset, *extra: Part) -> Part:
        add = Button("", partial(self._choice.add, preset.title, preset.rules), glyph="plus")
        add.setAccessibleName(f"Add {preset.title}")
        add.setToolTip("Add these rules to those that are ticked")
        top = row(self._button(preset.title, preset.rules), *extra, add, gap=3, grow=0)
        fitting, count = self._choice.fitting(preset.rules), counted(len(preset.choices), "rule")
        count = count if fitting == preset.rules else f"{len(fitting)} of its {count}"
        rules = Fold(count, partial(_contents, fitting))
        rules.link.setAccessibleName(f"Rules of {preset.title}")
        why = [box(row(label(preset.note, 13, theme.MUTED)), across=3)] if preset.note else []
        return column(top, *why, rules, gap=1)

    def _button(self, title: str, rules: list[Rule]) -> Button:
        button = _Named(title, partial(self._choice.load, title, rules))
        button.clicked.connect(self._loaded)
        button.setCheckable(True)
        self._buttons.append((button, _house(self._choice.fitting(rules))))
        return button

    def _follow(self) -> None:
        if self._edition == self._choice.edition:
            self._mark()
        else:
            self._fill()

    def _mark(self) -> None:
        ticked = _house(self._choice.rules())
        self._save.setEnabled(bool(ticked))
        for button, choices in self._buttons:
            button.setChecked(choices == ticked)

    def _ask_for_title(self) -> None:
        field = QLineEdit(maxLength=LONGEST_TITLE, placeholderText="Our rules")
        field.setAccessibleName("Preset name")
        body = [titled("Save a preset", "folder"), note("What is it called?"), field]

        def save() -> None:
            self._save_as(field.text().strip() or field.placeholderText())

        self._sheets.show(body, [("Cancel", None), ("Save", save)])
        field.setFocus()

    def _save_as(self, title: str) -> None:
        write = partial(
            presets.save_preset, preset_folder(), title, self._choice.rules(), self._edition
        )
        if presets.preset_path(preset_folder(), title).exists():
            lines = [f"You already have a preset called {title}."]
            self._sheets.confirm("Replace it?", lines, "Replace", partial(self._change, write))
        else:
            self._change(write)

    def _ask_to_delete(self, preset: Preset) -> None:
        delete = partial(self._change, partial(writing.delete, preset.path))
        self._sheets.confirm("Delete this preset?", [preset.title], "Delete", delete)

    def _change(self, change: partial[None]) -> None:
        try:
            change()
        except FileProblem as problem:
            self._sheets.tell("Your presets were not changed", str(problem))
        self._fill()
