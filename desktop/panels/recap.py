"""The card that hands the turn over, with what the last player did."""

from collections.abc import Callable

from PySide6.QtWidgets import QGridLayout, QWidget

from desktop import theme
from desktop.controller.reports import Recap, earlier_conquests, events_since
from desktop.controller.session import Session
from desktop.panels.sheet import Sheets
from desktop.panels.strips import squad_strip
from desktop.panels.widgets import Part, column, divider, emblem, heading, icon, label, note, row
from rules.engine.position import Position
from rules.engine.turn import turn_name
from rules.engine.words import counted, listed, sentence

ABREAST = 4  # turns, side by side


def _caption(text: str) -> QWidget:
    made = note(text, wrap=False)
    made.setFixedWidth(theme.px(72))
    return made


def _purse(pos: Position, power: str) -> str:
    if (cash := pos.cash(power)) < 0:
        return f"{counted(-cash, 'IPC')} in debt"
    return f"{counted(cash, 'IPC')} to spend" if pos.has_capital(power) else "No capital"


def _greeting(session: Session) -> list[Part]:
    """Who plays now, and with what cash."""
    pos = session.pos
    leaders = [p for p in pos.state.turn if not pos.board.powers[p].plays_with]
    names, when = turn_name(pos, pos.state.turn), f"Round {pos.state.round}"
    players = session.players_of(leaders)
    title = column(
        heading(when if leaders[1:] else f"{when} · {_purse(pos, leaders[0])}", theme.GOLD),
        label(
            f"{listed(players)}, play {names}" if players else f"{names} to play", 28, weight=600
        ),
        gap=0,
    )
    if not leaders[1:]:
        return [row(emblem(leaders[0], 56), title, gap=14, grow=1)]
    purses = (
        row(emblem(p, 26), label(session.who([p])), label(_purse(pos, p), wrap=False), grow=1)
        for p in leaders
    )
    return [title, column(*purses, gap=4)]


def _turn(pos: Position, recap: Recap, lead: str) -> list[Part]:
    body: list[Part] = [divider()]
    emblems = (emblem(power, 20) for power in recap.powers)
    body.append(row(*emblems, heading(lead + turn_name(pos, recap.powers)), None))
    lines = [row(icon(glyph, theme.MUTED, 16), label(text), grow=1) for glyph, text in recap.lines]
    body.append(column(*lines, gap=4))
    for name, squads in (
        ("Destroyed", recap.destroyed),
        ("Lost", recap.lost),
        ("Placed", recap.bought),
    ):
        if squads:
            body.append(row(_caption(name), squad_strip(pos, squads)))
    return body


def show_recap(
    sheets: Sheets, session: Session, recaps: list[Recap], replay: Callable[[], None]
) -> None:
    """There are several after a run of the computer's turns."""
    pos = session.pos
    body = _greeting(session)
    body += [
        row(icon("coins", theme.GOLD, 16), label(event.text), grow=1)
        for event in events_since(session.game, "turn")
        if event.kind == "income"
    ]
    for fallen, facts in pos.board.powers.items():
        if not pos.has_capital(fallen):
            text = (
                f"{pos.name(facts.capital)} is in enemy hands: {facts.name} can't buy or collect."
            )
            body.append(row(icon("warning", theme.DANGER, 16), label(text, weight=600), grow=1))
    grid, abreast = QGridLayout(), min(len(recaps), ABREAST)
    grid.setHorizontalSpacing(20)
    for index, recap in enumerate(recaps):
        parts = _turn(pos, recap, "" if recaps[1:] else "Last turn: ")
        grid.addLayout(column(*parts, None, gap=10), *divmod(index, abreast))
        grid.setColumnStretch(index % abreast, 1)
    body.append(grid)
    if not recaps[1:] and (conquests := earlier_conquests(session.game)):
        body += [divider(), heading("Before that")]
        for taker, spaces in conquests:
            text = sentence(f"{pos.power_name(taker)} gained {listed(map(pos.name, spaces))}")
            body.append(row(emblem(taker, 18), label(text), grow=1))
    theirs = session.game.by_computer(recaps[-1].powers)
    back = ("Watch it again", replay) if theirs else ("Undo", session.undo)
    sheets.show(body, [back, ("Begin turn", None)], 260 + 260 * abreast)
