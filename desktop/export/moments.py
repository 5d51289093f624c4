"""The moments of a game that are worth a picture, and what to say and show of each."""

from desktop.board.picture import Arrow
from desktop.controller.counters import arrow_for
from rules.engine.actions import Move, TakeBack
from rules.engine.timeline import Timeline, Turn
from rules.engine.turn import current_phase, turn_name
from rules.engine.words import side_name


def milestones(timeline: Timeline) -> list[int]:
    """The start, and the end of each turn. The last turn may be unfinished."""
    return list(dict.fromkeys([0, *(turn.end for turn in timeline.turns)]))


def place(timeline: Timeline, moment: int | None) -> tuple[int, Turn]:
    """None is the present. An earlier moment between two turns shows the one that has ended."""
    if moment is None:
        return len(timeline), timeline.turns[-1]
    return moment, timeline.turn_at(max(moment - 1, 0))


def caption(timeline: Timeline, when: int | None) -> str:
    moment, turn = place(timeline, when)
    stage = "End of turn"  # told without its position, as the dialog lists every turn
    if turn == timeline.turn_at(moment):
        pos = timeline.position_at(moment)
        victory = pos.state.victory
        stage = f"Victory for {side_name(victory.side)}" if victory else current_phase(pos).name
    names = turn_name(timeline.position_at(len(timeline)), turn.powers)
    return f"Round {turn.round} · {names} · {stage}"


def arrows(timeline: Timeline, when: int | None) -> tuple[Arrow, ...]:
    """The moves of that turn so far, without those that were taken back."""
    moves: dict[int, list[Move]] = {}
    moment, turn = place(timeline, when)
    for index in range(turn.start, moment):
        for action in timeline.entries[index].actions:
            if isinstance(action, Move):
                moves.setdefault(index, []).append(action)
            elif isinstance(action, TakeBack):
                moves = {at: kept for at, kept in moves.items() if at not in action.entries}
    found = []
    for index, made in moves.items():
        pos = timeline.position_at(index)
        for move in made:
            found += [arrow_for(pos, move), *([Arrow(move.fetch)] if move.fetch else [])]
    return tuple(dict.fromkeys(found))
