"""Deleting a player's own set-up or board from the start screen. It goes to the trash."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFile

from desktop.panels.sheet import Answer, Sheets, titled
from desktop.panels.widgets import label, note
from rules.engine.words import counted
from rules.files.boards.folder import setups_of
from rules.files.layers import own_boards


def offer_to_remove(sheets: Sheets, gone: Callable[[], None], path: Path, title: str) -> None:
    def trash(target: Path) -> None:
        if (file := QFile(target)).moveToTrash():
            gone()
        else:
            why = f"{target} could not be moved to the trash: {file.errorString()}."
            sheets.tell("That can't be deleted", why)

    board = next((folder for folder in own_boards().values() if folder in path.parents), None)
    setups = setups_of(board) if board else [path]
    text = "It goes to your computer's trash. Saved games keep all that they need."
    answers: list[Answer] = [("Delete the set-up", partial(trash, path))] if path in setups else []
    if board:
        with_it = f", with its {counted(len(setups), 'set-up')}" if setups else ""
        text += " Other set-ups that name the board won't open without it."
        answers.append((f"Delete the board{with_it}", partial(trash, board)))
    place = note(str(board or path))
    place.setMinimumWidth(1)
    body = [titled(f"Delete {title}?", "bin"), label(text), place]
    sheets.show(body, [*answers, ("Keep it", None)], 640)
