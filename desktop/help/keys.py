"""The card that lists the keys. Those of the menus are read from the menus."""

from collections.abc import Iterable

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from desktop import theme
from desktop.panels.sheet import Sheets, titled
from desktop.panels.widgets import Part, column, heading, label, row

MAP = (
    ("Enter", "Show the focus. Then pick up the stack in focus, or send units to the space"),
    ("Arrows", "Move the focus. With Shift, or with no focus, move the map"),
    ("N", "Next lit space, or next with units to move. Shift goes back"),
    ("F", "Find a space by its name"),
    ("U", "Next stack in the space. Troops sent to a ship in focus take that ship"),
    ("A", "Pick up all in the space"),
    ("+  −", "One more or fewer of a picked stack; otherwise zoom"),
    ("Space", "Set or clear a waypoint"),
    ("R", "What a right click does"),
    ("Esc", "Put units down"),
)
PANELS = (
    ("Tab", "Next control. Shift goes back"),
    ("Enter", "Press a button or card. In the tray, pick units to place"),
    ("0–9", "Set a count. So do the left and right arrows, Home and End"),
    ("Esc", "Close a card or the history"),
)
HISTORY = (("Arrows", "Step through the game"), ("Space", "Play or pause"))
DESIGNER = (
    ("V  S  B  E", "Select, stamp, paint, erase: Enter uses the tool"),
    ("Shift+Enter", "Add a space to the selection. Cut and paste move units"),
)


def _group(title: str, keys: Iterable[tuple[str, str]]) -> Part:
    rows: list[Part] = [heading(title, theme.GOLD)]
    for key, text in keys:
        cap = label(key, 13, weight=600, wrap=False)
        cap.setObjectName("key")
        left = row(column(cap, None), None)
        rows.append(line := row(left, column(label(text, 14), None), gap=6))
        line.setStretch(0, 1)
        line.setStretch(1, 2 if title == "Menus" else 3)
    return column(*rows, 6, gap=2)


def _of_menus(bar: QMenuBar) -> Iterable[tuple[str, str]]:
    for title in bar.actions():
        if title.isVisible() and isinstance(menu := title.menu(), QMenu):
            for action in menu.actions():
                if key := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
                    yield key, action.text().replace("&", "").removesuffix("…")


def show_keys(sheets: Sheets, bar: QMenuBar) -> None:
    columns = row(
        column(_group("On the map", MAP), None),
        column(
            _group("In panels and cards", PANELS),
            _group("In the history", HISTORY),
            _group("In the designer", DESIGNER),
            None,
        ),
        column(_group("Menus", _of_menus(bar)), None),
        gap=22,
    )
    for place, share in enumerate((5, 5, 4)):
        columns.setStretch(place, share)
    sheets.show([titled("Keys", "select"), columns], [("Close", None)], 1120)
