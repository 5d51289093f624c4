"""On opening a save: the offer to see what the other side has done."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from desktop.controller.session import Session
from desktop.panels.sheet import Sheets, titled
from desktop.panels.widgets import Part, emblem, icon, label, note, row
from rules.engine.position import Position
from rules.engine.timeline import Timeline, Turn
from rules.engine.turn import turn_name
from rules.engine.words import counted, listed, sentence, side_name
from rules.files.errors import FileProblem
from rules.files.past import checked_timeline

MOST_TURNS, MOST_PLACES, MOST_REMARKS = 8, 4, 4


def _reader(pos: Position, timeline: Timeline) -> str:
    """The side to which the save is sent. At the end, it is the one that did not move last."""
    if not pos.state.victory:
        return pos.side(pos.deciders[0])
    last = pos.side(timeline.turn_at(len(timeline) - 1).powers[0])
    return next((pos.side(power) for power in pos.board.powers if pos.side(power) != last), last)


def _summary(pos: Position, timeline: Timeline, turn: Turn) -> str:
    events = [event for index in turn.entries for event in timeline.entries[index].events]
    kinds = [event.kind for event in events]
    counts = {"move": kinds.count("moved"), "battle": kinds.count("battle")}
    did = listed(counted(n, what) if n else f"no {what}s" for what, n in counts.items())
    text = sentence(f"Round {turn.round}, {turn_name(pos, turn.powers)}: {did}")
    won = [*dict.fromkeys(pos.name(e.space) for e in events if e.kind == "captured" and e.space)]
    if len(won) > MOST_PLACES:
        won[MOST_PLACES - 1 :] = [f"{len(won) - MOST_PLACES + 1} more"]
    return f"{text} {sentence(f'Took {listed(won)}')}" if won else text


def _doubts(timeline: Timeline, since: int) -> Iterator[Part]:
    """All that could have changed the dice, or the reader's own last turn."""
    events = [event for entry in timeline.entries[since:] for event in entry.events]
    undone = [remark.moment for remark in timeline.remarks if remark.undo]
    for count, words in (
        (sum(moment >= since for moment in undone), "Rolls undone"),
        (sum(event.typed for event in events), "Rolls typed in from real dice"),
        (sum(event.kind == "edited" for event in events), "Changes made by hand"),
    ):
        if count:
            yield row(icon("warning"), label(f"{words}: {count}"), grow=1)
    lately = timeline.turn_at(max(since - 1, 0)).start
    for remark in [each for each in timeline.remarks if not each.undo][-MOST_REMARKS:]:
        text = f"Round {timeline.turn_at(remark.moment).round}: {remark.text}"
        yield row(icon("warning"), label(text), grow=1) if remark.moment >= lately else note(text)
    if earlier := sum(moment < since for moment in undone):
        yield note(f"Rolls undone earlier in the game: {earlier}")


def offer_replay(
    sheets: Sheets, session: Session, replay: Callable[[int], None], skip: Callable[[], None]
) -> None:
    pos = session.pos
    with suppress(FileProblem):  # the game can be played, and the history will say what is wrong
        timeline = checked_timeline(session.game)
        since = timeline.since_last_move(side := _reader(pos, timeline))
        if since == len(timeline):
            return
        body: list[Part] = [titled(f"Since {side_name(side)} last moved", "play")]
        for turn in [t for t in timeline.turns if t.end > since and t.entries][-MOST_TURNS:]:
            text = label(_summary(pos, timeline, turn))
            body.append(row(emblem(turn.powers[0], 24), text, grow=1))
        body += _doubts(timeline, since)
        if pos.state.victory:
            body.append(note("That ended the game."))
        else:
            body.append(note(f"It is now for {session.who(pos.deciders)} to play."))
        past_it = "See the result" if pos.state.victory else "Skip"
        sheets.show(body, [(past_it, skip), ("Replay it", partial(replay, since))])
