"""The side panel while the computer plays."""

from collections.abc import Callable
from functools import partial

from desktop.computer.driver import Driver
from desktop.computer.lines import drawn, gathered
from desktop.controller.reports import Report, battle_reports, events_since
from desktop.controller.session import Session
from desktop.controller.settings import PACE
from desktop.panels.battle import battle_parts, story
from desktop.panels.page import Page, section
from desktop.panels.raid import is_raid, raid_parts
from desktop.panels.widgets import Button, note, row
from rules.engine import turn

MOST_LINES = 14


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
        lines = drawn(pos, gathered(events_since(game, "turn"))[::-1][:MOST_LINES])
        idle = "Nothing has happened yet." if driver.paused else "Thinking…"
        page.body = section("This turn, latest first", lines) or [note(idle)]
    speeds = [_speed(speed, driver) for speed in PACE.choices]
    page.pinned = [row(*speeds, gap=4)]
    if driver.paused:
        take = Button("Take over", partial(_take_over, session, due), "gold")
        take.setToolTip("Play this power yourself from here")
        page.pinned.append(row(take, Button("Players and levels…", change_seats), gap=6))
        page.primary = Button("Resume", partial(driver.set_paused, False), "primary", "play")
    else:
        page.primary = Button("Pause", partial(driver.set_paused, True), "primary", "pause")
    return page


def _take_over(session: Session, powers: tuple[str, ...]) -> None:
    game = session.game
    seats = set(map(game.seat, powers))
    others = {seat: level for seat, level in game.conduct.computers.items() if seat not in seats}
    session.name_players(game.players, others)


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
