"""The card that asks what a new design starts from."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QGridLayout

from desktop.controller.editions import editions
from desktop.designer.library import board_setups, own_setups, shipped_setups, shipped_title
from desktop.designer.thumbnails import known_title
from desktop.panels.sheet import titled
from desktop.panels.widgets import Button, Part, heading
from rules.design.opening import blank, from_game
from rules.files.setups import Design

if TYPE_CHECKING:
    from desktop.designer.studio import Studio

ACROSS = 4
MOST_OWN = 4  # boards, and as many set-ups. The start screen has the rest

Start = tuple[str, Callable[[], None], str]  # a button's text, deed and glyph


def show_starts(studio: Studio) -> None:
    window = studio.window

    def grid(starts: list[Start], sort: str = "", columns: int = ACROSS) -> Part:
        layout = QGridLayout()
        layout.setSpacing(6)
        for index, (text, start, glyph) in enumerate(starts):
            button = Button(text.replace("&", "&&"), partial(pick, start), "row", glyph)
            button.setAccessibleName(sort + text)
            button.setMinimumSize(1, 40)
            layout.addWidget(button, *divmod(index, columns))
        for across in range(columns):
            layout.setColumnStretch(across, 1)
        return layout

    def pick(start: Callable[[], None]) -> None:
        window.sheets.close()
        start()

    def begin(make: Callable[[], Design]) -> Callable[[], None]:
        return partial(studio.begin, lambda: (make(), None))

    own: list[Start] = [("A file…", studio.choose_and_open, "folder")]
    if window.has_game:
        own.append(("The open game", begin(partial(from_game, window.session.game)), "play"))
    paths = dict.fromkeys((*board_setups()[:MOST_OWN], *own_setups()[:MOST_OWN]))
    own += [(known_title(path), partial(studio.open, path), "pencil") for path in paths]
    empty = [(title, begin(partial(blank, id)), "plus") for id, title in editions().items()]
    shipped = shipped_setups().items()
    body = [
        titled("Design a set-up", "pencil"),
        heading("From an empty board"),
        grid(empty, "An empty board: "),
        heading("From a built-in set-up"),
        grid([(shipped_title(path), partial(studio.open, id), "") for id, path in shipped]),
        heading("From your own"),
        grid(own, columns=ACROSS // 2 if paths else ACROSS),
    ]
    window.sheets.show(body, [("Cancel", None)], 780)
