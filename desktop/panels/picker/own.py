"""The picker's group of the player's own rules: written here, added from files, or plugins."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.controller.rule_choice import RuleChoice
from desktop.file_chooser import FileChooser
from desktop.panels.fold import link
from desktop.panels.sheet import Sheets
from desktop.panels.widgets import Part, label
from rules.files import own_rules, writing
from rules.files.chosen_rules import own_data
from rules.files.errors import FileProblem
from rules.files.rule_files import as_node, as_yaml, checked_rule, read_rule_file
from rules.optional.own import written_rule
from rules.optional.written.data import RuleData, plain

FILES = ["Rule files (*.yaml *.yml)", "All files (*)"]


def _travels(data: RuleData) -> bool:
    """Whether it can be read without the board for which it was written."""
    try:
        checked_rule(as_node(plain(data), ""))
    except FileProblem:
        return False
    return True


class OwnRules(QObject):
    form_wanted = Signal(object)  # the form to show, or None to go back to the list

    def __init__(self, parent: QWidget, choice: RuleChoice, sheets: Sheets) -> None:
        super().__init__(parent)
        self._choice, self._sheets, self._chooser = choice, sheets, FileChooser(parent)
        self.read()

    def read(self, touched: str = "", news: str = "") -> None:
        self.shelf = own_rules.whole_shelf()
        self._choice.restock(self.shelf.rules, touched, news)

    def buttons(self, id: str) -> list[Part]:
        """What can be done with one rule."""
        if not (data := own_data(self._choice.rule(id))):
            return [label("Plugin", 13, theme.FAINT, wrap=False)]
        deeds: dict[str, Callable[[], None]] = {
            "Edit": partial(self.write, data),
            "Save a copy": partial(self._ask_where, data),
        }
        if self._kept(id) == data:
            deeds["Delete"] = partial(self._ask_to_delete, data)
        elif _travels(data):
            deeds["Keep"] = partial(self._adopt, data)
        parts: list[Part] = []
        for text, deed in deeds.items():
            parts.append(button := link(text, deed))
            button.setAccessibleName(f"{text} {data.title}")
        if "Keep" in deeds:
            parts.append(
                label("This copy came with a preset or set-up.", 13, theme.GOLD, wrap=False)
            )
        return parts

    def _kept(self, id: str) -> RuleData | None:
        return own_data(self.shelf.rules[id]) if id in self.shelf.files else None

    def write(self, data: RuleData | None = None) -> None:
        from desktop.panels.picker.form.page import RuleForm

        leave = partial(self.form_wanted.emit, None)
        choice = self._choice
        # One of the player's files names the printed board, wherever it is edited.
        board = None if data and self._kept(data.id) == data else choice.board
        form = RuleForm(data, choice.own, self._sheets, self._keep, leave, choice.edition, board)
        self.form_wanted.emit(form)

    def ask_for_file(self) -> None:
        self._chooser.ask("Add a rule file", FILES, self._add_file)

    def _add_file(self, path: Path) -> None:
        try:
            self._adopt(read_rule_file(path, self._choice.board))
        except FileProblem as problem:
            self._sheets.tell("That rule can't be added", str(problem))

    def _adopt(self, data: RuleData) -> None:
        if (old := self._kept(data.id)) and old != data:
            lines = [f"You already have a different rule with the id {data.id}: {old.title}."]
            self._sheets.confirm("Replace it?", lines, "Replace", partial(self._keep, data))
        else:
            self._keep(data)

    def _done(self, change: Callable[[], None]) -> bool:
        try:
            change()
        except FileProblem as problem:
            self._sheets.tell("That could not be done", str(problem))
            return False
        return True

    def _keep(self, data: RuleData) -> None:
        if not _travels(data):
            news = f"“{data.title}” names this board, so it is kept in the set-up."
            self._choice.bring(written_rule(data, self._choice.board), news)
            self.form_wanted.emit(None)
        elif self._done(partial(own_rules.keep_rule, data)):
            self.read(data.id, f"Saved “{data.title}”.")
            self.form_wanted.emit(None)

    def _ask_where(self, data: RuleData) -> None:
        def write(path: Path) -> None:
            self._done(partial(writing.write_atomically, path, as_yaml(data)))

        self._chooser.ask("Save a copy of the rule", FILES, write, f"{data.id}.yaml")

    def _ask_to_delete(self, data: RuleData) -> None:
        def delete() -> None:
            if self._done(partial(writing.delete, self.shelf.files[data.id])):
                self.read(data.id, f"Deleted “{data.title}”.")

        lines = [data.title, "Games, set-ups and presets that use it keep their own copy."]
        self._sheets.confirm("Delete this rule?", lines, "Delete", delete)
