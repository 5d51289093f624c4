"""It never makes an illegal move or stalls. BRIDGEHEAD_COMPUTER_GAMES=200 makes a long run."""

import os
from random import Random

import pytest
from msgspec.structs import replace

from rules.computer import player
from rules.computer.draft import Draft
from rules.computer.levels import LEVELS, QUICK
from rules.computer.player import play_on, play_safely
from rules.engine import turn
from rules.engine.actions import Choose
from rules.engine.dice import Dice
from rules.engine.position import Position
from rules.files.setups import read_setup
from tests.rule_sets import game_under, random_rule_set
from tests.rules.audited_play import MOST_ACTIONS, check_the_board, check_the_books

EDITIONS = ("classic", "europe", "pacific", "europe-pacific")
LONG = int(os.environ.get("BRIDGEHEAD_COMPUTER_GAMES", 0))


@pytest.fixture
def fair_and_sure(monkeypatch):
    """It has no need of the last resort, and takes nothing back once it has seen a die."""

    def back_to(draft, mark, usual=Draft.back_to):
        assert draft.pos.state.dice.rolled == mark[1].state.dice.rolled, draft.entries[-1]
        usual(draft, mark)

    monkeypatch.setattr(Draft, "back_to", back_to)
    monkeypatch.setattr(player, "end_somehow", lambda d: pytest.fail(str(turn.unfinished(d.pos))))


def play_audited(game, rounds, level=QUICK):
    last = game.state.round + rounds
    while game.state.round < last and not game.state.victory:
        entries = play_on(game.position, level).entries
        assert entries, turn.unfinished(game.position)
        for actions in entries:
            before = game.position
            game.push(*actions)
            check_the_books(before, game.state, game.history[-1])
        check_the_board(game.position)
        assert len(game.history) < rounds * MOST_ACTIONS


@pytest.mark.parametrize("base", [*EDITIONS, "sea-lion", "road-to-moscow", "island-war"])
def test_it_plays_a_round_of_each_edition_and_example(base, fair_and_sure):
    play_audited(read_setup(f"base: {base}\nseed: 1"), 1)


@pytest.mark.parametrize("seed", range(LONG or 2))
def test_it_plays_under_random_rules(seed, fair_and_sure):
    rng = Random(seed)
    edition = rng.choice(EDITIONS[1:]) if seed % 2 else "classic"
    ids = random_rule_set(rng, rng.choice([0.1, 0.4, 1]), edition)
    if edition == "classic":
        game = game_under(ids, rng)
    else:
        game = read_setup(f"base: {edition}\nseed: {seed}", rules=ids)
    play_audited(game, 8 if LONG else 1, rng.choice(list(LEVELS.values())) if LONG else QUICK)


def test_what_it_does_never_depends_on_the_dice_to_come():
    setup = "base: classic\nturn: [germany]\nseed: 1\nmoney: {germany: 90}\n"
    pos, rolls = read_setup(setup + "technologies: {germany: [rockets]}").position, 0
    while pos.state.turn == ("germany",):
        draft = play_on(pos, QUICK)
        for dice in (Dice(0, always=1), Dice(0, always=6)):
            loaded = Position(pos.rules, replace(pos.state, dice=dice))
            assert play_on(loaded, QUICK).entries == draft.entries
        pos, rolls = draft.pos, rolls + draft.rolled
    assert rolls > 3


def test_it_does_not_read_a_sealed_bid():
    answers = set()
    for bid in (0, 9, 60):
        game = read_setup("base: classic\nrules: [club.bidding]")
        game.push(Choose("bid", number=bid))
        answers.update(play_on(game.position, QUICK).entries)
    ((answer,),) = answers
    assert answer.number > 0


CARRIER_DUE = """
phase: combat-move
units: {hawaii-sz: {usa: {transport: 1}}}
play:
  - move: {units: {fighter: 1}, path: [japan, japan-sz, wake-island-sz, hawaii-sz]}
  - end: phase
  - dice: [1, 6]
  - end: phase
"""


@pytest.mark.parametrize("setup", ["phase: place\nbought: {japan: {transport: 2}}", CARRIER_DUE])
def test_if_its_thinking_fails_it_still_ends_the_phase(setup, monkeypatch):
    pos = read_setup(f"base: classic\nturn: [japan]\n{setup}").position
    assert turn.unfinished(pos)
    monkeypatch.setattr(player, "give_orders", lambda *_: 1 / 0)
    draft, failed = play_safely(pos, {"japan": QUICK})
    assert failed and draft.pos.state.phase != pos.state.phase
