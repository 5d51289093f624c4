"""One save of a design: where it goes, and whether its board goes with it."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit

from desktop.controller.folders import setup_folder
from desktop.designer.designer import Designer
from desktop.designer.library import own_setups, remember
from desktop.panels.sheet import Answer, titled
from desktop.panels.widgets import heading, label, note
from maps.topology import Board
from rules.design import saving
from rules.design.opening import built_in_design
from rules.design.writing import as_yaml
from rules.engine.words import counted, listed
from rules.files.boards.folder import SETUPS
from rules.files.errors import FileProblem
from rules.files.home import board_folder
from rules.files.reading import MAX_TEXT
from rules.files.setups import Design
from rules.files.writing import write_atomically

if TYPE_CHECKING:
    from desktop.window import MainWindow

FILES = "Set-ups (*.yaml *.yml)"
FAILURE = "The set-up was not saved"
MOST_NAMED = 4


class Saving:
    def __init__(
        self, window: MainWindow, designer: Designer, then: Callable[[], object] | None
    ) -> None:
        designer.take_typing()
        self._window, self._designer, self._then = window, designer, then
        self._draft = draft = designer.draft
        self._board = draft.design.board
        self._printed = saving.kept_in(draft.folder) if self._board.own else None

    @property
    def _redrawn(self) -> bool:
        return bool(self._board.own) and not saving.unchanged(self._board, self._printed)

    def save(self) -> None:
        if not self._draft.changed_elsewhere:
            self._save()
            return
        what = "this set-up or its board" if self._draft.folder else "this set-up"
        why = f"Another program, or another copy of Bridgehead, has saved {what} meanwhile."
        answers: list[Answer] = [
            ("Replace it", self._save),
            ("Cancel", None),
            ("Save as…", self.save_as),
        ]
        self._window.sheets.show([titled("The file has changed", "warning"), label(why)], answers)

    def _save(self) -> None:
        path, folder, printed = self._draft.path, self._draft.folder, self._printed
        if not self._redrawn:
            self._write(path) if path else self.save_as()
        elif not (folder and printed):
            self._ask_for_name()
        elif others := saving.others_on(folder, own_setups(), path):
            self._ask_for_name(others, saving.for_all(self._board, printed, others))
        elif path:
            self._write_both(
                saving.printable(replace(self._board, name=printed.name)), folder, path
            )
        else:  # it was typed by hand, and what that file says would be lost
            self._ask_for_name()

    def save_as(self) -> None:
        draft = self._draft
        if self._redrawn:
            self._ask_for_name()
            return
        folder = draft.folder / SETUPS if self._printed and draft.folder else setup_folder()
        with suppress(OSError):  # the dialog then begins somewhere else
            folder.mkdir(parents=True, exist_ok=True)
        words = "-".join(re.findall(r"\w+", draft.design.title.lower()))[:80]
        name = draft.path.stem if draft.path else words if self._has_own_title() else ""
        folder = draft.path.parent if draft.path else folder
        ask = self._window.documents.chooser.ask
        ask(
            "Save the set-up",
            [FILES],
            lambda path: self._write(path),
            f"{name or 'my-set-up'}.yaml",
            folder,
        )

    def _ask_for_name(self, others: list[Path] | None = None, shared: Board | None = None) -> None:
        """`shared` is the board as it could be for `others` too."""
        field = QLineEdit(self._board.name, maxLength=MAX_TEXT)
        field.setAccessibleName("Name of the board")

        def save_new() -> None:
            name = " ".join(field.text().split()) or self._board.name
            folder = saving.fresh_folder(name)
            board = saving.printable(replace(self._board, name=name))
            self._write_both(board, folder, saving.fresh_setup(folder), name)

        why = "The board is saved as one of your own, with this set-up in it."
        if others:
            names = [path.stem for path in others[:MOST_NAMED]]
            names += [f"{len(others) - MOST_NAMED} more"] * (len(others) > MOST_NAMED)
            why = f"The board is also used by {counted(len(others), 'set-up')}: {listed(names)}. "
            why += (
                "A new board leaves those as they are."
                if shared
                else ("Your changes could break those, so they are saved as a new board.")
            )
        body = [titled("Save the board", "folder"), label(why), heading("Name"), field]
        body.append(note(f"Your boards are kept in {board_folder()}"))
        answers: list[Answer] = [("Cancel", None), ("Save as a new board", save_new)]
        if shared and (folder := self._draft.folder):
            path = self._draft.path or saving.fresh_setup(folder)
            answers.insert(
                1, ("Change it for all", partial(self._write_both, shared, folder, path))
            )
        self._window.sheets.show(body, answers, 560)
        field.setFocus()
        field.selectAll()

    def _has_own_title(self) -> bool:
        """Not merely that of the built-in set-up which it began as."""
        design = self._draft.design
        return design.title not in ("", design.base and built_in_design(design.base).title)

    def _titled(self, path: Path, title: str = "") -> Design:
        if self._draft.game or self._has_own_title():
            return self._draft.design
        words = re.sub(r"(?!-up\b)[-_ ]+", " ", path.stem).strip()[:MAX_TEXT]
        return replace(self._draft.design, title=title or words[:1].upper() + words[1:])

    def _write(self, path: Path) -> None:
        design, printed, folder = self._titled(path), self._printed, self._draft.folder
        try:
            text = (
                saving.setup_text(design, printed, folder, path)
                if printed and folder
                else as_yaml(design)
            )
            write_atomically(path, text.encode(), keep_previous=True)
        except FileProblem as problem:
            self._window.sheets.tell(FAILURE, str(problem))
        else:
            self._saved(design, path, f"Saved as {path.name}")

    def _write_both(self, board: Board, folder: Path, path: Path, title: str = "") -> None:
        design = self._titled(path, title)

        def write() -> None:
            text = saving.setup_text(design, board, folder, path)
            saving.save_board(board, folder)
            write_atomically(path, text.encode(), keep_previous=True)
            saving.kept_in(folder)  # so that the next save finds it without a wait

        def saved(_: None) -> None:
            self._draft.folder = folder
            self._saved(design, path, f"Saved the board “{board.name}” and its set-up")

        self._window.documents.background.run("Saving the board", FAILURE, write, saved)

    def _saved(self, design: Design, path: Path, news: str) -> None:
        self._draft.change("change the title", lambda _: design)
        remember(path)
        self._draft.saved_as(path)
        self._designer.toasts.show(news, bad=False)
        if self._then:
            self._then()
