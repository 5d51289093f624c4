"""The Game menu's cards: the notes, the players and conceding."""

from functools import partial

from desktop.controller.session import Session
from desktop.panels.players import PlayersForm
from desktop.panels.sheet import Answer, Sheets, titled
from desktop.panels.widgets import label, note
from rules.engine.actions import Concede
from rules.engine.words import side_name


def show_notes(sheets: Sheets, session: Session) -> None:
    game = session.game
    body = [titled(game.title or "Notes", "flag"), label(game.notes, 16)]
    sheets.show(body, [("OK", None)], 620)


def name_players(sheets: Sheets, session: Session) -> None:
    game, board = session.game, session.pos.board
    form = PlayersForm(board, game.players, game.conduct.computers)
    changed = [
        note(f"Since the bid, {power.name} is played from the seat of {seat.name}.")
        for id, power in board.powers.items()
        if not power.plays_with and (seat := board.powers[game.seat(id)]) is not power
    ]
    answers: list[Answer] = [
        ("Cancel", None),
        ("OK", lambda: session.name_players(form.players(), form.computers())),
    ]
    sheets.show([titled("Players", "flag"), form, *changed], answers)


def offer_to_concede(sheets: Sheets, session: Session) -> None:
    sides = dict.fromkeys(power.side for power in session.pos.board.powers.values())
    answers: list[Answer] = [
        (f"Concede for {side_name(side)}", partial(session.do, Concede(side))) for side in sides
    ]
    body = [titled("Concede the game?", "flag"), label("The other side wins at once.")]
    sheets.show(body, [*answers, ("Play on", None)], 560)
