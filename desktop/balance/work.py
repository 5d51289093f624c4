"""What a study's processes do. It loads no Qt."""

from collections.abc import Iterator, Sequence

from rules.computer.bouts import Bout, Terms, fight_out, playing_again
from rules.engine.game import Game
from rules.files import saves


def fight_each(start: Game, games: Sequence[Terms]) -> Iterator[Bout]:
    for terms in games:
        yield fight_out(start.position, terms)


def play_again(start: Game, terms: Terms) -> Iterator[int | bytes]:
    """How many rounds are over, from time to time, and then the game as a save."""
    over = 0
    for game in playing_again(start, terms):
        if game.state.round - start.state.round > over:
            yield (over := over + 1)
    yield saves.encode(game)
