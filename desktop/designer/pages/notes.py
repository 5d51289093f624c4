"""The title, and notes for the players."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from desktop.designer.pages.base import Page
from desktop.panels.widgets import Part, heading, label, note
from rules.files.reading import MAX_TEXT
from rules.files.setups import MAX_NOTES


class _Title(QLineEdit):
    def show_value(self, text: str) -> None:
        if text != self.text().strip():
            self.setText(text)


class _Notes(QPlainTextEdit):
    def show_value(self, text: str) -> None:
        if text != self.toPlainText().strip():
            with QSignalBlocker(self):
                self.setPlainText(text)


class NotesPage(Page):
    title = "Notes"

    def build(self) -> list[Part]:
        title = _Title(maxLength=MAX_TEXT)
        title.setAccessibleName("Title")
        title.textEdited.connect(partial(self._write, "title"))
        notes = _Notes(tabChangesFocus=True)
        notes.setAccessibleName("Text of the notes")
        notes.setFixedHeight(230)
        notes.textChanged.connect(lambda: self._write("notes", notes.toPlainText()))
        return [
            label("Title and notes", 21, weight=500),
            heading("Title"),
            self.bind(title, lambda: self.design.title),
            6,
            heading("Notes"),
            self.bind(notes, lambda: self.design.notes),
            note("Players see the notes when a game begins."),
        ]

    def _write(self, field: str, text: str) -> None:
        if len(text := text.strip()) > MAX_NOTES:
            self.draft.refused.emit(f"Notes may have {MAX_NOTES:,} characters. The rest was cut.")
        self.draft.change(
            f"change the {field}", partial(replace, **{field: text[:MAX_NOTES].strip()}), field
        )
