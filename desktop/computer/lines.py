"""What the computer does, or would do, as lines of the side panel."""

from collections.abc import Iterable
from itertools import groupby

from desktop import theme
from desktop.controller.reports import merged
from desktop.panels.strips import squad_strip
from desktop.panels.widgets import Part, column, icon, label, row
from rules.engine.events import Event, Squad
from rules.engine.position import Position

GLYPHS = {
    "research": "dice",
    "technology": "flask",
    "bought": "coins",
    "paid": "coins",
    "moved": "arrow-right",
    "outcome": "battle",
    "captured": "flag",
    "placed": "plus",
    "forfeited": "warning",
    "note": "pencil",
}

Line = tuple[str, str, list[Squad]]  # an icon's name, the words, and the units under them


def gathered(events: Iterable[Event]) -> list[Line]:
    """Moves to one place are one line, since the arrows show where they came from."""
    lines: list[Line] = []
    goals: dict[str, list[Squad]] = {}
    for event in events:
        if event.kind == "moved" and ": " in event.text:
            if (goal := event.text.rpartition(": ")[0]) not in goals:
                lines.append((GLYPHS["moved"], goal, goals.setdefault(goal, [])))
            goals[goal] += event.units
        elif event.kind in GLYPHS:
            lines.append((GLYPHS[event.kind], event.text, []))
    return [
        (glyph, f"{text} ×{times}" if (times := len(list(run))) > 1 else text, merged(units))
        for (glyph, text, units), run in groupby(lines)
    ]


def drawn(pos: Position, lines: Iterable[Line]) -> list[Part]:
    parts: list[Part] = []
    for glyph, text, units in lines:
        words = column(label(text, 14), *([squad_strip(pos, units)] if units else []), gap=2)
        parts.append(row(column(2, icon(glyph, theme.MUTED, 16), None, gap=0), words, grow=1))
    return parts
