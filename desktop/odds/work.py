"""What the worker process is asked to do. Only there is numpy ever loaded."""

from collections.abc import Iterator
from importlib import import_module
from itertools import zip_longest

from rules.engine.game import Game
from rules.odds import Odds, Question, Threat, estimates
from rules.odds.threats import search


def warm_up(game: Game) -> Iterator[None]:
    import_module("rules.odds.solver")
    yield None


def answers(game: Game, question: Question) -> Iterator[Odds]:
    return estimates(game.position, question)


def dangers(game: Game) -> Iterator[Threat | None]:
    for found in zip_longest(*(search(game.position, power) for power in game.state.turn)):
        yield from found
