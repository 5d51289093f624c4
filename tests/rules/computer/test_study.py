"""The balance study, and `bridgehead balance`."""

import json
import os
import subprocess
import sys

import pytest
from click.testing import CliRunner
from pytest import approx

from desktop.cli import main
from rules.computer.bouts import Bout, Terms, fight_out, playing_again
from rules.computer.findings import findings, verdict
from rules.computer.intervals import difference, wilson
from rules.computer.starts import starts
from rules.files import saves
from rules.files.sources import open_source


# The worked examples of Newcombe's two papers in Statistics in Medicine 17 (1998).
@pytest.mark.parametrize(
    ("counts", "published"),
    [
        ((81, 263), (0.2553, 0.3662)),
        ((15, 148), (0.0624, 0.1605)),
        ((0, 20), (0, 0.1611)),
        ((1, 29), (0.0061, 0.1718)),
        ((56, 70, 48, 80), (0.0524, 0.3339)),
        ((9, 10, 3, 10), (0.1705, 0.8090)),
        ((0, 10, 0, 20), (-0.1611, 0.2775)),
    ],
)
def test_intervals_are_the_published_ones(counts, published):
    assert (difference if counts[2:] else wilson)(*counts) == approx(published, abs=1e-4)


def won(axis, games, rules=()):
    incomes = {"allies": [90], "axis": [57]}
    bouts = [
        Bout(n, "axis" if n < axis else "allies", 1, incomes, {"tmi.paratroopers": 4 * (n < 10)})
        for n in range(games)
    ]
    return findings(open_source("classic", rules).rules, bouts)


def test_an_effect_is_claimed_only_when_it_is_clear():
    assert verdict(won(28, 50), won(22, 50)).startswith("No clear effect")
    assert "the Axis win 20 more games in 100 (5 to 33)" in verdict(won(56, 70), won(48, 80))


def test_a_study_of_unfinished_games_says_so():
    bouts = [Bout(n, None, 2, {"allies": [90], "axis": [57]}, {}) for n in range(9)]
    found = findings(open_source("classic").rules, bouts)
    assert "unfinished" in verdict(found, found)


def test_use_is_counted_or_said_to_be_beyond_counting():
    rules = ["tmi.paratroopers", "tmi.baltic-straits", "elf.destroyers"]
    uses = won(0, 20, rules).uses
    assert [uses[id].text(20) for id in rules] == [
        "used in 10 of 20 games, 2.0 times a game",
        "works silently, so its use can't be counted",
        "never seen in use",
    ]


def test_the_axis_gets_the_bid():
    (start,) = starts([lambda more: open_source("classic", more)] * 2, 75)
    for game in playing_again(start, Terms(seed=1, bid=75)):
        if game.state.turn == ("ussr",) and game.state.phase == "research":
            break
    pos = game.position

    def means(pos):
        axis = ("germany", "japan")
        return sum(pos.cash(p) + sum(pos.kind(u).cost for u in pos.forces(p)) for p in axis)

    assert means(pos) - means(start.position) == 75


def test_the_command_repeats_in_other_processes_and_under_any_hash_seed(tmp_path):
    file, rule = tmp_path / "first.bridgehead", "tmi.paratroopers"
    words = f"balance classic --rule {rule} --games 1 --seed 5 --rounds 1 --alone --json --save"
    done = subprocess.run(
        [sys.executable, "-m", "desktop", *words.split(), file],
        env=os.environ | {"PYTHONHASHSEED": "4321"},
        capture_output=True,
        check=True,
    )
    found, start = json.loads(done.stdout), open_source("classic", [rule])
    terms, keys = Terms(seed=5, rounds=1), ("games", "axis_wins", "allied_wins", "unfinished")
    assert [found[key] for key in keys] == [1, 0, 0, 1]
    assert b"Played 1 of 1" in done.stderr and found["incomes"]["axis"][0] == 57
    assert found["uses"][rule]["times"] == fight_out(start.position, terms).uses.get(rule, 0)
    *_, again = playing_again(start, terms)
    assert saves.open_save(file).state == again.state


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("classic --games 0", 2, "--games"),
        ("classic --games 1 --rule nonsense", 1, "nonsense"),
        ("europe-pacific --games 1 --bid 5", 1, "from 16 to 24"),
    ],
)
def test_bad_terms_are_refused(words, status, message):
    result = CliRunner().invoke(main, ["balance", *words.split()])
    assert result.exit_code == status and message in result.stderr and not result.stdout
