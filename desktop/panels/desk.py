"""What a page acts on, and the cards and buttons that the pages of several phases share."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.board.tools.recalls import dependants
from desktop.board.view import BoardView
from desktop.controller.citations import cite
from desktop.controller.phases import look_ahead
from desktop.controller.session import Session
from desktop.controller.signs import holdings
from desktop.odds.door import OddsDoor
from desktop.panels.page import Clickable, long_button, section
from desktop.panels.sheet import Sheets
from desktop.panels.widgets import (
    Button,
    Part,
    icon,
    label,
    row,
)
from rules.engine import turn
from rules.engine.actions import Move, Refused, TakeBack, Use
from rules.engine.events import Notice
from rules.engine.hooks import Offer
from rules.engine.position import Position
from rules.engine.purchase import purses, waiting
from rules.engine.state import COMBAT
from rules.engine.words import counted


@dataclass(frozen=True)
class Desk:
    """What a page needs to act on."""

    session: Session
    view: BoardView
    sheets: Sheets
    odds: OddsDoor


def take_back_button(desk: Desk, entries: Sequence[int], what: str) -> Button:
    session = desk.session

    def take_back() -> None:
        others = dependants(session.game, entries)
        cancel = partial(session.do, TakeBack((*entries, *others)))
        if not others:
            cancel()
            return
        lines = [session.game.history[index].events[0].text for index in others]
        desk.sheets.confirm("Other moves depend on it", lines, "Take them back too", cancel)

    button = Button("", take_back, "quiet", "close")
    button.setToolTip("Take back")
    button.setAccessibleName(f"Take back {what}")
    return button


def orders_for(desk: Desk, units: set[str]) -> list[int]:
    """This phase's orders that moved any of these units."""
    return [
        index
        for index, entry in desk.session.game.orders().items()
        if any(isinstance(move, Move) and units & set(move.units) for move in entry.actions)
    ]


def notice_card(desk: Desk, notice: Notice, blocking: bool) -> QWidget:
    colour = theme.DANGER if blocking else theme.GOLD
    entries = orders_for(desk, set(notice.units)) if blocking else []
    cancel = [take_back_button(desk, entries, notice.text)] if entries else []
    parts = row(icon("warning", colour), label(notice.text, 14), *cancel, grow=1)
    spaces = [notice.space] if notice.space else []
    return Clickable(parts, notice.text, lambda: desk.view.reveal(spaces) if spaces else None)


def notices(desk: Desk) -> list[Part]:
    pos = desk.session.pos
    blocking = [notice_card(desk, notice, True) for notice in turn.unfinished(pos)]
    warning = [notice_card(desk, notice, False) for notice in turn.warnings(pos)]
    return section("Finish or take back", blocking) + section("Before you go on", warning)


def _with_those_spent(pos: Position, power: str) -> list[Offer]:
    """With the offers that buying units has put out of reach, so that the shop keeps still."""
    offers = turn.offers(pos)
    if not (spent := sum(pos.rules.kinds[k].cost * n for k, n in waiting(pos, power).items())):
        return offers
    money = pos.state.money | {pos.treasury(power): pos.cash(power) + spent}
    before = turn.offers(Position(pos.rules, replace(pos.state, money=money)))
    return before if all(offer in before for offer in offers) else offers


def offer_buttons(desk: Desk, pos: Position | None = None, power: str = "") -> list[Part]:
    """Whatever the rules in force offer: now, or in the shop's position.

    Given a `power`, what is offered to another power of a shared turn is left out.
    """
    take = desk.session.shop if pos else desk.session.do
    buttons: list[Part] = []
    here = pos or desk.session.pos
    switches = [purse.switch for power in here.state.turn for purse in purses(here, power)]
    on_offer = turn.offers(here)
    for offer in _with_those_spent(pos, power) if pos and power else on_offer:
        if offer.id in desk.session.pos.rules.technologies:  # the research sheet sells these
            continue
        if offer in switches:  # these are tabs
            continue
        if power and offer.step.power in set(desk.session.pos.state.turn) - {power}:
            continue
        use = Use(offer.id, offer.space, offer.detail)
        buttons.append(button := long_button(offer.label, partial(take, use), "gold", offer.icon))
        button.setEnabled(offer in on_offer)
    return buttons


def holding_lines(pos: Position, power: str) -> list[Part]:
    return [label(line, 14, theme.GOLD) for line in holdings(pos, power)]


def rule_note(pos: Position, id: str, title: str) -> list[Part]:
    """What a house rule says of itself, on a page with this title."""
    if not (rule := next((rule for rule in pos.rules.optional if rule.id == id), None)):
        return []
    text: list[Part] = [label(rule.description, 14, theme.MUTED)]
    return text if rule.title == title else section(rule.title, text)


def _cited(pos: Position, notice: Notice) -> str:
    return f"{notice.text} [{cite(pos, notice.rule)}]" if notice.rule else notice.text


def done_button(desk: Desk, blocked: str = "", named: str = "") -> Button:
    """Ends the phase, named for what comes next. It asks first if something would be lost."""
    session = desk.session
    try:
        _, after, losses = look_ahead(session.pos)
    except Refused:
        left = turn.unfinished(session.pos)

        def explain() -> None:
            desk.view.reveal([notice.space for notice in left[:1] if notice.space])
            session.end_phase()

        return Button(blocked or f"{counted(len(left), 'thing')} to finish first", explain, "held")
    back_at_the_top = after.state.phase == turn.phases(after)[0].id != session.pos.state.phase
    if after.state.turn != session.pos.state.turn or after.state.victory or back_at_the_top:
        text = "End turn"
    elif after.state.phase == session.pos.state.phase:  # a decision comes before the next
        text = "End this phase"
    elif after.state.phase == COMBAT:
        text = "Begin combat"
    else:
        text = f"Next: {turn.current_phase(after).name.lower()}"
    title, lines = "Before you go on", [_cited(session.pos, notice) for notice in losses]
    victory = after.state.victory
    if victory and victory.side != session.pos.side(session.pos.state.turn[0]):
        title, lines = "This loses the game", [victory.reason, *lines]
    ask = partial(desk.sheets.confirm, title, lines, "Go on anyway", session.end_phase)
    return Button(named or text, ask if lines else session.end_phase, "primary")
