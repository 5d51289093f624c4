"""Things that any player would do."""

import pytest

from rules.computer.clash import army, clash
from rules.computer.levels import LEVELS
from rules.engine.actions import Move, Use
from rules.files.setups import read_setup
from rules.odds import WhatIf, odds
from tests.rules.computer.scenes import game_with, play_turn


@pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
def test_it_takes_an_empty_capital(level):
    game = game_with({"karelia": {"germany": {"infantry": 1}}}, more="owners: {karelia: germany}")
    play_turn(game, level)
    assert game.state.owners["russia"] == "germany"


def test_it_brings_troops_home_to_a_capital_in_danger():
    units = {
        "karelia": {"germany": {"armor": 5}},
        "russia": {"ussr": {"infantry": 1, "factory": 1}},
        "novosibirsk": {"ussr": {"infantry": 7}},
    }
    game = game_with(units, "ussr", "noncombat-move", "owners: {karelia: germany}")
    play_turn(game)
    # Five tanks beat four infantry more often than not.
    assert sum(unit.kind == "infantry" for unit in game.position.units("russia")) >= 6


def test_it_lands_its_planes():
    units = {"germany": {"germany": {"fighter": 2, "bomber": 1}}}
    game = game_with(units | {"north-sea-sz": {"uk": {"transport": 1}}})
    game.load_dice(always=2)
    play_turn(game)
    assert not game.position.units("north-sea-sz") and len(game.position.forces("germany")) == 3


def test_it_drops_paratroops_on_a_capital_that_it_cannot_walk_to():
    units = {"western-europe": {"germany": {"bomber": 1, "infantry": 1}}}
    game = game_with(units, more="rules: [tmi.paratroopers]")
    play_turn(game)
    assert game.state.owners["united-kingdom"] == "germany"


def test_it_fires_its_rockets():
    units = {
        "western-europe": {"germany": {"aa_gun": 1}},
        "united-kingdom": {"uk": {"factory": 1}},
    }
    game = game_with(units, more="technologies: {germany: [rockets]}")
    assert any(isinstance(action, Use) for action in play_turn(game))
    assert game.position.cash("uk") < 30


def test_it_pays_a_toll_to_sink_transports():
    units = {
        "central-mediterranean-sz": {"germany": {"battleship": 2}},
        "black-sea-sz": {"ussr": {"transport": 2}},
    }
    game = game_with(units, more="rules: [tmi.turkish-straits]")
    assert any(isinstance(a, Move) and a.path[-1] == "black-sea-sz" for a in play_turn(game))
    assert any(e.money == -3 for entry in game.history for e in entry.events)


PRINTED = {"infantry": (3, 1, 2), "armor": (5, 3, 2), "fighter": (12, 3, 4)}


@pytest.mark.parametrize(
    ("attack", "defend"),
    [
        ({"infantry": 2, "fighter": 1}, {"infantry": 1}),
        ({"armor": 3}, {"infantry": 3}),
        ({"infantry": 6, "armor": 2}, {"infantry": 6}),
        ({"infantry": 3}, {"infantry": 4}),
        ({"infantry": 12, "armor": 6, "fighter": 2}, {"infantry": 15, "fighter": 2}),
    ],
)
def test_its_guess_at_a_battle_is_near_the_exact_odds(attack, defend):
    def rows(force, role):
        return army([(PRINTED[k][0], PRINTED[k][role] / 6, n) for k, n in force.items()])

    exact = odds(read_setup("base: classic").position, WhatIf(attack, defend))
    guess = clash(rows(attack, 1), rows(defend, 2))
    assert guess.win == pytest.approx(exact.attacker_wins + exact.draw / 2, abs=0.06)
