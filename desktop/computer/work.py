"""What the worker process thinks about. It loads no Qt."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from desktop.controller.phases import ADVISED, look_ahead
from rules.computer.draft import Draft, Entry
from rules.computer.levels import LEVELS, STRONG
from rules.computer.player import give_orders, play_safely
from rules.engine.actions import EndPhase, Refused
from rules.engine.dice import Dice
from rules.engine.events import Event
from rules.engine.game import Game
from rules.engine.state import RESEARCH, State


class Thought(NamedTuple):
    entries: list[Entry]
    whole: bool  # it was not cut short by a roll or a question


class Stage(NamedTuple):
    """One phase of a suggestion."""

    entries: list[Entry]  # from the end of the stage before
    events: list[Event]
    state: State  # once they are played


def blindfolded(game: Game) -> Game:
    """With make-believe dice: the game's own never leave the window for the computer's sake."""
    return Game(game.rules, replace(game.state, dice=Dice(0)))


def levels(game: Game) -> dict[str, str]:
    """By each power of the computer's. The worker's copy of a game does not follow its seats."""
    return {power: level for power in game.rules.board.powers if (level := game.level(power))}


def think(game: Game, computers: dict[str, str]) -> Iterator[Thought]:
    seats = {power: LEVELS.get(level, STRONG) for power, level in computers.items()}
    draft, _ = play_safely(game.position, seats)
    yield Thought(draft.entries, not (game.state.decision or draft.stopped))


def advise(game: Game, computers: dict[str, str]) -> Iterator[list[Stage]]:
    """For the people on turn, phase after phase, up to the next dice or the end of the turn."""
    seats = {power: STRONG for power in game.state.turn if power not in computers}
    alone = len(seats) == len(game.state.turn)  # a computer ally goes first in each phase
    draft, stages, told = Draft(game.position), [], 0
    if game.state.phase == RESEARCH:  # the window shows it and the purchase as one
        draft.do(EndPhase())
    while True:
        start = draft.mark()
        give_orders(draft, seats)
        if draft.stopped:
            draft.back_to(start)
            give_orders(draft, seats, offers=False)
        if draft.rolled:
            break
        if events := [event for events in draft.events[start[0] :] for event in events]:
            stages.append(Stage(draft.entries[told:], events, draft.pos.state))
            told = len(draft.entries)
        if draft.stopped or not (alone and _to_next_phase(draft)):
            break
    yield stages


def _to_next_phase(draft: Draft) -> bool:
    """Unless that is for the player to do: it would roll, lose something or end the turn."""
    now = draft.pos.state
    try:
        ends, after, losses = look_ahead(draft.pos)
    except Refused:
        return False
    then = after.state
    if losses or (then.round, then.turn) != (now.round, now.turn):
        return False
    later = now.phase in ADVISED and then.phase in ADVISED[ADVISED.index(now.phase) + 1 :]
    return later and draft.do(*[EndPhase()] * ends) and not draft.stopped
