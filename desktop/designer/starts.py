"""The card that asks what a new design starts from."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QGridLayout

from desktop.designer.library import shipped_title
from desktop.panels.sheet import titled
from desktop.panels.widgets import Button, Part, heading
from rules.design.opening import blank, from_game
from rules.files.layers import built_in_setups

if TYPE_CHECKING:
    from desktop.designer.studio import Studio

ACROSS = 3


def show_starts(studio: Studio) -> None:
    window = studio.window

    def grid(starts: list[tuple[str, Callable[[], None], str]]) -> Part:
        layout = QGridLayout()
        layout.setSpacing(6)
        for index, (text, start, glyph) in enumerate(starts):
            button = Button(text, partial(pick, start), "row", glyph)
            button.setMinimumSize(1, 40)
            layout.addWidget(button, *divmod(index, ACROSS))
        for across in range(ACROSS):
            layout.setColumnStretch(across, 1)
        return layout

    def pick(start: Callable[[], None]) -> None:
        window.sheets.close()
        start()

    game = window.session.game
    own: list[tuple[str, Callable[[], None], str]] = [
        (
            "An empty board",
            partial(studio.begin, lambda: (blank(game.rules.board.id), None)),
            "plus",
        ),
        ("A file…", studio.choose_and_open, "folder"),
    ]
    if window.has_game:
        own.append(
            ("The open game", partial(studio.begin, lambda: (from_game(game), None)), "play")
        )
    shipped = built_in_setups().items()
    body = [
        titled("Design a set-up", "pencil"),
        heading("Start from"),
        grid(own),
        heading("Or from a built-in set-up"),
        grid([(shipped_title(path), partial(studio.open, id), "") for id, path in shipped]),
    ]
    window.sheets.show(body, [("Cancel", None)], 660)
