"""On opening a save: the offer to see what the other side has done."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from desktop.controller.session import Session
from desktop.panels.sheet import Sheets, titled
from desktop.panels.widgets import Part, emblem, icon, label, note, row
from rules.engine.turn import turn_name
from rules.engine.words import counted, listed, sentence, side_name
from rules.files.errors import FileProblem
from rules.files.past import checked_timeline

MOST_TURNS = 8


def offer_replay(sheets: Sheets, session: Session, replay: Callable[[int], None]) -> None:
    pos = session.pos
    with suppress(FileProblem):  # the game can be played, and the history will say what is wrong
        timeline, side = checked_timeline(session.game), pos.side(pos.deciders[0])
        since = timeline.since_last_move(side)
        if pos.state.victory or since == len(timeline):
            return
        body: list[Part] = [titled(f"Since {side_name(side)} last moved", "play")]
        for turn in [turn for turn in timeline.turns if turn.end > since][-MOST_TURNS:]:
            kinds = [e.kind for index in turn.entries for e in timeline.entries[index].events]
            if kinds:
                counts = {"move": kinds.count("moved"), "battle": kinds.count("battle")}
                did = listed(counted(n, what) if n else f"no {what}s" for what, n in counts.items())
                text = f"Round {turn.round}, {turn_name(pos, turn.powers)}: {did}"
                body.append(row(emblem(turn.powers[0], 24), label(sentence(text)), grow=1))
        events = [event for entry in timeline.entries[since:] for event in entry.events]
        undone = sum(remark.undo and remark.moment >= since for remark in timeline.remarks)
        for count, words in (
            (undone, "Rolls undone"),
            (sum(event.typed for event in events), "Rolls typed in from real dice"),
            (sum(event.kind == "edited" for event in events), "Changes made by hand"),
        ):
            if count:
                body.append(row(icon("warning"), label(f"{words}: {count}"), grow=1))
        body.append(note(f"It is now for {session.who(pos.deciders)} to play."))
        sheets.show(body, [("Skip", None), ("Replay it", partial(replay, since))])
