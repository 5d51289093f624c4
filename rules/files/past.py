"""Reaching into a game's past. Opening a save checks only what undo reaches, to be quick."""

from rules.engine.actions import Refused
from rules.engine.game import Game
from rules.engine.position import Position
from rules.engine.timeline import Timeline
from rules.files.errors import FileProblem
from rules.files.saves import reporting_damage
from rules.files.soundness import check_game, check_position, checked_patch
from rules.files.unsound import Unsound

_NAME = "This game's history"


def checked_timeline(game: Game) -> Timeline:
    """Raises FileProblem if its patches or turns make no sense."""
    timeline, state = Timeline(game), game.state
    mappings = {name for name in state.__struct_fields__ if isinstance(getattr(state, name), dict)}
    fields, mappings = set(state.__struct_fields__) - mappings, mappings - {"units"}
    with reporting_damage(_NAME):
        patches = (entry.back for entry in timeline.entries)
        if not all(fields >= p.fields.keys() and mappings >= p.keys.keys() for p in patches):
            raise Unsound("it changes something that a game does not have")
        powers = game.rules.board.powers.keys()
        if not all(turn.powers and powers >= set(turn.powers) for turn in timeline.turns):
            raise Unsound("a turn belongs to no power")
    return timeline


def checked_position(timeline: Timeline, moment: int) -> Position:
    with reporting_damage(_NAME):
        pos = timeline.position_at(moment)
        check_position(pos)
    return pos


def check_undo(game: Game) -> None:
    """Refuse to undo a roll unless all is sound back to the roll before it."""
    *earlier, last = game.history
    start = next((i for i in reversed(range(len(earlier))) if earlier[i].rolled), 0)
    try:
        with reporting_damage(_NAME):
            state = checked_patch(game.state, last.back)
            check_game(Game(game.rules, state, history=earlier[start:]))
    except FileProblem as problem:
        raise Refused(str(problem)) from None


def check_branch(game: Game) -> None:
    with reporting_damage(_NAME):
        check_game(game)
