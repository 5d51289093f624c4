"""The card with every setting. Each takes effect at once."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from desktop import theme
from desktop.controller.settings import LIGHT, PACE, SIDE, TEXT_SIZE, Preference
from desktop.panels.focus import go_to
from desktop.panels.sheet import titled
from desktop.panels.widgets import Button, Part, column, heading, note, row
from desktop.restyle import restyle

if TYPE_CHECKING:
    from desktop.window import MainWindow

NOTES: tuple[tuple[Preference[Any], str], ...] = (
    (LIGHT, "System follows your desktop's choice of light or dark."),
    (TEXT_SIZE, "The map's names and counters grow too, as far as the zoom leaves room."),
    (PACE, "For the map's glides, moving counters and playback."),
    (SIDE, ""),
)


def take_up_settings(window: MainWindow) -> None:
    restyle(window)
    window.table.follow_settings()
    window.lobby.shelf.refresh()


def show_settings(window: MainWindow, focus: str = "") -> None:
    buttons: dict[str, Button] = {}

    def choose(setting: Preference[Any], name: str) -> None:
        by_key = any(button.hasFocus() for button in buttons.values())
        setting.set(name)
        take_up_settings(window)
        show_settings(window, f"{setting.title}: {name}" if by_key else "")

    def choice(setting: Preference[Any], name: str) -> Button:
        button = Button(name, partial(choose, setting, name), "segment")
        button.setAccessibleName(f"{setting.title}: {name}")
        button.setCheckable(True)
        button.setChecked(name == setting.name())
        buttons[button.accessibleName()] = button
        return button

    body: list[Part] = [titled("Settings", "brush")]
    for setting, text in NOTES:
        choices = row(*(choice(setting, name) for name in setting.choices), gap=5)
        notes = [note(text)] if text else []
        body += [2, column(heading(setting.title, theme.GOLD), choices, *notes, gap=4)]
    window.sheets.show(body, [("Done", None)], 520)
    if focus:
        go_to(buttons[focus])
