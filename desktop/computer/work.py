"""What the worker process thinks about. It loads no Qt."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from rules.computer.draft import Draft, Entry
from rules.computer.levels import LEVELS, STRONG
from rules.computer.player import give_orders, play_safely
from rules.engine.actions import EndPhase
from rules.engine.dice import Dice
from rules.engine.events import Event
from rules.engine.game import Game
from rules.engine.state import RESEARCH


class Thought(NamedTuple):
    entries: list[Entry]
    whole: bool  # it was not cut short by a roll or a question


class Advice(NamedTuple):
    entries: list[Entry]
    events: list[Event]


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


def advise(game: Game, computers: dict[str, str]) -> Iterator[Advice]:
    """For the people on turn, up to the next dice."""
    seats = {power: STRONG for power in game.state.turn if power not in computers}
    draft = Draft(game.position)
    if game.state.phase == RESEARCH:  # the window shows it and the purchase as one
        draft.do(EndPhase())
    start = draft.mark()
    give_orders(draft, seats)
    if draft.stopped:
        draft.back_to(start)
        give_orders(draft, seats, offers=False)
    events = [event for events in draft.events[start[0] :] for event in events]
    yield Advice(draft.entries, events) if events and not draft.rolled else Advice([], [])
