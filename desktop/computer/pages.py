"""The side panel while the computer plays."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from desktop import theme
from desktop.computer.driver import Driver
from desktop.controller.reports import Report, battle_reports, events_since
from desktop.controller.session import Session
from desktop.controller.settings import PACE
from desktop.panels.battle import battle_parts, story
from desktop.panels.page import Page, section
from desktop.panels.raid import is_raid, raid_parts
from desktop.panels.widgets import Button, Part, icon, label, note, row
from rules.engine import turn
from rules.engine.events import Event

MOST_LINES = 14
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


def event_lines(events: list[Event]) -> list[Part]:
    """A line that comes several times running is given once."""
    parts: list[Part] = []
    for (kind, text), run in groupby((e.kind, e.text) for e in events if e.kind in GLYPHS):
        line = f"{text} ×{times}" if (times := len(list(run))) > 1 else text
        parts.append(row(icon(GLYPHS[kind], theme.MUTED, 16), label(line, 14), grow=1))
    return parts


def battle_in_view(session: Session) -> Report | None:
    reports = battle_reports(session.game)
    return reports[-1] if reports else None


def computer_page(session: Session, driver: Driver, change_seats: Callable[[], None]) -> Page:
    pos, game, due = session.pos, session.game, driver.due
    name, phase = turn.turn_name(pos, due), turn.current_phase(pos).name
    page = Page(f"Computer · {phase}", f"{name}: paused" if driver.paused else name)
    page.aside = (game.level(due[0]) or "").title()
    if report := battle_in_view(session):
        raid = is_raid(pos, report)
        page.caption, page.title = f"Computer · {'paused' if driver.paused else name}", report.title
        page.aside = ""
        page.body = raid_parts(pos, report) if raid else battle_parts(pos, report) + story(report)
    else:
        events = [event for event in events_since(game, "turn") if event.kind in GLYPHS]
        lines = event_lines(events[::-1][:MOST_LINES])
        idle = "Nothing has happened yet." if driver.paused else "Thinking…"
        page.body = section("This turn, latest first", lines) or [note(idle)]
    speeds = [_speed(speed, driver) for speed in PACE.choices]
    page.pinned = [row(*speeds, gap=4)]
    if driver.paused:
        page.pinned.append(Button("Take over, or change level…", change_seats, "gold"))
        page.primary = Button("Resume", partial(driver.set_paused, False), "primary", "play")
    else:
        page.primary = Button("Pause", partial(driver.set_paused, True), "primary", "pause")
    return page


def _speed(name: str, driver: Driver) -> Button:
    def choose() -> None:
        PACE.set(name)
        driver.set_paused(driver.paused)

    button = Button(name if PACE.choices[name] else "At once", choose, "segment")
    button.setAccessibleName(f"{PACE.title}: {name}")
    button.setMinimumWidth(1)
    button.setCheckable(True)
    button.setChecked(name == PACE.name())
    return button
