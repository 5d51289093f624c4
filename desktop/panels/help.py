"""The Help menu's cards."""

from desktop import theme
from desktop.panels.sheet import Sheets, titled
from desktop.panels.widgets import label, note, row

CONTROLS = (
    ("Move a stack", "Drag its counter to a lit space, or click it and then the space."),
    ("Move a mixed group", "Click each counter, then drag. A double click picks the whole space."),
    (
        "Move only some",
        "Turn the wheel over a picked counter, or while dragging. Right-click picks one.",
    ),
    ("Choose the route", "Right-click a space, or press Space over it, to set a waypoint."),
    ("Cross the sea", "Drag troops to the far coast. Drop them on a transport to board only."),
    ("Raid a factory", "Drop a bomber on it."),
    (
        "Change your mind",
        "Undo goes back to the last die roll. The × on a move takes back just that.",
    ),
    ("Look around", "Drag the map, or use the arrow keys or minimap. The wheel or a pinch zooms."),
    ("Put units down", "Escape."),
    ("Do without the mouse", "Press Enter on the map. Help > Keys lists the rest."),
)


def show_controls(sheets: Sheets) -> None:
    body = [titled("How to play", "flag")]
    for task, how in CONTROLS:
        name = label(task, colour=theme.GOLD, weight=600)
        name.setFixedWidth(theme.px(150))
        body.append(row(name, label(how), grow=1))
    sheets.show(body, [("OK", None)], 680)


def show_about(sheets: Sheets) -> None:
    from importlib.metadata import version  # slow and large, so never at start-up

    body = [
        titled(f"Bridgehead {version('bridgehead')}", "anchor"),
        label("An unofficial fan program for Axis & Allies, the game by Larry Harris."),
        label("It uses none of the publisher's art or text, and is free under the MIT licence."),
        note("Coastlines: Natural Earth. Type: Barlow, by Jeremy Tribby. Built with Qt."),
    ]
    sheets.show(body, [("OK", None)])
