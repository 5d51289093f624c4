"""The card that hands the turn over, with what the last player did."""

from PySide6.QtWidgets import QWidget

from desktop import theme
from desktop.controller.reports import Recap, earlier_conquests, events_since
from desktop.controller.session import Session
from desktop.panels.sheet import Sheets
from desktop.panels.strips import squad_strip
from desktop.panels.widgets import Part, column, divider, emblem, heading, icon, label, note, row
from rules.engine.words import counted, listed, sentence


def _caption(text: str) -> QWidget:
    made = note(text, wrap=False)
    made.setFixedWidth(theme.px(72))
    return made


def show_recap(sheets: Sheets, session: Session, recap: Recap) -> None:
    pos = session.pos
    power = pos.state.turn[0]
    names = listed(map(pos.power_name, pos.state.turn))
    player = session.game.player(power)
    cash = f"{counted(pos.cash(power), 'IPC')} to spend" if pos.has_capital(power) else "No capital"
    title = column(
        heading(f"Round {pos.state.round} · {cash}", theme.GOLD),
        label(f"{player}, play {names}" if player else f"{names} to play", 28, weight=600),
        gap=0,
    )
    body: list[Part] = [row(emblem(power, 56), title, gap=14, grow=1)]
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
    body.append(divider())
    body.append(
        row(emblem(recap.power, 20), heading(f"Last turn: {pos.power_name(recap.power)}"), None)
    )
    lines = [row(icon(glyph, theme.MUTED, 16), label(text), grow=1) for glyph, text in recap.lines]
    body.append(column(*lines, gap=4))
    for name, squads in (
        ("Destroyed", recap.destroyed),
        ("Lost", recap.lost),
        ("Placed", recap.bought),
    ):
        if squads:
            body.append(row(_caption(name), squad_strip(pos, squads)))
    if conquests := earlier_conquests(session.game):
        body += [divider(), heading("Before that")]
        for taker, spaces in conquests:
            text = sentence(f"{pos.power_name(taker)} gained {listed(map(pos.name, spaces))}")
            body.append(row(emblem(taker, 18), label(text), grow=1))
    sheets.show(body, [("Undo", session.undo), ("Begin turn", None)], 520)
