"""What the side panel shows in one phase, and the pieces that several phases share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLayout, QWidget

from desktop import theme
from desktop.board.picture import Counter
from desktop.board.sprites import counter_pixmap
from desktop.board.view import BoardView
from desktop.controller.session import Session
from desktop.panels.sheet import Sheets
from desktop.panels.widgets import (
    Button,
    Frame,
    Part,
    heading,
    icon,
    label,
    picture,
    pixel_ratio,
    row,
)
from rules.engine import turn
from rules.engine.actions import Refused, TakeBack, Use
from rules.engine.events import Notice
from rules.engine.state import COMBAT
from rules.engine.words import counted

COUNTER_COLUMN = 62


@dataclass
class Page:
    caption: str
    title: str
    body: list[Part] = field(default_factory=list)  # scrolls
    pinned: list[Part] = field(default_factory=list)  # always in view, under the body
    buttons: list[Button] = field(default_factory=list)  # in place of Undo and Redo
    primary: Button | None = None


@dataclass(frozen=True)
class Desk:
    """What a page needs to act on."""

    session: Session
    view: BoardView
    sheets: Sheets


class Clickable(Frame):
    def __init__(self, layout: QLayout, name: str, pressed: Callable[[], object]) -> None:
        super().__init__("card", name)
        layout.setContentsMargins(10, 7, 6, 7)
        self.setLayout(layout)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._pressed = pressed

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed()


def counter_icon(counter: Counter, height: int = 24) -> QWidget:
    """In a column of one width, so that the names beside them line up."""
    made = picture(counter_pixmap(counter, height, pixel_ratio()))
    made.setFixedWidth(max(made.width(), COUNTER_COLUMN if counter.count else 50))
    return made


def section(title: str, parts: Sequence[Part]) -> list[Part]:
    return [6, heading(title), *parts] if parts else []


def take_back_button(desk: Desk, entries: Sequence[int], what: str) -> Button:
    button = Button("", partial(desk.session.do, TakeBack(tuple(entries))), "quiet", "close")
    button.setToolTip("Take back")
    button.setAccessibleName(f"Take back {what}")
    return button


def notice_card(desk: Desk, notice: Notice, blocking: bool) -> QWidget:
    colour = theme.DANGER if blocking else theme.GOLD
    parts = row(icon("warning", colour), label(notice.text, 14), grow=1)
    spaces = [notice.space] if notice.space else []
    return Clickable(parts, notice.text, lambda: desk.view.reveal(spaces) if spaces else None)


def notices(desk: Desk) -> list[Part]:
    pos = desk.session.pos
    blocking = [notice_card(desk, notice, True) for notice in turn.unfinished(pos)]
    warning = [notice_card(desk, notice, False) for notice in turn.warnings(pos)]
    return section("Finish or take back", blocking) + section("Before you go on", warning)


def offer_buttons(desk: Desk) -> list[Part]:
    """Whatever the rules in force offer just now."""
    return [
        Button(
            offer.label,
            partial(desk.session.do, Use(offer.id, offer.space, offer.detail)),
            "gold",
            offer.icon,
        )
        for offer in turn.offers(desk.session.pos)
    ]


def done_button(desk: Desk, blocked: str = "") -> Button:
    """Ends the phase, named for what comes next. It asks first if something would be lost."""
    session = desk.session
    try:
        _, after, losses = session.look_ahead()
    except Refused:
        left = counted(len(turn.unfinished(session.pos)), "thing")
        button = Button(blocked or f"{left} to finish first", session.end_phase, "primary")
        button.setEnabled(False)
        return button
    if after.state.turn != session.pos.state.turn or after.state.victory:
        text = "End turn"
    elif after.state.phase == COMBAT:
        text = "Begin combat"
    else:
        text = f"Next: {turn.current_phase(after).name.lower()}"
    lines = [notice.text for notice in losses]
    ask = partial(desk.sheets.confirm, "Units will be lost", lines, "Lose them", session.end_phase)
    return Button(text, ask if losses else session.end_phase, "primary")
