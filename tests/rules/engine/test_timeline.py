from random import Random

import pytest

from rules.engine.timeline import Timeline
from rules.files.setups import read_setup
from tests.random_play import random_actions


@pytest.fixture(scope="module")
def played():
    """Two rounds of a random game, and every state that it passed through."""
    game, rng = read_setup("base: classic\nseed: 3"), Random(3)
    states = [game.state]
    while game.state.round < 3:
        game.push(*random_actions(game, rng))
        states.append(game.state)
    return game, states


def test_every_moment_is_the_state_that_the_game_had_in_whatever_order_they_are_visited(played):
    game, states = played
    timeline = Timeline(game)
    for moment in Random(1).sample(range(len(states)), len(states)):
        assert timeline.state_at(moment) == states[moment]
    assert game.state is states[-1]


def test_turns_divide_the_history(played):
    game, states = played
    timeline, powers = Timeline(game), list(game.rules.board.powers)
    expected = [(round, (power,)) for round in (1, 2) for power in powers] + [(3, (powers[0],))]
    assert [(turn.round, turn.powers) for turn in timeline.turns] == expected
    assert [i for turn in timeline.turns for i in turn.entries] == list(range(len(game.history)))
    assert [len(turns) for turns in timeline.rounds.values()] == [5, 5, 1]
    for moment, state in enumerate(states):
        turn = timeline.turn_at(moment)
        assert (turn.round, turn.powers) == (state.round, state.turn)


def test_there_is_no_moment_outside_the_game():
    timeline = Timeline(read_setup("base: classic"))
    for moment in (-1, 1):
        with pytest.raises(IndexError):
            timeline.state_at(moment)
