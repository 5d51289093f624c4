"""The history as rows of words: rounds, their turns, and what was done in each."""

from dataclasses import dataclass
from typing import Literal

from desktop.controller.citations import cite_event
from rules.engine.events import Event
from rules.engine.game import Game
from rules.engine.timeline import Timeline, Turn
from rules.engine.turn import turn_name
from rules.engine.words import counted

Style = Literal["round", "turn", "phase", "major", "minor", "remark"]
_MAJOR = ("battle", "outcome", "captured", "technology", "victory", "edited", "income")


@dataclass(frozen=True, eq=False)
class Line:
    style: Style
    text: str
    moment: int  # which a click shows
    aside: str = ""  # the rule behind an event, a turn's players, or a round's warning
    event: Event | None = None
    turn: Turn | None = None
    flagged: bool = False  # it is, or holds, an undo past a roll

    @property
    def spoken(self) -> str:
        rolled = self.event.rolled if self.event else ""
        parts = (self.text, rolled, self.aside and f"[{self.aside}]")
        return " ".join(filter(None, parts))


def _undos(timeline: Timeline, turns: list[Turn]) -> str:
    count = sum(r.undo and timeline.turn_at(r.moment) in turns for r in timeline.remarks)
    return f"{counted(count, 'roll')} undone" if count else ""


def round_line(timeline: Timeline, number: int) -> Line:
    turns = timeline.rounds[number]
    undos = _undos(timeline, turns)
    return Line("round", f"Round {number}", turns[0].start, undos, flagged=bool(undos))


def turn_line(game: Game, timeline: Timeline, turn: Turn) -> Line:
    players = ", ".join(dict.fromkeys(filter(None, map(game.player, turn.powers))))
    names, undos = turn_name(game.position, turn.powers), _undos(timeline, [turn])
    return Line("turn", names, turn.start, undos or players, turn=turn, flagged=bool(undos))


def _events(timeline: Timeline, turn: Turn) -> list[tuple[int, Event]]:
    """The entry that ends one turn also begins the next, and its events are shared out."""
    found = []
    for index in range(max(turn.start - 1, 0), turn.end):
        events = timeline.entries[index].events
        border = next((i for i, event in enumerate(events) if event.kind == "turn"), len(events))
        if index < turn.start:
            events = events[border:]
        elif index == turn.end - 1 and turn is not timeline.turns[-1]:
            events = events[:border]
        found += [(index + 1, event) for event in events if event.kind != "turn"]
    return found


def lines_of(game: Game, timeline: Timeline, turn: Turn) -> list[Line]:
    lines, taken = [], None
    for moment, event in _events(timeline, turn):
        if event.kind == "captured":
            taken = moment, event.space
        if event.kind == "phase":
            lines.append(Line("phase", event.text.removesuffix("."), moment))
        else:
            again = event.kind == "outcome" and taken == (moment, event.space)
            style: Style = "major" if event.kind in _MAJOR and not again else "minor"
            text = f"Battle {event.text.lower()}" if event.kind == "round" else event.text
            lines.append(Line(style, text, moment, cite_event(game.position, event), event))
    for remark in timeline.remarks:
        if timeline.turn_at(remark.moment) is turn:
            lines.append(Line("remark", remark.text, remark.moment, flagged=remark.undo))
    lines.sort(key=lambda line: line.moment)
    followed = [line.style != "phase" for line in lines[1:]] + [False]
    return [
        line for line, busy in zip(lines, followed, strict=False) if busy or line.style != "phase"
    ]
